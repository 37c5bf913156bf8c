import { html, type TemplateResult } from "lit-html";
import type { GraphNode, GraphPaths } from "../engine/core";
import { grouped } from "../messages/numbers";
import { button, figures } from "../widget/controls";
import { circle, clamp, fill, label, polyline, stroke } from "../widget/draw";
import { hasModifier } from "../widget/keys";
import { settingsPanel, statusLine, toolbar, undoRedo } from "../widget/parts";
import { type Point, type Scene, Stage } from "../widget/stage";
import { diskStepper, setupFields } from "./settings";
import type { HanoiWidget } from "./widget";

const MAX_DISKS = 7;
const MARGIN = 26;
const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function placeIn(width: number, height: number, { x, y }: Point): Point {
  return { x: MARGIN + x * (width - 2 * MARGIN), y: MARGIN + y * (height - 2 * MARGIN) };
}

export class GraphMode {
  private nodes: GraphNode[] = [];
  private shape = "";
  private paths: GraphPaths = { played: [], shortest: [] };
  private lattice: { key: string; canvas: HTMLCanvasElement } | undefined;
  private readonly stage: Stage;

  constructor(private readonly widget: HanoiWidget) {
    this.stage = new Stage(widget.shell, (scene) => this.paint(scene));
  }

  refresh(): void {
    const { game, view } = this.widget;
    this.paths = game.graphPaths();
    const shape = `${view.position.length} ${view.setup.rule}`;
    if (shape !== this.shape) this.nodes = game.graph();
    this.shape = shape;
  }

  private walkTo(node: GraphNode | undefined): void {
    const { widget } = this;
    if (!node || node.position === widget.position) return;
    widget.playback.byHand(() => {
      widget.game.walkTo(node.position);
      widget.refresh();
      widget.announce(widget.view.last);
    })();
  }

  private clicked(event: MouseEvent): void {
    const { clientWidth, clientHeight } = this.stage.canvas;
    const { x, y } = this.stage.pointOf(event);
    const distance = (node: GraphNode): number => {
      const at = placeIn(clientWidth, clientHeight, node);
      return Math.hypot(at.x - x, at.y - y);
    };
    const nearest = this.nodes.reduce((best, node) => (distance(node) < distance(best) ? node : best));
    if (distance(nearest) < 30) this.walkTo(nearest);
  }

  /** An arrow key follows the edge that points most nearly its way. */
  private keyed(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    const here = this.nodes[this.paths.shortest[0] ?? 0];
    if (!direction || !here || hasModifier(event)) return;
    event.preventDefault();
    const agreement = (node: GraphNode): number => (node.x - here.x) * direction.x + (node.y - here.y) * direction.y;
    const neighbours = here.next.flatMap((number) => this.nodes[number] ?? []).filter((node) => agreement(node) > 0);
    this.walkTo(neighbours.sort((one, other) => agreement(other) - agreement(one))[0]);
  }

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
    const key = `${[this.shape, width, height, palette.peg]}`;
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

  private paint(scene: Scene): boolean {
    const { pen, width, height, palette } = scene;
    const places = this.nodes.map((node) => placeIn(width, height, node));
    const at = (number: number | undefined): Point => places[number ?? 0] as Point;
    const edge = (width - 2 * MARGIN) / (2 ** this.widget.position.length - 1);
    const isNamed = edge >= 12 * this.widget.position.length + 2;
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
    const { played, shortest } = this.paths;
    polyline(pen, played.map(at));
    stroke(pen, palette.warning, clamp(edge / 4, 3, 7));
    polyline(pen, shortest.map(at));
    stroke(pen, palette.accent, clamp(edge / 6, 2.5, 4), [0.5, clamp(edge / 4, 5, 7)]);
    if (isNamed) paintNodes();
    circle(pen, at(shortest.at(-1)), Math.max(radius, 5) + 4);
    stroke(pen, palette.accent, 2.5);
    spot(shortest[0], Math.max(radius, 7), palette.ink, palette.surface);
    return false;
  }

  render(): TemplateResult {
    const { widget } = this;
    const { t, shell, view } = widget;
    const { width } = shell.frame;
    const text = view.solved ? t.hanoi.won(view) : t.hanoi.graphPrompt(this.nodes.length);
    return html`
      ${figures([t.hanoi.moves, grouped(view.step)], [t.hanoi.fewest, grouped(view.par)], [t.hanoi.stillNeeded, grouped(view.remaining)])}
      <div class="atlas">
        <div class="board triangle" role="application" tabindex="0" aria-label=${t.hanoi.graph(view.position)}
          @click=${(event: MouseEvent) => this.clicked(event)} @keydown=${(event: KeyboardEvent) => this.keyed(event)}>${this.stage.canvas}</div>
        <div class="stack">
          <p class="row muted legend"><span><i class="played"></i>${t.hanoi.yourPath}</span><span><i></i>${t.hanoi.shortestPath}</span></p>
          ${widget.board.render({ position: view.position, goal: view.setup.goal, width: width >= 700 ? (width - 16) * 0.4 : width })}
        </div>
      </div>
      ${statusLine(shell, { text, tone: view.solved ? "good" : undefined })}
      ${toolbar(
        undoRedo(widget, view.step > 0n, view.step < view.made),
        button(t.restart, () => shell.act(() => widget.reset()), { icon: "restart", isOff: view.made === 0n }),
      )}
      ${settingsPanel(shell, diskStepper(widget, MAX_DISKS), setupFields(widget, false))}`;
  }
}
