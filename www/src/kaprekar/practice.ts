import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Row, Stage } from "../engine/core";
import { button, folded, typedIn } from "../widget/controls";
import { statusLine, toolbar } from "../widget/parts";
import { drawNumber, numberEntry, numberSettings, onEnter } from "./entry";
import { StepHunt } from "./hunt";
import { endingOf } from "./trace";
import { trail } from "./trail";
import type { KaprekarWidget } from "./widget";
import { Worksheet } from "./worksheet";

const STAGES: Stage[] = ["descending", "ascending", "difference"];
const MAX_KEYS = 12;

export class PracticeMode {
  /** The reader's work on one step of one number. */
  private work = { key: "", stage: 0, draft: "" };
  private readonly hunt: StepHunt;
  private readonly worksheet: Worksheet;

  constructor(private readonly widget: KaprekarWidget) {
    this.hunt = new StepHunt(widget);
    this.worksheet = new Worksheet(widget);
  }

  private mark(): void {
    const { widget, work } = this;
    const stage = STAGES[work.stage] ?? "difference";
    const reply = widget.game.mark(stage, work.draft);
    if (reply.code !== "right") {
      widget.shell.note = { text: (t) => t.kaprekar.reply(reply), tone: "bad" };
      return;
    }
    this.work = { ...work, stage: work.stage + 1, draft: "" };
    if (stage === "difference") widget.redo();
    const next = STAGES[(work.stage + 1) % STAGES.length] ?? stage;
    if (widget.view.step < widget.view.length)
      widget.shell.note = { text: (t) => `${t.kaprekar.reply(reply)} ${t.kaprekar.ask[next]}`, tone: "good" };
  }

  private write(draft: string): void {
    this.work.draft = draft;
    this.widget.shell.update();
  }

  /** The number's own digits, to be tapped into order. */
  private digitKeys(value: string): TemplateResult {
    const { draft } = this.work;
    const count = (text: string, digit: string): number => text.split(digit).length - 1;
    const key = (digit: string, at: number): TemplateResult =>
      button(digit, () => this.write(draft + digit), { isOff: count(value.slice(0, at), digit) < count(draft, digit) });
    const erase = button(this.widget.t.kaprekar.erase, () => this.write(draft.slice(0, -1)), {
      icon: "back",
      isBare: true,
      isOff: !draft,
    });
    return html`<div class="row keys tools">${[...value].map(key)}${erase}</div>`;
  }

  private extras(): TemplateResult {
    const { widget } = this;
    const { t, view } = widget;
    return html`${view.step ? trail(widget, view.step) : nothing}
      <div class="tools">${folded(t.kaprekar.ownNumber, numberEntry(widget))}</div>
      <div class="tools">${folded(t.kaprekar.challenge, this.hunt.render())}</div>
      ${numberSettings(widget)}`;
  }

  render(): TemplateResult {
    const { widget } = this;
    const { t, shell, view, trace } = widget;
    const key = `${widget.serial} ${view.step}`;
    if (key !== this.work.key) this.work = { key, stage: 0, draft: "" };
    const { stage, draft } = this.work;
    const answer = trace.rows[view.step];
    const active = answer && STAGES[stage];
    const value = answer && view.step ? (trace.rows[view.step - 1]?.difference ?? "") : view.working.value;
    const shown = draft
      .normalize("NFKC")
      .replace(/[^\da-z]/gi, "")
      .slice(0, value.length);
    const done: Partial<Row> = Object.fromEntries(STAGES.slice(0, stage).map((name) => [name, answer?.[name]]));
    const row = active ? { ...done, [active]: shown } : (trace.rows.at(-1) ?? {});
    const mark = (): void => shell.act(() => this.mark());
    const another = button(t.kaprekar.another, () => shell.act(() => drawNumber(widget)), {
      icon: "dice",
      isPrimary: true,
    });
    const answering = html`${active !== "difference" && value.length <= MAX_KEYS ? this.digitKeys(value) : nothing}
      <div class="row entry tools">
        <input aria-label=${t.kaprekar.answer} placeholder=${t.kaprekar.answer} inputmode=${view.base > 10 ? "text" : "numeric"} autocomplete="off" .value=${live(draft)}
          @input=${(event: Event) => this.write(typedIn(event))} @keydown=${onEnter(mark)} />
        ${button(t.kaprekar.check, mark, { isPrimary: true })}
      </div>`;
    return html`
      ${this.worksheet.render({ value, row, active })}
      ${statusLine(shell, active ? { text: t.kaprekar.ask[active] } : { text: endingOf(widget), tone: "good" })}
      ${shell.pace.part(1, () => (active ? answering : toolbar(another)))}
      ${shell.pace.part(2, () => this.extras())}`;
  }
}
