import type { KaprekarState } from "../../types/puzzle-lab";
import type { AnyElement } from "./puzzles";

const SCALE = 2;
const PADDING = 20;
const LINE = 34;
const MAX_LINES = 40;
const MAX_DIGITS = 40;

/** Kaprekar's board shows one step, so its picture is written afresh, with the steps before. */
function linesOf({ rows, step }: KaprekarState): string[] {
  const short = (digits: string): string => (digits.length > MAX_DIGITS ? `${digits.slice(0, MAX_DIGITS)}…` : digits);
  return rows
    .slice(0, step || undefined)
    .slice(-MAX_LINES)
    .map((row) => `${short(row.descending)} − ${short(row.ascending)} = ${short(row.difference)}`);
}

/** A PNG of the board or chart in view, on the page's own ground. */
export async function boardPicture(element: AnyElement): Promise<Blob | null> {
  const { state, shadowRoot } = element;
  const board = shadowRoot?.querySelector<HTMLCanvasElement>(":is(.board, [part=board], .plot) canvas:not(.tiles > *)");
  const lines = !board && "rows" in state ? linesOf(state) : [];
  if (!board && !lines.length) return null;
  const { color, backgroundColor, fontFamily } = getComputedStyle(document.documentElement);
  const width = board?.clientWidth ?? 15 * Math.max(...lines.map((line) => line.length));
  const height = board?.clientHeight ?? LINE * lines.length;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: SCALE * (width + 2 * PADDING),
    height: SCALE * (height + 2 * PADDING),
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(SCALE, 0, 0, SCALE, SCALE * PADDING, SCALE * PADDING);
  if (board) pen.drawImage(board, 0, 0, width, height);
  Object.assign(pen, {
    fillStyle: color,
    textAlign: "center",
    font: board ? `600 16px ${fontFamily}` : "24px monospace",
  });
  lines.forEach((line, at) => {
    pen.fillText(line, width / 2, LINE * (at + 0.75));
  });
  const pegs = [...(board?.parentElement?.querySelectorAll("[part=peg] b") ?? [])];
  pegs.forEach((peg, at) => {
    pen.fillText(peg.textContent, (width * (at + 0.5)) / pegs.length, height - 14);
  });
  return new Promise((resolve) => canvas.toBlob(resolve));
}
