import type { Move } from "../engine/core";
import { type Area, clamp, clearAndClip } from "../widget/draw";
import type { Point, Scene } from "../widget/stage";
import { changedArea, touches } from "./area";
import { layOut, type Piece } from "./layout";
import { Motion } from "./motion";
import { paintArrow, paintBlock, paintDisk, paintGhost, paintPegs } from "./paint";
import type { HanoiWidget } from "./widget";

const TRAVEL_MS = 260;

export interface BoardView {
  position: string;
  /** Drawn in outline. */
  goal?: string;
  /** The number of smallest disks that are folded into one block. */
  block?: number;
  /** Larger disks than this are dimmed. */
  focus?: number;
  roles?: string[];
  arrow?: Pick<Move, "from" | "to">;
  width?: number;
}

/** Paints each frame of a board: where the disks are by now, in the area that has changed. */
export class Painter {
  private painted = { position: "", shape: "", scenery: "", pieces: [] as Piece[] };
  private readonly motion = new Motion();

  constructor(private readonly widget: HanoiWidget) {}

  /** `held` is the peg whose top disk is lifted, and `dragged` the place where it is being carried. */
  paint(scene: Scene, view: BoardView, held: number | undefined, dragged: Point | undefined): boolean {
    const { pen, width, height, now } = scene;
    const { position, goal, block = 0, focus = position.length, arrow } = view;
    const { pegs } = this.widget.view.setup;
    const layout = layOut(width, height, pegs, position, block);
    const shape = `${width} ${height} ${block} ${this.widget.serial}`;
    const changes = [...position].filter((peg, at) => at >= block - 1 && peg !== this.painted.position[at]).length;
    const isJump = scene.isStill || shape !== this.painted.shape || changes > 2;
    const inHand = layout.pieces.findLast((piece) => piece.peg === held);
    const clearance = layout.pegTop - 4;
    const pace = this.widget.playback.isRunning ? Math.min(1, 1.5 / this.widget.playback.speed) : 1;
    const placeOf = (piece: Piece): Point => {
      const finger = piece === inHand ? dragged : undefined;
      const carried = finger && {
        x: clamp(finger.x, 0, width),
        y: clamp(finger.y + piece.height / 2, piece.height, layout.base),
      };
      const target = carried ?? { x: piece.x, y: piece === inHand ? clearance : piece.y };
      return this.motion.place(piece.disk, target, clearance, now, isJump || finger ? 0 : TRAVEL_MS * pace);
    };
    this.motion.isMoving = false;
    const pieces = layout.pieces.map((piece) => ({ ...piece, ...placeOf(piece) }));
    const pointer = held === undefined ? arrow : undefined;
    const outline = goal === position ? undefined : goal;
    const blockName = this.widget.t.hanoi.block(block);
    const scenery = `${[shape, outline, focus, pointer?.from, pointer?.to, blockName]}`;
    const area =
      scene.isSequel && scenery === this.painted.scenery
        ? changedArea(this.painted.pieces, pieces)
        : ([0, 0, width, height] as Area);
    this.painted = { position, shape, scenery, pieces };

    const isInArea = (piece: Piece): boolean => touches(piece, area);
    pen.save();
    clearAndClip(pen, area);
    for (const ghost of outline ? layOut(width, height, pegs, outline, 0).pieces.filter(isInArea) : [])
      paintGhost(scene, ghost);
    paintPegs(scene, layout, pegs);
    if (pointer) paintArrow(scene, layout, pointer.from, pointer.to);
    const isInHand = ({ disk }: Piece): number => Number(disk === inHand?.disk);
    for (const piece of pieces.filter(isInArea).sort((one, other) => isInHand(one) - isInHand(other))) {
      if (piece.disk === block) paintBlock(scene, piece, blockName);
      else paintDisk(scene, piece, position.length, piece.disk > focus);
    }
    pen.restore();
    return this.motion.isMoving;
  }
}
