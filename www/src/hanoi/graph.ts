import { html, type TemplateResult } from "lit-html";
import type { GraphNode, GraphPaths } from "../engine/core";
import { grouped } from "../messages/numbers";
import { button, figures } from "../widget/controls";

import { hasModifier } from "../widget/keys";
import { settingsPanel, statusLine, toolbar, undoRedo } from "../widget/parts";
import { type Point, Stage } from "../widget/stage";
import { diskStepper, setupFields } from "./settings";
import { placeIn, Triangle } from "./triangle";
import type { HanoiWidget } from "./widget";

const MAX_DISKS = 7;

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class GraphMode {
  private triangle = new Triangle([]);
  private shape = "";
  private paths: GraphPaths = { played: [], shortest: [] };

  private readonly stage: Stage;

  constructor(private readonly widget: HanoiWidget) {
    this.stage = new Stage(widget.shell, (scene) => {
      this.triangle.paint(scene, this.paths);
      return false;
    });
  }

  refresh(): void {
    const { game, view } = this.widget;
    this.paths = game.graphPaths();
    const shape = `${view.position.length} ${view.setup.rule}`;
    if (shape !== this.shape) this.triangle = new Triangle(game.graph());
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
    const nearest = this.triangle.nodes.reduce((best, node) => (distance(node) < distance(best) ? node : best));
    if (distance(nearest) < 30) this.walkTo(nearest);
  }

  /** An arrow key follows the edge that points most nearly its way. */
  private keyed(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    const here = this.triangle.nodes[this.paths.shortest[0] ?? 0];
    if (!direction || !here || hasModifier(event)) return;
    event.preventDefault();
    const agreement = (node: GraphNode): number => (node.x - here.x) * direction.x + (node.y - here.y) * direction.y;
    const neighbours = here.next
      .flatMap((number) => this.triangle.nodes[number] ?? [])
      .filter((node) => agreement(node) > 0);
    this.walkTo(neighbours.sort((one, other) => agreement(other) - agreement(one))[0]);
  }

  render(): TemplateResult {
    const { widget } = this;
    const { t, shell, view } = widget;
    const { width } = shell.frame;
    const text = view.solved ? t.hanoi.won(view) : t.hanoi.graphPrompt(this.triangle.nodes.length);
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
