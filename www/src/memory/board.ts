import { html, nothing, type TemplateResult } from "lit-html";
import type { Advice, CardView, Remembered } from "../engine/core";
import { clamp, confetti, ease, fill, polyline, roundBox, stroke } from "../widget/draw";
import { rove } from "../widget/keys";
import { type Scene, Stage } from "../widget/stage";
import { type Grid, gridFor } from "./layout";
import type { MemoryWidget } from "./widget";

const TURN_MS = 240;
/** A key and a click this close together, on one card, are one press. */
const SAME_MOMENT_MS = 300;

export interface Overlay {
  advice?: Advice;
  /** The card that a hint or a review points at. */
  pointed?: number;
  remembered: Remembered[];
}

interface Turning {
  isUp: boolean;
  since: number;
  isAtRest: boolean;
  /** Kept while the card turns back, when the game no longer tells it. */
  shown: CardView;
}

const cardAt = (target: EventTarget | null): number => Number((target as Element).closest("button")?.value);

/** The canvas, and a button over each card. */
export class Board {
  wonAt = Number.NEGATIVE_INFINITY;
  private overlay: Overlay = { remembered: [] };
  private turnings: Turning[] = [];
  private painted = 0;
  private hasConfetti = false;
  private tabStop = 0;
  private lastPress = { card: -1, isKey: false, time: 0 };
  private readonly stage: Stage;

  constructor(private readonly widget: MemoryWidget) {
    this.stage = new Stage(widget.shell, (scene) => this.paint(scene), true);
  }

  private grid(width: number): Grid {
    return gridFor(
      this.widget.view.cards.length,
      width,
      this.widget.faces.deck.flatMap(([front, back]) => [front.text, back.text]),
    );
  }

  /** A double click on the second card of a miss must not start the next turn with it. */
  private pressed({ detail, target, timeStamp: time }: MouseEvent): void {
    const card = cardAt(target);
    if (Number.isNaN(card)) return;
    const { lastPress, widget } = this;
    const isKey = detail === 0;
    const isEcho =
      lastPress.card === card && (detail > 1 || (lastPress.isKey !== isKey && time - lastPress.time < SAME_MOMENT_MS));
    this.lastPress = { card, isKey, time };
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
      // A summary for the eye. The label says it all in full.
      const badge =
        odds &&
        html`<span data-chance="${Math.round(100 * odds.chance)}%" data-note=${odds.seen ? t.memory.seen : width > 70 ? t.memory.bits(odds.bits) : ""}></span>`;
      return html`<button type="button" part="card" class=${card === overlay.pointed ? "pointed" : ""} aria-label=${name.filter(Boolean).join(" ")}
        aria-disabled=${shown.status === "matched"} tabindex=${card === Math.min(this.tabStop, view.cards.length - 1) ? 0 : -1}
        .style=${`left:${x}px;top:${y}px;width:${width}px;height:${height}px`}
        .value=${`${card}`}>${badge ?? nothing}</button>`;
    };
    return html`<div class="board cards" part="board" role="group" aria-label=${t.memory.board(columns)} .style=${`height:${boardHeight}px`}
      @keydown=${(event: KeyboardEvent) => this.keyed(event, columns)} @focusin=${(event: Event) => this.focused(event)} @click=${(event: MouseEvent) => this.pressed(event)}>${this.stage.canvas}${view.cards.map(card)}</div>`;
  }

  private paint(scene: Scene): boolean {
    const { pen, now, palette } = scene;
    const { view, faces, serial } = this.widget;
    const grid = this.grid(scene.width);
    const gap = clamp(grid.width * 0.09, 5, 10);
    const [width, height] = [grid.width - gap, grid.height - gap];
    const recalled = new Map(this.overlay.remembered.map((one) => [one.card, one]));
    if (this.painted !== serial) this.turnings = [];
    this.painted = serial;
    // Confetti crosses every card, up to the frame after its last.
    const isPartial = scene.isSequel && !this.hasConfetti;
    if (!isPartial) pen.clearRect(0, 0, scene.width, scene.height);
    let isMoving = false;
    view.cards.forEach((card, at) => {
      const isUp = card.status !== "down";
      const before = this.turnings[at];
      const hasTurned = before && before.isUp !== isUp;
      const since =
        scene.isStill || !before
          ? -TURN_MS
          : hasTurned
            ? now - Math.max(0, before.since + TURN_MS - now)
            : before.since;
      const shown = isUp ? card : (before?.shown ?? card);
      const turned = ease((now - since) / TURN_MS);
      this.turnings[at] = { isUp, since, shown, isAtRest: turned === 1 };
      if (isPartial && before?.isAtRest) return;
      isMoving ||= turned < 1;
      const showsFace = isUp === turned > 0.5;
      const recall = recalled.get(at);
      const { x, y } = grid.place(at);
      if (isPartial) pen.clearRect(x, y, grid.width, grid.height);
      pen.save();
      pen.translate(x + grid.width / 2, y + grid.height / 2);
      pen.scale(Math.abs(2 * turned - 1), 1 + 0.05 * Math.sin(Math.PI * turned));
      roundBox(pen, -width / 2, -height / 2, width, height, height * 0.14);
      if (showsFace) {
        const isTaken = card.status === "matched";
        fill(pen, isTaken ? palette.board : palette.surface);
        stroke(pen, isTaken ? palette.line : palette.accent, isTaken ? 1.5 : 2.5);
        pen.globalAlpha = isTaken ? 0.72 : 1;
        faces.paint(scene, shown, width, height);
      } else {
        fill(pen, palette.card);
        if (recall) {
          pen.globalAlpha = clamp(recall.strength, 0.2, 0.9);
          pen.scale(0.74, 0.74);
          roundBox(pen, -width / 2, -height / 2, width, height, height * 0.3);
          fill(pen, palette.surface);
          faces.paint(scene, recall.view, width, height);
        } else if (!this.overlay.advice) paintBack(scene, width, height);
      }
      pen.restore();
    });
    this.hasConfetti = confetti(scene, this.wonAt);
    return this.hasConfetti || isMoving;
  }
}

function paintBack({ pen }: Scene, width: number, height: number): void {
  const [inset, reach] = [height * 0.09, height * 0.15];
  roundBox(pen, inset - width / 2, inset - height / 2, width - 2 * inset, height - 2 * inset, height * 0.08);
  stroke(pen, "#ffffff38", 1.2);
  polyline(pen, [
    { x: 0, y: -reach },
    { x: reach, y: 0 },
    { x: 0, y: reach },
    { x: -reach, y: 0 },
  ]);
  fill(pen, "#ffffff30");
}
