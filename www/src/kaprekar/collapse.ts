import type { Proof, ProofCase } from "../engine/core";
import { circle, ease, label, mix, pixelsOf, stroke } from "../widget/draw";
import type { Point, Scene } from "../widget/stage";

const FALL_MS = 1100;
const MARGIN = 14;
const FIRST_DOTS = 300;
const GOLDEN_ANGLE = 2.39996;

/** Every number as a dot, which falls from its place in counting order onto its difference. */
export class Collapse {
  isCollapsed = false;
  /** The dots come in over the first frames, while the code that paints them is still slow. */
  private dotsShown = 0;
  private since = Number.NEGATIVE_INFINITY;
  /** Filling 9,000 squares on the canvas would take several frames, so they are written as pixels. */
  private image: ImageData | undefined;
  private inks: { key: string; pixels: Uint32Array } | undefined;

  set(isCollapsed: boolean): void {
    if (isCollapsed !== this.isCollapsed) this.since = performance.now();
    this.isCollapsed = isCollapsed;
  }

  private blankImage({ canvas: { width, height } }: CanvasRenderingContext2D): ImageData {
    if (this.image?.width !== width || this.image.height !== height) this.image = new ImageData(width, height);
    this.image.data.fill(0);
    return this.image;
  }

  private inksOf(cases: ProofCase[], isDark: boolean): Uint32Array {
    const key = `${cases.length} ${isDark}`;
    const colour = ({ outer, inner }: ProofCase): string => `hsl(${outer * 36 + inner * 3} 62% ${isDark ? 64 : 46}%)`;
    if (this.inks?.key !== key) this.inks = { key, pixels: pixelsOf(cases.map(colour)) };
    return this.inks.pixels;
  }

  paint(scene: Scene, { cases, gaps }: Proof, own: number): boolean {
    const { pen, width, height, palette, now, isStill } = scene;
    // The inks and the image are slow to make, so each has a frame to itself.
    if (scene.canWait && !this.image) {
      if (this.inks) this.blankImage(pen);
      else this.inksOf(cases, palette.isDark);
      return true;
    }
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
      Math.sqrt(Math.max(...cases.map(({ count }) => count)));
    const heapOf = ({ outer, inner }: ProofCase): Point => ({
      x: MARGIN + cellWidth * (((outer - 1) % slots) + 0.5),
      y: MARGIN + cellHeight * (isLong ? 9.28 - inner : Math.floor((outer - 1) / slots) + 0.4),
    });
    const [image, inks] = [this.blankImage(pen), this.inksOf(cases, palette.isDark)];
    const [pixels, stride, density] = [new Uint32Array(image.data.buffer), image.width, image.width / width];
    const size = Math.max(1, Math.round(density * mix(dot, Math.min(dot, spread * 1.4), share)));
    // Whole device pixels apart, or the grid would shimmer.
    const snap = (length: number): number => Math.max(1, Math.floor(length * density)) / density;
    const lines = (9 * first) / columns;
    const [pitchX, pitchY] = [snap(across / columns), snap(down / lines)];
    const [left, top] = [snap((width - pitchX * (columns - 1)) / 2), snap((height - pitchY * (lines - 1)) / 2)];
    let mine: Point | undefined;
    const heaps: (Point & { ink: number; dots: number })[] = [];
    cases.forEach((one, at) => {
      heaps[10 * one.outer + one.inner] = { ...heapOf(one), ink: inks[at] ?? 0, dots: 0 };
    });
    this.dotsShown = scene.canWait ? Math.min(gaps.length, 2 * this.dotsShown + FIRST_DOTS) : gaps.length;
    for (let at = 0; at < this.dotsShown; at++) {
      const heap = heaps[gaps[at] ?? 0];
      if (!heap) continue;
      const radius = spread * Math.sqrt(heap.dots);
      const angle = GOLDEN_ANGLE * heap.dots++;
      const x = mix(left + pitchX * (at % columns), heap.x + radius * Math.cos(angle), share);
      const y = mix(top + pitchY * Math.floor(at / columns), heap.y + radius * Math.sin(angle), share);
      const corner = (Math.round(y * density) - (size >> 1)) * stride + Math.round(x * density) - (size >> 1);
      for (let row = 0; row < size; row++)
        for (let column = 0; column < size; column++) pixels[corner + row * stride + column] = heap.ink;
      if (first + at === own) mine = { x, y };
    }
    pen.putImageData(image, 0, 0);
    // The names come in as the dots land.
    pen.globalAlpha = Math.max(0, 20 * share - 19);
    for (const one of pen.globalAlpha ? cases : []) {
      const { x, y } = heapOf(one);
      const type = isLong ? Math.min(12, cellWidth * 0.34) : 15;
      label(scene, one.difference, { x, y: y + Math.min(cellHeight * 0.48, 58) }, type, palette.ink, 400);
    }
    pen.globalAlpha = 1;
    if (mine) {
      circle(pen, mine, 8);
      stroke(pen, palette.surface, 5);
      stroke(pen, palette.ink, 2.5);
    }
    return time < 1 || this.dotsShown < gaps.length;
  }
}
