import type { ProofCase } from "../engine/core";
import { circle, ease, label, mix, stroke } from "../widget/draw";
import type { Point, Scene } from "../widget/stage";

const FALL_MS = 1100;
const MARGIN = 14;
const GOLDEN_ANGLE = 2.39996;

/** Every number as a dot, which falls from its place in counting order onto its difference. */
export class Collapse {
  isCollapsed = false;
  private since = Number.NEGATIVE_INFINITY;

  set(isCollapsed: boolean): void {
    if (isCollapsed !== this.isCollapsed) this.since = performance.now();
    this.isCollapsed = isCollapsed;
  }

  paint(scene: Scene, cases: ProofCase[], own: number): boolean {
    const { pen, width, height, palette, now, isStill } = scene;
    const time = isStill ? 1 : ease((now - this.since) / FALL_MS);
    const share = this.isCollapsed ? time : 1 - time;
    const isLong = cases.length > 9;
    const [first, columns] = isLong ? [1000, width < 500 ? 75 : 150] : [100, width < 500 ? 30 : 50];
    const [across, down] = [width - 2 * MARGIN, height - 2 * MARGIN];
    const dot = Math.max(2, (0.45 * across) / columns);
    // Three digits: one row, or three on a phone. Four: the outer gap across, the inner gap down.
    const [slots, rows] = isLong ? [9, 10] : width < 500 ? [3, 3] : [9, 1];
    const [cellWidth, cellHeight] = [across / slots, down / rows];
    const spread =
      Math.min(cellWidth * 0.42, cellHeight * (isLong ? 0.26 : 0.34)) /
      Math.sqrt(Math.max(...cases.map(({ numbers }) => numbers.length)));
    let mine: Point | undefined;
    for (const { outer, inner, numbers, difference } of cases) {
      const row = isLong ? 9 - inner : Math.floor((outer - 1) / slots);
      const heap = {
        x: MARGIN + cellWidth * (((outer - 1) % slots) + 0.5),
        y: MARGIN + cellHeight * (row + (isLong ? 0.28 : 0.4)),
      };
      pen.fillStyle = `hsl(${outer * 36 + inner * 3} 62% ${palette.isDark ? 64 : 46}%)`;
      const size = mix(dot, Math.min(dot, Math.max(1, spread * 1.4)), share);
      numbers.forEach((number, at) => {
        const radius = spread * Math.sqrt(at);
        const x = mix(
          MARGIN + (across * (((number - first) % columns) + 0.5)) / columns,
          heap.x + radius * Math.cos(at * GOLDEN_ANGLE),
          share,
        );
        const y = mix(
          MARGIN + (down * (Math.floor((number - first) / columns) + 0.5) * columns) / (9 * first),
          heap.y + radius * Math.sin(at * GOLDEN_ANGLE),
          share,
        );
        pen.fillRect(x - size / 2, y - size / 2, size, size);
        if (number === own) mine = { x, y };
      });
      pen.globalAlpha = share ** 4;
      label(
        scene,
        difference,
        { x: heap.x, y: heap.y + Math.min(cellHeight * 0.48, 58) },
        isLong ? Math.min(12, cellWidth * 0.34) : 15,
        palette.ink,
        500,
      );
      pen.globalAlpha = 1;
    }
    if (mine) {
      circle(pen, mine, 8);
      stroke(pen, palette.surface, 5);
      stroke(pen, palette.ink, 2.5);
    }
    return time < 1;
  }
}
