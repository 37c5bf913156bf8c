import { html, nothing, type TemplateResult } from "lit-html";
import { type Advice, type Mistake, memorySearch, type Review, type SearchLevel } from "../engine/core";
import { grouped } from "../messages/numbers";
import { button, figures, folded, stepper } from "../widget/controls";
import { toolbar } from "../widget/parts";
import { countIn } from "../widget/settings";
import type { MemoryWidget } from "./widget";

const MISTAKES_LISTED = 60;

const hundredths = (value: number): number => Math.round(100 * value);

const signed = (count: number): string => `${count < 0 ? "−" : "+"}${(Math.abs(count) / 100).toFixed(2)}`;

/** The outlook during a game, the search behind its bound, and the review after it. */
export class Coach {
  private reviewed: { key: string; review: Review | undefined } | undefined;
  private search: { levels: SearchLevel[]; shown: number } | undefined;

  constructor(
    private readonly widget: MemoryWidget,
    private readonly showMistake: (mistake: Mistake) => void,
  ) {}

  /** It stays while the reader steps back through the finished game, until they play a different flip. */
  get review(): Review | undefined {
    const { serial, view, game } = this.widget;
    const key = `${serial} ${view.length}`;
    if (view.solved && this.reviewed?.key !== key) this.reviewed = { key, review: game.review() };
    return this.reviewed?.key === key ? this.reviewed.review : undefined;
  }

  private searchPanel(): TemplateResult {
    const { t, shell } = this.widget;
    this.search ??= { levels: memorySearch(3), shown: 1 };
    const { levels, shown } = this.search;
    const isDone = shown === levels.length;
    const resize = (pairs: string): void =>
      shell.act(() => {
        this.search = { levels: memorySearch(countIn({ pairs }, "pairs", 2, 5) ?? 3), shown: 1 };
      });
    const next = (): void => {
      this.search = { levels, shown: isDone ? 1 : shown + 1 };
      shell.update();
    };
    const state = (cards: number[]): TemplateResult =>
      html`<span class="state">${cards.map((mark) => html`<i class="mark-${mark}"></i>`)}</span>`;
    const level = ({ states, matched, samples }: SearchLevel, turn: number): TemplateResult =>
      html`<li><p>${t.memory.searchLevel(turn, states, matched)}</p><div aria-hidden="true">${samples.map(state)}${states > samples.length ? "…" : ""}</div></li>`;
    const total = levels.slice(0, shown).reduce((sum, { states }) => sum + states, 0);
    return html`<p>${t.memory.searchIntro}</p>
      <p class="row muted">${t.memory.searchMarks.map((name, mark) => html`<span>${state([mark])}${name}</span>`)}</p>
      <ol class="levels stack">${levels.slice(0, shown).map(level)}</ol>
      <p role="status">${t.memory.searchTotal(grouped(total))} ${isDone ? t.memory.searchEnd(levels.length - 1) : ""}</p>
      ${toolbar(stepper(t.fields.pairs, t.lessMore, levels.length - 1, [2, 5], resize), button(isDone ? t.restart : t.memory.searchOn, next, { isPrimary: !isDone }))}`;
  }

  private reviewPanel({ par, lost, mistakes }: Review): TemplateResult {
    const { t, shell, view, playback, timeline } = this.widget;
    const turns = view.length / 2;
    // Luck takes up the rounding, so that the figures shown add up too.
    const luck = 100 * turns - hundredths(par) - hundredths(lost);
    const jump = (mistake: Mistake): TemplateResult =>
      button(
        t.memory.mistakeAt(mistake.turn, signed(hundredths(mistake.cost))),
        () => shell.act(() => this.showMistake(mistake)),
        { isPressed: view.step === mistake.step },
      );
    return html`<section class="panel stack">
      ${figures([t.memory.par, par.toFixed(2)], [t.memory.luck, signed(luck)], [t.memory.mistakes, signed(hundredths(lost))], [t.memory.turns, `= ${turns}`])}
      <p class="muted centred">${t.memory.reviewNote(mistakes.length)}</p>
      ${mistakes.length ? toolbar(mistakes.slice(0, MISTAKES_LISTED).map(jump), mistakes.length > MISTAKES_LISTED ? "…" : "") : nothing}
      <div class="tools">${playback.scrubber(timeline)}</div>
    </section>`;
  }

  render(advice: Advice | undefined): TemplateResult {
    const { t, view, hasPeople } = this.widget;
    const { review } = this;
    const outlook =
      advice &&
      html`<section class="panel stack">
        <p class="muted centred">${t.memory.outlook(view.setup.players.length > 1)}</p>
        ${figures([t.memory.bound, advice.bound], [t.memory.expected, advice.expected.toFixed(2)], [t.memory.worst, advice.worst])}
        <p class="muted centred">${t.memory.oddsNote(Math.max(...advice.cards.map((odds) => odds?.bits ?? 0)))}</p>
        ${folded(t.memory.searchTitle, this.searchPanel())}
      </section>`;
    return html`${review && hasPeople ? this.reviewPanel(review) : nothing}${outlook ?? nothing}`;
  }
}
