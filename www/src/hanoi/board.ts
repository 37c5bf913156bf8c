import { html, nothing, type TemplateResult } from "lit-html";
import { letter } from "../engine/pegs";
import { refuse } from "../engine/problem";
import { Confetti } from "../widget/confetti";
import { clamp, range } from "../widget/draw";
import { icon } from "../widget/icons";
import { hasModifier, rove } from "../widget/keys";
import { type Point, Stage } from "../widget/stage";
import { boardHeight, layOut } from "./layout";
import { type BoardView, Painter } from "./painter";
import type { HanoiWidget } from "./widget";

const DRAG_THRESHOLD = 6;

/** The canvas, the pegs' buttons over it, and the disk in the player's hand. */
export class Board {
  held: number | undefined;
  readonly confetti: Confetti;
  private view: BoardView = { position: "" };
  private drag: { peg: number; start: Point; at?: Point } | undefined;
  private wasDragged = false;
  private tabStop = 0;
  private readonly stage: Stage;

  constructor(private readonly widget: HanoiWidget) {
    this.confetti = new Confetti(widget.shell);
    const painter = new Painter(widget);
    this.stage = new Stage(widget.shell, (scene) => painter.paint(scene, this.view, this.held, this.drag?.at), true);
  }

  private get pegs(): number {
    return this.widget.view.setup.pegs;
  }

  letGo(): void {
    this.held = this.drag = undefined;
  }

  render(view: BoardView): TemplateResult {
    this.view = view;
    const { t, shell } = this.widget;
    const { position, goal, block = 0, roles, width = shell.frame.width } = view;
    const height = boardHeight(width, this.pegs, position.length, block);
    const { pieces, base } = layOut(width, height, this.pegs, position, block);
    const legal = this.widget.view.legal;
    const peg = (peg: number): TemplateResult => {
      const disksOf = (letters: string): number[] =>
        range(letters.length).flatMap((at) => (letters[at] === letter(peg) ? [at + 1] : []));
      const top = pieces.findLast((piece) => piece.peg === peg);
      const isGoal = goal !== undefined && disksOf(goal).length === goal.length;
      const isOpen = !roles && legal.some(({ from, to }) => from === this.held && to === peg);
      const name = t.hanoi.peg(letter(peg), disksOf(position), roles?.[peg] ?? (isGoal ? t.hanoi.goal : undefined));
      return html`<button type="button" part="peg" class=${isOpen ? "open" : ""} aria-label=${name} aria-pressed=${this.held === peg}
        tabindex=${peg === Math.min(this.tabStop, this.pegs - 1) ? 0 : -1} @focus=${() => this.focused(peg)}
        @click=${() => this.clicked(peg)} @pointerdown=${(event: PointerEvent) => this.pressed(event, peg)}>
        ${top ? html`<i class="grip" .style=${`top:${top.y - top.height - 8}px;bottom:${height - base}px`}></i>` : nothing}
        <span><b>${letter(peg)}</b> ${roles ? html`<em>${roles[peg]}</em>` : isGoal ? icon("flag") : nothing}</span>
      </button>`;
    };
    return html`<div class="board pegs" part="board" role="group" aria-label=${t.hanoi.board} .style=${`height:${height}px`}
      @keydown=${(event: KeyboardEvent) => this.keyed(event)} @pointermove=${(event: PointerEvent) => this.moved(event)}
      @pointerup=${(event: PointerEvent) => this.released(event)} @pointercancel=${() => this.released()}>
      ${this.stage.canvas}${this.confetti.render()}${range(this.pegs).map(peg)}
    </div>`;
  }

  private focused(peg: number): void {
    this.tabStop = peg;
    this.widget.shell.update();
  }

  private choose(peg: number): void {
    const { widget, held } = this;
    widget.playback.byHand(() => {
      this.letGo();
      if (held === undefined) this.pickUp(peg);
      else if (held !== peg) widget.move(letter(held), letter(peg));
    })();
  }

  private pickUp(peg: number): void {
    const disk = this.widget.position.indexOf(letter(peg)) + 1 || refuse({ code: "empty-peg", peg });
    const isBlock = disk <= (this.view.block ?? 0);
    this.held = peg;
    this.widget.shell.note = { text: (t) => (isBlock ? t.hanoi.holdingBlock : t.hanoi.holding(disk)) };
  }

  private clicked(peg: number): void {
    if (!this.wasDragged) this.choose(peg);
    this.wasDragged = false;
  }

  private keyed(event: KeyboardEvent): void {
    this.wasDragged = false;
    rove(event);
    const peg =
      event.key === "Escape" ? this.held : range(this.pegs).find((peg) => event.key.normalize("NFKC") === `${peg + 1}`);
    if (peg === undefined || hasModifier(event)) return;
    event.preventDefault();
    if (!event.repeat) this.choose(peg);
  }

  private pressed(event: PointerEvent, peg: number): void {
    this.wasDragged = false;
    if (event.button !== 0 || !event.isPrimary) return;
    this.drag = { peg, start: this.stage.pointOf(event) };
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  private moved(event: PointerEvent): void {
    const { drag, widget } = this;
    if (!drag || !event.isPrimary) return;
    const at = this.stage.pointOf(event);
    if (!drag.at) {
      const reach = Math.hypot(at.x - drag.start.x, at.y - drag.start.y);
      // A shaky second click must still drop the disk in hand, not pick up another.
      const threshold = (this.held ?? drag.peg) === drag.peg ? DRAG_THRESHOLD : 5 * DRAG_THRESHOLD;
      if (reach < threshold || !widget.position.includes(letter(drag.peg))) return;
      widget.playback.byHand(() => this.pickUp(drag.peg))();
    }
    drag.at = at;
    this.stage.invalidate();
  }

  private released(event?: PointerEvent): void {
    const { drag } = this;
    this.drag = undefined;
    if (!drag?.at) return;
    this.wasDragged = true;
    const { x } = event ? this.stage.pointOf(event) : drag.start;
    const peg = clamp(Math.floor((x / this.stage.canvas.clientWidth) * this.pegs), 0, this.pegs - 1);
    // A drag that goes nowhere was meant as a click, so the disk stays in hand.
    if (event && peg === drag.peg && Math.hypot(x - drag.start.x, drag.at.y - drag.start.y) < 4 * DRAG_THRESHOLD)
      this.stage.invalidate();
    else this.choose(peg);
  }
}
