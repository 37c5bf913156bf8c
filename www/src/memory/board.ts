import { html, type TemplateResult } from "lit-html";
import type { Advice, CardView, Remembered } from "../engine/core";
import { Confetti } from "../widget/confetti";
import { ease } from "../widget/draw";
import { rove } from "../widget/keys";
import { type Scene, Stage } from "../widget/stage";
import { type Grid, gridFor } from "./layout";
import { type Look, paintCard } from "./paint";
import type { MemoryWidget } from "./widget";

const TURN_MS = 240;
/** When more than this change at once, the rest wait for the next frames. */
const CARDS_A_FRAME = 12;
/** A key and a click this close together, on one card, are one press. */
const SAME_MOMENT_MS = 300;

interface Overlay {
  advice?: Advice;
  /** The card that a hint or a review points at. */
  pointed?: number;
  remembered: Remembered[];
}

interface Turning {
  isUp: boolean;
  since: number;
  /** Kept while the card turns back, when the game no longer tells it. */
  shown: CardView;
}

const cardAt = (target: EventTarget | null): number => Number((target as Element).closest("button")?.value);

/** The canvas, and a button over each card. */
export class Board {
  readonly confetti: Confetti;
  private overlay: Overlay = { remembered: [] };
  private turnings: Turning[] = [];
  /** What is on the canvas. Only a card whose look has changed is painted again. */
  private painted = { serial: 0, cells: "", looks: [] as string[] };
  private tabStop = 0;
  private lastPress = { serial: 0, card: -1, isKey: false, time: 0 };
  private readonly stage: Stage;

  constructor(private readonly widget: MemoryWidget) {
    this.confetti = new Confetti(widget.shell);
    this.stage = new Stage(widget.shell, (scene) => this.paint(scene), true);
  }

  private grid(width: number): Grid {
    return gridFor(this.widget.view.cards.length, width, this.widget.faces.cardShape);
  }

  /** A double click on the second card of a miss must not start the next turn with it. */
  private pressed({ detail, target, timeStamp: time }: MouseEvent): void {
    const card = cardAt(target);
    if (Number.isNaN(card)) return;
    const { lastPress, widget } = this;
    const isKey = detail === 0;
    const isEcho =
      lastPress.serial === widget.serial &&
      lastPress.card === card &&
      (detail > 1 || (lastPress.isKey !== isKey && time - lastPress.time < SAME_MOMENT_MS));
    this.lastPress = { serial: widget.serial, card, isKey, time };
    if (!isEcho) widget.shell.act(() => widget.move(card));
  }

  private focused({ target }: Event): void {
    this.tabStop = cardAt(target);
    this.widget.shell.update();
  }

  private keyed(event: KeyboardEvent, columns: number): void {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    rove(event, columns);
  }

  render(overlay: Overlay): TemplateResult {
    this.overlay = overlay;
    const { t, shell, view, faces } = this.widget;
    const { place, width, height, boardHeight, columns } = this.grid(shell.frame.width);
    const recalled = new Map(overlay.remembered.map(({ card, view }) => [card, view]));
    const card = (shown: CardView, card: number): TemplateResult => {
      const { x, y } = place(card);
      const odds = shown.status === "down" ? overlay.advice?.cards[card] : undefined;
      const recall = shown.status === "down" ? recalled.get(card) : undefined;
      const name = [
        t.memory.card(card, shown.status, shown.status === "down" ? "" : faces.name(t, shown)),
        odds && t.memory.cardOdds(odds),
        recall && t.memory.rememberedAs(faces.name(t, recall)),
        card === overlay.pointed && t.memory.pointed,
      ];
      return html`<button type="button" part="card" class=${card === overlay.pointed ? "pointed" : ""} aria-label=${name.filter(Boolean).join(" ")}
        aria-disabled=${shown.status === "matched"} tabindex=${card === Math.min(this.tabStop, view.cards.length - 1) ? 0 : -1}
        .style=${`left:${x}px;top:${y}px;width:${width}px;height:${height}px`}
        .value=${`${card}`}></button>`;
    };
    return html`<div class="board cards" part="board" role="group" aria-label=${t.memory.board(columns)} .style=${`height:${boardHeight}px`}
      @keydown=${(event: KeyboardEvent) => this.keyed(event, columns)} @focusin=${(event: Event) => this.focused(event)} @click=${(event: MouseEvent) => this.pressed(event)}>${this.stage.canvas}${this.confetti.render()}${view.cards.map(card)}</div>`;
  }

  private lookOf(
    card: CardView,
    at: number,
    { now, isStill }: Scene,
    recall: Remembered | undefined,
    isWide: boolean,
  ): Look {
    const isUp = card.status !== "down";
    if (isUp) this.widget.faces.prepare(card);
    const before = this.turnings[at];
    let since = isStill || !before ? -TURN_MS : before.since;
    // A card that is still turning goes back from where it is.
    if (before && before.isUp !== isUp && !isStill) since = now - Math.max(0, since + TURN_MS - now);
    const shown = isUp ? card : (before?.shown ?? card);
    this.turnings[at] = { isUp, since, shown };
    const turned = ease((now - since) / TURN_MS);
    if (isUp === turned > 0.5) return { turned, face: shown };
    // A summary for the eye. The button's label says it all in full.
    const odds = this.overlay.advice?.cards[at];
    const note = odds?.seen ? this.widget.t.memory.seen : odds && isWide ? this.widget.t.memory.bits(odds.bits) : "";
    return { turned, recall, badge: odds && [`${Math.round(100 * odds.chance)}%`, note] };
  }

  private paint(scene: Scene): boolean {
    const { pen, isSequel } = scene;
    const { view, faces, serial } = this.widget;
    const { place, width, height } = this.grid(scene.width);
    const recalled = new Map(this.overlay.remembered.map((one) => [one.card, one]));
    const isNewGame = this.painted.serial !== serial;
    if (isNewGame) this.turnings = [];
    const cells = `${view.cards.length} ${width} ${height}`;
    const looks = isSequel && cells === this.painted.cells ? this.painted.looks : [];
    if (!looks.length) pen.clearRect(0, 0, scene.width, scene.height);
    this.painted = { serial, cells, looks };
    let allowance = scene.canWait && (isSequel || isNewGame) ? CARDS_A_FRAME : view.cards.length;
    let isMoving = false;
    view.cards.forEach((card, at) => {
      const look = this.lookOf(card, at, scene, recalled.get(at), width > 70);
      const { turned, face, recall, badge } = look;
      const key = `${[serial, (face ?? recall) && faces.decoded, turned, face?.status, recall?.strength, badge]}`;
      const isPutOff = turned === 1 && key !== looks[at] && allowance-- <= 0;
      isMoving ||= isPutOff || turned < 1;
      if (isPutOff || key === looks[at]) return;
      looks[at] = key;
      const { x, y } = place(at);
      pen.clearRect(x, y, width, height);
      pen.save();
      pen.translate(x + width / 2, y + height / 2);
      paintCard(scene, faces, look, width, height);
      pen.restore();
    });
    return isMoving;
  }
}
