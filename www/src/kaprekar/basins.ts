import { html, nothing, type TemplateResult } from "lit-html";
import type { Census, Cycle } from "../engine/core";
import { grouped, percent } from "../messages/numbers";
import { button } from "../widget/controls";
import { seriesColour } from "../widget/palette";
import { abridged } from "./trail";
import type { KaprekarWidget } from "./widget";

const PAGE = 8;

export const totalOf = ({ base, digits }: Census): number => base ** digits;

/** The cycles, largest basin first, each with a bar to scale. */
export class Basins {
  private page = 0;
  private sorted: { census: Census; cycles: (Cycle & { index: number })[] } | undefined;

  constructor(
    private readonly widget: KaprekarWidget,
    private readonly choose: (number: string) => void,
  ) {}

  render(census: Census): TemplateResult {
    const { t, shell, trace } = this.widget;
    if (this.sorted?.census !== census) {
      const cycles = census.cycles.map((cycle, index) => ({ ...cycle, index, size: Number(cycle.basin) }));
      this.sorted = { census, cycles: cycles.sort((one, other) => other.size - one.size) };
      this.page = 0;
    }
    const { cycles } = this.sorted;
    const pages = Math.ceil(cycles.length / PAGE);
    const turn = (by: number) => (): void => {
      this.page += by;
      shell.update();
    };
    const item = ({ members, basin, index }: Cycle & { index: number }): TemplateResult => {
      const [first = ""] = members;
      const share = Number(basin) / totalOf(census);
      return html`<li><button type="button" aria-pressed=${trace.cycle[0] === first} @click=${() => this.choose(first)}>
        <span><b>${abridged(first, 22)}</b> <span class="muted">${members.length > 1 ? t.kaprekar.cycleOf(members.length) : t.kaprekar.constant}</span></span>
        <span>${percent(share)}</span>
        <i class="key" .style=${`width:max(2px,${100 * share}%);--light:${seriesColour(index, false)};--dark:${seriesColour(index, true)}`}></i>
        <small class="muted">${t.kaprekar.numberCount(grouped(BigInt(basin)))}</small>
      </button></li>`;
    };
    const pager = html`<div class="row tools">
      ${button(t.kaprekar.previousPage, turn(-1), { icon: "back", isBare: true, isOff: this.page === 0 })}
      <span role="status">${t.stepOf(this.page + 1, pages)}</span>
      ${button(t.kaprekar.nextPage, turn(1), { icon: "forward", isBare: true, isOff: this.page + 1 === pages })}
    </div>`;
    return html`<div class="stack"><p class="heading">${t.kaprekar.basins}</p>
      <ol class="basins">${cycles.slice(this.page * PAGE, (this.page + 1) * PAGE).map(item)}</ol>${pages > 1 ? pager : nothing}</div>`;
  }
}
