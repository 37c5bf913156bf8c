import { html, nothing, type TemplateResult } from "lit-html";
import { decodeText } from "../engine/decode";
import { explain, isProblem } from "../engine/problem";
import { nextTask } from "../engine/slices";
import { button, filePicker } from "../widget/controls";
import { download, readFile } from "../widget/files";
import { drawn } from "../widget/icons";
import { daily, LADDERS } from "./ladder";
import type { Progress } from "./progress";
import { type AnyElement, type Attributes, bringIn, createElement } from "./puzzles";
import { hashOf, type Route } from "./route";
import { starsFor, startingNumber, taskFor } from "./scoring";
import type { Page, Site } from "./site";

const MAX_MEGABYTES = 2;
const STAR = "m12 3 2.7 5.7 6.3.8-4.6 4.3 1.2 6.2-5.6-3-5.6 3 1.2-6.2L3 9.5l6.3-.8z";

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** The ladder and the daily puzzle, with the chosen one ready to play. */
export class ChallengePage implements Page {
  private readonly date = today();
  private readonly challenges: Record<string, Attributes>;
  private readonly chosen: string;
  private readonly element: AnyElement;
  private earned: number | undefined;
  private isLadderOnly = false;

  constructor(
    private readonly site: Site,
    private readonly route: Route,
    private readonly progress: Progress,
  ) {
    const { puzzle, item = "" } = route;
    this.challenges = { ...LADDERS[puzzle], daily: daily(puzzle, this.date) };
    const names = Object.keys(this.challenges);
    this.chosen = names.includes(item) ? item : (names.find((name) => !progress.of(this.keyOf(name))) ?? "daily");
    const attributes = this.challenges[this.chosen] ?? {};
    const persist = `challenge-${this.chosen === "daily" ? this.date : this.chosen}`;
    this.element = createElement(puzzle, { ...attributes, number: startingNumber(attributes), persist });
    this.element.className = `challenge ${puzzle}`;
    // A number's steps are known as soon as it is entered.
    this.element.addEventListener(puzzle === "kaprekar" ? "puzzle-move" : "puzzle-solved", () =>
      this.score(attributes),
    );
  }

  private async score(attributes: Attributes): Promise<void> {
    const { state } = this.element;
    this.earned = starsFor(state, attributes);
    if (this.earned) this.progress.add({ [this.keyOf(this.chosen)]: this.earned });
    // The last move has taken this task's time.
    await nextTask();
    this.site.update();
    if (state.solved) document.querySelector(".result")?.scrollIntoView({ block: "nearest" });
  }

  async arrive(): Promise<void> {
    this.isLadderOnly = true;
    await nextTask();
    // Opening the game is enough for one task.
    void this.element.state;
    await nextTask();
    this.isLadderOnly = false;
    const arrival = bringIn(this.element);
    this.site.update();
    await arrival;
  }

  private keyOf(name: string): string {
    return `${this.route.puzzle}/${name === "daily" ? this.date : name}`;
  }

  private stars(count: number): TemplateResult {
    const star = (at: number): TemplateResult => html`<span class=${at <= count ? "won" : ""}>${drawn(STAR)}</span>`;
    return html`<span class="stars" role="img" aria-label=${this.site.t.stars(count)}>${[1, 2, 3].map(star)}</span>`;
  }

  private async importProgress(file: File | undefined): Promise<void> {
    const bytes = file && (await readFile(file, MAX_MEGABYTES));
    if (!bytes) return;
    const outcome = isProblem(bytes) ? bytes : this.progress.import(decodeText(bytes));
    this.site.tell({ text: (t) => (isProblem(outcome) ? explain(outcome, t.fileProblems) : t.progress[outcome]) });
    scrollTo(0, 0);
  }

  render(): TemplateResult {
    const { site, route, chosen, earned, challenges } = this;
    const { t } = site;
    const names = Object.keys(challenges);
    const link = (name: string): string => hashOf(route.puzzle, "challenges", name);
    const rung = (name: string): TemplateResult =>
      html`<a href=${link(name)} aria-current=${name === chosen ? "true" : nothing}>${name === "daily" ? t.daily : t.rung(challenges[name] ?? {})}${this.stars(this.progress.of(this.keyOf(name)))}</a>`;
    const next = names[names.indexOf(chosen) + 1];
    const again = (): void => {
      this.earned = undefined;
      this.element.reset();
      site.update();
      document.querySelector<HTMLElement>("h1")?.focus();
    };
    const result = html`${this.stars(earned ?? 0)}${earned === 3 || route.puzzle === "kaprekar" ? nothing : button(t.tryAgain, again)}
      ${earned && next ? html`<a class="button primary" href=${link(next)}>${t.nextChallenge}</a>` : nothing}`;
    const challenge = (): TemplateResult =>
      html`<p class="task">${chosen === "daily" ? `${this.date} · ` : ""}${taskFor(t, this.element.state, challenges[chosen] ?? {})} ${challenges[chosen]?.dealer ? t.rigged : ""}</p>
      ${this.element}`;
    return html`
      <nav class="ladder" aria-label=${t.views.challenges}>${names.map(rung)}</nav>
      ${this.isLadderOnly ? nothing : challenge()}
      <div class="row result" role="status">${earned === undefined ? nothing : result}</div>
      <div class="row actions">
        ${button(t.progress.export, () => download("puzzle-lab-progress.json", this.progress.export()), { icon: "download" })}
        ${filePicker(t.progress.import, ".json,application/json", ([file]) => this.importProgress(file))}
      </div>`;
  }
}
