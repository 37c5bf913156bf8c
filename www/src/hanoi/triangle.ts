import type { GraphPaths } from "../engine/core";
import { letter } from "../engine/pegs";
import { circle, clamp, fill, label, polyline, range, stroke } from "../widget/draw";
import type { Point, Scene } from "../widget/stage";

const MARGIN = 26;
const NUMBERS_A_NODE = 5;
const NODES_A_FRAME = 100;

/** An edge's thickness and a node's radius. */
interface Weights {
  thickness: number;
  dot: number;
}

/** The picture of one graph of positions. Nodes are known by their numbers. */
export class Triangle {
  readonly size: number;
  private lattice: { key: string; canvas: HTMLCanvasElement; nodesDone: number } | undefined;

  /** `numbers` is what a game's `graph` gives. */
  constructor(
    private readonly numbers: Float64Array,
    private readonly disks: number,
  ) {
    this.size = numbers.length / NUMBERS_A_NODE;
  }

  neighbours(node: number): number[] {
    return [2, 3, 4].map((at) => this.numbers[node * NUMBERS_A_NODE + at] ?? -1).filter((other) => other >= 0);
  }

  place(node: number, width: number, height: number): Point {
    const along = (at: number, length: number): number =>
      MARGIN + (this.numbers[node * NUMBERS_A_NODE + at] ?? 0) * (length - 2 * MARGIN);
    return { x: along(0, width), y: along(1, height) };
  }

  private nameOf(node: number): string {
    return range(this.disks)
      .map((disk) => letter(Math.floor(node / 3 ** disk) % 3))
      .join("");
  }

  private paintNodes({ pen, width, height, palette }: Scene, nodes: number[], { thickness, dot }: Weights): void {
    const places = (nodes: number[]): Point[] => nodes.map((node) => this.place(node, width, height));
    for (const node of nodes) {
      // An edge that can be walked both ways is drawn once.
      for (const other of this.neighbours(node)) {
        if (other < node && this.neighbours(other).includes(node)) continue;
        polyline(pen, places([node, other]));
        stroke(pen, palette.peg, thickness);
      }
    }
    for (const place of dot ? places(nodes) : []) {
      circle(pen, place, dot);
      fill(pen, dot > 2 ? palette.surface : palette.peg);
      if (dot > 2) stroke(pen, palette.peg, 1.2);
    }
  }

  /** Thousands of edges are painted once, a part a frame, on a canvas of their own. Returns whether more are to come. */
  private paintLattice(scene: Scene, weights: Weights): boolean {
    const { width: columns, height: rows } = scene.pen.canvas;
    const key = `${[columns, rows, Object.values(scene.palette)]}`;
    if (this.lattice?.key !== key) {
      const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
      this.lattice = { key, canvas, nodesDone: 0 };
      // Getting its pixels is enough for one frame.
      canvas.getContext("2d")?.clearRect(0, 0, 1, 1);
      if (scene.canWait) return true;
    }
    const { canvas, nodesDone } = this.lattice;
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    const end = scene.canWait ? Math.min(this.size, nodesDone + NODES_A_FRAME) : this.size;
    pen.setTransform(scene.pen.getTransform());
    this.paintNodes({ ...scene, pen }, range(end).slice(nodesDone), weights);
    this.lattice.nodesDone = end;
    scene.pen.drawImage(canvas, 0, 0, scene.width, scene.height);
    return end < this.size;
  }

  /** Returns whether more is to come. */
  paint(scene: Scene, { played, shortest }: GraphPaths): boolean {
    const { pen, width, height, palette } = scene;
    const at = (node = 0): Point => this.place(node, width, height);
    const edge = (width - 2 * MARGIN) / (2 ** this.disks - 1);
    const isNamed = edge >= 12 * this.disks + 2;
    const radius = isNamed ? Math.min(19, edge * 0.42) : clamp(edge * 0.16, 0.8, 6);
    const spot = (node: number, size: number, colour: string, ink: string): void => {
      circle(pen, at(node), size);
      fill(pen, colour);
      stroke(pen, colour === palette.surface ? palette.peg : palette.surface, 1.2);
      if (isNamed) label(scene, this.nameOf(node), at(node), Math.min(12, radius * 0.66), ink);
    };
    // Names go over the paths. Plain dots go under, or they would hide them.
    const weights = { thickness: clamp(edge / 14, 0.6, 1.2), dot: !isNamed && edge > 6 ? radius : 0 };
    if (this.size <= NODES_A_FRAME) this.paintNodes(scene, range(this.size), weights);
    else if (this.paintLattice(scene, weights)) return true;
    polyline(pen, played.map(at));
    stroke(pen, palette.warning, clamp(edge / 4, 3, 7));
    polyline(pen, shortest.map(at));
    stroke(pen, palette.accent, clamp(edge / 6, 2.5, 4), [0.5, clamp(edge / 4, 5, 7)]);
    for (const node of range(isNamed ? this.size : 0)) spot(node, radius, palette.surface, palette.ink);
    // On a phone the names leave little of the dotted line to see.
    for (const node of isNamed ? shortest : []) {
      circle(pen, at(node), radius);
      stroke(pen, palette.accent, 2);
    }
    circle(pen, at(shortest.at(-1)), Math.max(radius, 5) + 4);
    stroke(pen, palette.accent, 2.5);
    spot(shortest[0] ?? 0, Math.max(radius, 7), palette.ink, palette.surface);
    return false;
  }
}
