import { html, nothing, type TemplateResult } from "lit-html";
import type { WorkFormat } from "../engine/core";
import { folded } from "../widget/controls";
import { exportFields, statusLine } from "../widget/parts";
import { numberEntry, numberSettings } from "./entry";
import { abridged, cycleFigure, trail } from "./trail";
import type { KaprekarWidget } from "./widget";
import { Worksheet } from "./worksheet";

export const endingOf = ({ t, view, trace }: KaprekarWidget): string =>
  t.kaprekar.ending(view.ending, trace.steps, abridged(trace.cycle[0] ?? "", 30), trace.cycle.length);

export class TraceMode {
  private format: WorkFormat = "padded";
  private readonly worksheet: Worksheet;

  constructor(private readonly widget: KaprekarWidget) {
    this.worksheet = new Worksheet(widget);
  }

  private exporter(): TemplateResult {
    const { widget } = this;
    const { t, shell } = widget;
    const choose = (format: WorkFormat): void => {
      this.format = format;
    };
    const text = (): string[] => [widget.game.transcript(this.format)];
    return exportFields(shell, t.kaprekar.formats, this.format, choose, "kaprekar.txt", text);
  }

  render(): TemplateResult {
    const { widget } = this;
    const { t, shell, view, trace, playback } = widget;
    const row = trace.rows[view.step - 1];
    const isDone = view.step === view.length;
    const play = (): void => {
      widget.goTo(1);
      playback.isRunning = true;
    };
    const sum =
      row && `${abridged(row.descending, 20)} − ${abridged(row.ascending, 20)} = ${abridged(row.difference, 20)}`;
    const text = isDone ? endingOf(widget) : sum ? t.kaprekar.step(view.step, sum) : t.kaprekar.prompt;
    return html`
      ${numberEntry(widget, play)}
      ${this.worksheet.render({ value: view.working.value, row: row ?? {}, working: row && view.working, key: `${widget.serial} ${view.step}` })}
      ${shell.pace.part(1, () => trail(widget, view.step, (step) => shell.act(() => widget.goTo(step))))}
      ${statusLine(shell, { text, tone: isDone && view.ending === "constant" ? "good" : undefined })}
      ${playback.render(widget.timeline)}
      ${shell.pace.part(2, () => (isDone && view.ending === "cycle" ? cycleFigure(widget) : nothing))}
      <div class="tools">${folded(t.kaprekar.exportWork, this.exporter())}</div>
      ${numberSettings(widget)}`;
  }
}
