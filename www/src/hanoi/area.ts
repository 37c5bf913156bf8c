import { type Area, overlap } from "../widget/draw";
import type { Piece } from "./layout";

/** A block is at least 50 wide, and a disk's number can be taller than the disk. */
const areaOf = ({ x, y, width, height }: Piece): Area => [x - width / 2 - 26, y - height - 4, width + 52, height + 8];

/** The part of the board that has to be painted again: around each piece that has moved, where it was and is. */
export function changedArea(before: Piece[], after: Piece[]): Area {
  const moved = after.flatMap((piece, at) => {
    const old = before[at] ?? piece;
    return old.x === piece.x && old.y === piece.y ? [] : [areaOf(old), areaOf(piece)];
  });
  if (!moved.length) return [0, 0, 0, 0];
  const [left, top] = [Math.min(...moved.map(([x]) => x)), Math.min(...moved.map(([, y]) => y))];
  const right = Math.max(...moved.map(([x, , width]) => x + width));
  const bottom = Math.max(...moved.map(([, y, , height]) => y + height));
  return [left, top, right - left, bottom - top];
}

export const touches = (piece: Piece, area: Area): boolean => overlap(areaOf(piece), area);
