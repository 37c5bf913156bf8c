import { html, type TemplateResult } from "lit-html";
import type { GraphPaths } from "../engine/core";
import { grouped } from "../messages/numbers";
import { button, figures } from "../widget/controls";
import { range } from "../widget/draw";
import { hasModifier } from "../widget/keys";
import { settingsPanel, statusLine, toolbar, undoRedo } from "../widget/parts";
import { type Point, Stage } from "../widget/stage";
import { diskStepper, setupFields } from "./settings";
import { Triangle } from "./triangle";
import type { HanoiWidget } from "./widget";

const MAX_DISKS = 7;

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class GraphMode {
  private triangle!: Triangle;
  private shape = "";
  private paths: GraphPaths = { played: [], shortest: [] };
  private readonly stage: Stage;

  constructor(private readonly widget: HanoiWidget) {
    this.stage = new Stage(widget.shell, (scene) => this.triangle.paint(scene, this.paths));
  }

  refresh(): void {
    const { game, view } = this.widget;
    this.paths = game.graphPaths();
    const shape = `${view.position.length} ${view.setup.rule}`;
    if (shape !== this.shape) this.triangle = new Triangle(game.graph(), view.position.length);
    this.shape = shape;
  }

  private get here(): number {
    return this.paths.shortest[0] ?? 0;
  }

  private placeOf(node: number): Point {
    return this.triangle.place(node, this.stage.canvas.clientWidth, this.stage.canvas.clientHeight);
  }

  private walkTo(node: number | undefined): void {
    const { widget } = this;
    if (node === undefined || node === this.here) return;
    widget.playback.byHand(() => {
      widget.game.walkTo(node);
      widget.refresh();
      widget.announce(widget.view.last);
    })();
  }

  private clicked(event: MouseEvent): void {
    const { clientWidth, clientHeight } = this.stage.canvas;
    const { x, y } = this.stage.pointOf(event);
    const distances = range(this.triangle.size).map((node) => {
      const at = this.triangle.place(node, clientWidth, clientHeight);
      return Math.hypot(at.x - x, at.y - y);
    });
    const least = Math.min(...distances);
    if (least < 30) this.walkTo(distances.indexOf(least));
  }

  /** An arrow key follows the edge that points most nearly its way. */
  private keyed(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    if (!direction || hasModifier(event)) return;
    event.preventDefault();
    const reach = (node: number): number => this.placeOf(node).x * direction.x + this.placeOf(node).y * direction.y;
    const neighbours = this.triangle.neighbours(this.here).filter((node) => reach(node) > reach(this.here));
    this.walkTo(neighbours.sort((one, other) => reach(other) - reach(one))[0]);
  }

  render(): TemplateResult {
    const { widget } = this;
    const { t, shell, view } = widget;
    const { width } = shell.frame;
    const text = view.solved ? t.hanoi.won(view) : t.hanoi.graphPrompt(this.triangle.size);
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
      ${shell.pace.part(1, () => settingsPanel(shell, diskStepper(widget, MAX_DISKS), setupFields(widget, false)))}`;
  }
}
