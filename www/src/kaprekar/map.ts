import { html, nothing, type TemplateResult } from "lit-html";
import { type Atlas, type Census, kaprekarCensusLimit } from "../engine/core";
import { refuse } from "../engine/problem";
import { grouped, percent } from "../messages/numbers";
import { Chart } from "../widget/chart";
import { button, figures } from "../widget/controls";
import { statusLine, toolbar } from "../widget/parts";
import { countIn, type Settings, wholeIn } from "../widget/settings";
import type { Timer } from "../widget/timers";
import { Work } from "../widget/work";
import { Basins, totalOf } from "./basins";
import { censusExports } from "./census-exports";
import { drawNumber, sizeFields } from "./entry";
import { HeatMap } from "./heat";
import { endingOf } from "./trace";
import { trail } from "./trail";
import type { KaprekarWidget } from "./widget";

function checkSize(digits: bigint, base: number): void {
  const largest = kaprekarCensusLimit(base);
  if (digits > largest) refuse({ code: "census-too-large", base, largest });
}

export class MapMode {
  readonly work: Work;
  /** The size in view, and whether its census has been tried. One that was cancelled waits for the reader. */
  private size = "";
  private isTried = false;
  private result: [Atlas, Basins] | undefined;
  private readonly heatMap: HeatMap;
  private readonly chart: Chart;

  constructor(private readonly widget: KaprekarWidget) {
    this.work = new Work(widget.shell);
    this.heatMap = new HeatMap(widget, this.choose);
    this.chart = new Chart(widget.shell);
  }

  private readonly choose = (number: string): void =>
    this.widget.shell.act(() => this.widget.configure({ number, zeros: "keep" }));

  refresh(): void {
    const { number, base } = this.widget.view;
    checkSize(BigInt(number.length), base);
    const size = `${number.length} ${base}`;
    if (size === this.size) return;
    this.work.cancel();
    [this.size, this.isTried, this.result] = [size, false, undefined];
  }

  /** Through a timer, so that a map that is off screen counts nothing. */
  timers(): Timer[] {
    return this.isTried ? [] : [{ key: "census", delay: 0, run: () => this.count() }];
  }

  private count(): void {
    const { view, shell } = this.widget;
    this.isTried = true;
    this.work.start({ name: "census", options: { digits: view.number.length, base: view.base } }, (atlas) => {
      this.result = [atlas, new Basins(this.widget, atlas, this.choose)];
    });
    shell.update();
  }

  private resize(changes: Settings): void {
    const settings = { ...this.widget.describe(), ...changes };
    checkSize(wholeIn(settings, "digits") ?? 0n, countIn(settings, "base", 2, 36) ?? 10);
    drawNumber(this.widget, { ...changes, zeros: "keep" });
  }

  private histogram(census: Census): TemplateResult {
    const { t } = this.widget;
    const share = (count: string): number => Number(count) / totalOf(census);
    return this.chart.render({
      title: t.kaprekar.histogram,
      xLabel: t.kaprekar.steps,
      yLabel: t.kaprekar.shareOfNumbers,
      series: [
        {
          name: t.kaprekar.steps,
          kind: "bars",
          points: census.stepsHistogram.map((count, x) => ({ x, y: 100 * share(count) })),
        },
      ],
      heads: [t.kaprekar.steps, t.kaprekar.numbers, "%"],
      rows: () => census.stepsHistogram.map((count, steps) => [steps, grouped(BigInt(count)), percent(share(count))]),
    });
  }

  private results(atlas: Atlas, basins: Basins): TemplateResult {
    const { widget } = this;
    const { census, heat } = atlas;
    const { t, shell, view } = widget;
    const histogram = shell.pace.part(3, () => this.histogram(census));
    const total = totalOf(census) < 1e9 ? grouped(totalOf(census)) : html`${census.base}<sup>${census.digits}</sup>`;
    const toZero = grouped(BigInt(census.repdigits) + BigInt(census.othersToZero));
    return html`
      ${figures([t.kaprekar.numbers, total], [t.kaprekar.cycles, grouped(basins.lines.length)], [t.kaprekar.mostSteps, census.stepsHistogram.length - 1], [t.kaprekar.toZero, toZero])}
      <div class="columns">
        ${heat ? shell.pace.part(1, () => this.heatMap.render(census, heat, basins.lines.length)) : nothing}
        <div class="stack">${shell.pace.part(2, () => basins.render())}${heat ? histogram : nothing}</div>
        ${heat ? nothing : histogram}
      </div>
      ${shell.pace.part(4, () => html`<div class="panel stack">${trail(widget, view.length)}${statusLine(shell, { text: endingOf(widget) })}</div>${censusExports(atlas)}`)}`;
  }

  render(): TemplateResult {
    const { widget, result } = this;
    const { t, shell, view } = widget;
    const waiting =
      this.work.isRunning || !this.isTried
        ? this.work.render(t.kaprekar.counting)
        : toolbar(button(t.kaprekar.count, () => shell.act(() => this.count()), { isPrimary: true }));
    return html`
      ${toolbar(sizeFields(widget, kaprekarCensusLimit(view.base), (changes) => shell.act(() => this.resize(changes))))}
      ${result ? this.results(...result) : html`<div class="panel waiting">${waiting}</div>`}`;
  }
}
