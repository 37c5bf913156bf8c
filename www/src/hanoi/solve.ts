import { html, type TemplateResult } from "lit-html";
import type { Format } from "../engine/core";
import { SLICE_MS } from "../engine/slices";
import { grouped } from "../messages/numbers";
import { button, field, figures, folded } from "../widget/controls";
import { exportFields, settingsPanel, statusLine } from "../widget/parts";
import { wholeIn } from "../widget/settings";
import { diskStepper, setupFields } from "./settings";
import type { HanoiWidget } from "./widget";

/** Twenty disks' worth. A longer solution is exported a stretch at a time. */
const MAX_EXPORT = 1n << 20n;
const STRETCH = 10_000n;
const PIECE = 500n;

export class SolveMode {
  private format: Format | undefined;

  constructor(private readonly widget: HanoiWidget) {}

  private *transcript(format: Format): Iterable<string> {
    const { widget } = this;
    const { step, length } = widget.view;
    const [first, end] = length <= MAX_EXPORT ? [0n, length] : [step, step + STRETCH];
    // A copy, so that play can go on while the pieces are written.
    const game = widget.restore(widget.save());
    while (game.think(SLICE_MS)) yield "";
    if (format === "csv" && first > 0n) yield game.transcript(0n, 0, format);
    for (let skip = first; skip < end; skip += PIECE) yield game.transcript(skip, Number(PIECE), format);
    game.free();
  }

  private exporter(): TemplateResult {
    const { t, shell, view } = this.widget;
    const format = this.format ?? t.hanoi.ownFormat;
    const choose = (chosen: Format): void => {
      this.format = chosen;
    };
    const text = (): Iterable<string> => this.transcript(format);
    return html`${exportFields(shell, t.hanoi.formats, format, choose, `hanoi.${format === "csv" ? "csv" : "txt"}`, text)}
      ${view.length > MAX_EXPORT ? html`<p class="muted">${t.hanoi.exportsStretch(STRETCH)}</p>` : ""}`;
  }

  render(): TemplateResult {
    const { widget } = this;
    const { t, shell, view, playback } = widget;
    const jump = (step: string | undefined): void =>
      playback.byHand(() => widget.goTo(wholeIn({ step: step ?? "0" }, "step")))();
    const jumper = field(t.fields.step, `${view.step}`, jump, { size: `${view.length}`.length + 1 });
    const restart =
      view.length > view.par ? button(t.restart, () => shell.act(() => widget.reset()), { icon: "restart" }) : "";
    const text = view.last ? t.hanoi.moved(view.last) : t.hanoi.solution(view);
    return html`
      <div class=${view.length > 99_999n ? "long" : ""}>${figures(
        [t.hanoi.moves, t.stepOf(view.step, view.length)],
        [t.hanoi.timeLeft, t.hanoi.duration(view.length - view.step)],
      )}</div>
      ${widget.board.render({ position: view.position, goal: view.setup.goal })}
      ${statusLine(shell, view.solved ? { text: t.hanoi.finished(grouped(view.step)), tone: "good" } : { text })}
      <div @focusin=${({ target }: Event) => (target as Element).matches("input:not([type])") && playback.byHand(() => {})()}>
        ${shell.pace.part(1, () => playback.render(widget.timeline, html`${jumper}${restart}`))}
      </div>
      ${shell.pace.part(2, () => html`<div class="tools">${folded(t.hanoi.exportMoves, this.exporter())}</div>${settingsPanel(shell, diskStepper(widget), setupFields(widget))}`)}`;
  }
}
