import type { GraphNode, GraphPaths } from "../engine/core";
import { circle, clamp, fill, label, polyline, stroke } from "../widget/draw";
import type { Point, Scene } from "../widget/stage";

const MARGIN = 26;

export function placeIn(width: number, height: number, { x, y }: Point): Point {
  return { x: MARGIN + x * (width - 2 * MARGIN), y: MARGIN + y * (height - 2 * MARGIN) };
}

/** The picture of one graph of positions. */
export class Triangle {
  private lattice: { key: string; canvas: HTMLCanvasElement } | undefined;

  constructor(readonly nodes: GraphNode[]) {}

  /** The edges are painted once, as there can be thousands. */
  private latticeFor(
    {
      pen: {
        canvas: { width, height },
      },
      width: across,
      palette,
    }: Scene,
    places: Point[],
    thickness: number,
  ): HTMLCanvasElement {
    const key = `${[width, height, palette.peg]}`;
    if (this.lattice?.key === key) return this.lattice.canvas;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.scale(width / across, width / across);
    this.nodes.forEach(({ next }, number) => {
      // An edge that can be walked both ways is drawn once.
      for (const other of next.filter((other) => other > number || !this.nodes[other]?.next.includes(number))) {
        const [from, to] = [places[number], places[other]] as [Point, Point];
        pen.moveTo(from.x, from.y);
        pen.lineTo(to.x, to.y);
      }
    });
    stroke(pen, palette.peg, thickness);
    this.lattice = { key, canvas };
    return canvas;
  }

  paint(scene: Scene, { played, shortest }: GraphPaths): void {
    const { pen, width, height, palette } = scene;
    const disks = this.nodes[0]?.position.length ?? 0;
    const places = this.nodes.map((node) => placeIn(width, height, node));
    const at = (number: number | undefined): Point => places[number ?? 0] as Point;
    const edge = (width - 2 * MARGIN) / (2 ** disks - 1);
    const isNamed = edge >= 12 * disks + 2;
    const radius = isNamed ? Math.min(19, edge * 0.42) : clamp(edge * 0.16, 0.8, 6);
    pen.drawImage(this.latticeFor(scene, places, clamp(edge / 14, 0.6, 1.2)), 0, 0, width, height);
    const spot = (number: number | undefined, size: number, colour: string, ink: string): void => {
      circle(pen, at(number), size);
      fill(pen, colour);
      if (size > 2) stroke(pen, colour === palette.surface ? palette.peg : palette.surface, 1.2);
      if (isNamed) label(scene, this.nodes[number ?? 0]?.position ?? "", at(number), Math.min(12, radius * 0.66), ink);
    };
    const paintNodes = (): void => {
      for (const number of edge > 6 ? places.keys() : [])
        spot(number, radius, radius > 2 ? palette.surface : palette.peg, palette.ink);
    };
    // Names go over the paths. Plain dots go under, or they would hide them.
    if (!isNamed) paintNodes();
    polyline(pen, played.map(at));
    stroke(pen, palette.warning, clamp(edge / 4, 3, 7));
    polyline(pen, shortest.map(at));
    stroke(pen, palette.accent, clamp(edge / 6, 2.5, 4), [0.5, clamp(edge / 4, 5, 7)]);
    if (isNamed) paintNodes();
    circle(pen, at(shortest.at(-1)), Math.max(radius, 5) + 4);
    stroke(pen, palette.accent, 2.5);
    spot(shortest[0], Math.max(radius, 7), palette.ink, palette.surface);
  }
}
