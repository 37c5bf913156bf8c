import { html, type TemplateResult } from "lit-html";
import type { Atlas, Census } from "../engine/core";
import { cycleIn, cycleLines } from "../engine/results";
import { grouped, percent } from "../messages/numbers";
import { range } from "../widget/draw";
import { Pager } from "../widget/pager";
import { seriesColour } from "../widget/palette";
import { abridged } from "./trail";
import type { KaprekarWidget } from "./widget";

const PAGE = 8;

export const totalOf = ({ base, digits }: Census): number => base ** digits;

/** One census's cycles, largest basin first, each with a bar to scale. Only those on show are read in full. */
export class Basins {
  readonly lines: string[];
  private readonly ranking: number[];
  private readonly pager: Pager;

  constructor(
    private readonly widget: KaprekarWidget,
    private readonly atlas: Atlas,
    private readonly choose: (number: string) => void,
  ) {
    this.lines = cycleLines(atlas);
    const sizes = Float64Array.from(this.lines, Number.parseFloat);
    this.ranking = range(sizes.length).sort((one, other) => (sizes[other] ?? 0) - (sizes[one] ?? 0));
    this.pager = new Pager(widget.shell, PAGE);
  }

  render(): TemplateResult {
    const { t, trace } = this.widget;
    const item = (index: number): TemplateResult => {
      const { members, basin } = cycleIn(this.lines[index] ?? "");
      const [first = ""] = members;
      const share = Number(basin) / totalOf(this.atlas.census);
      return html`<li><button type="button" aria-pressed=${trace.cycle[0] === first} @click=${() => this.choose(first)}>
        <span><b>${abridged(first, 22)}</b> <span class="muted">${members.length > 1 ? t.kaprekar.cycleOf(members.length) : t.kaprekar.constant}</span></span>
        <span>${percent(share)}</span>
        <i class="key" .style=${`width:max(2px,${100 * share}%);--light:${seriesColour(index, false)};--dark:${seriesColour(index, true)}`}></i>
        <small class="muted">${t.kaprekar.numberCount(grouped(BigInt(basin)))}</small>
      </button></li>`;
    };
    return html`<div class="stack"><p class="heading">${t.kaprekar.basins}</p>
      ${this.pager.render(this.ranking, (page) => html`<ol class="basins">${page.map(item)}</ol>`)}</div>`;
  }
}
