import { html, nothing } from "lit-html";
import { button } from "./controls";
import { clamp } from "./draw";
import type { Shell } from "./shell";

/** Shows a long list a page at a time. A list of another length starts from its first page. */
export class Pager {
  private page = 0;
  private length = 0;

  constructor(
    private readonly shell: Shell,
    private readonly size: number,
  ) {}

  render<Item>(items: Item[], show: (page: Item[]) => unknown): unknown {
    const { shell, size } = this;
    const { t } = shell;
    const pages = Math.ceil(items.length / size);
    if (items.length !== this.length) [this.page, this.length] = [0, items.length];
    const turn = (by: number) => (): void => {
      this.page = clamp(this.page + by, 0, pages - 1);
      shell.update();
    };
    const controls = html`<div class="row">
      ${button(t.previousPage, turn(-1), { icon: "back", isBare: true, isOff: this.page === 0 })}
      <span role="status">${t.stepOf(this.page + 1, pages)}</span>
      ${button(t.nextPage, turn(1), { icon: "forward", isBare: true, isOff: this.page + 1 === pages })}
    </div>`;
    return html`${show(items.slice(this.page * size, (this.page + 1) * size))}${pages > 1 ? controls : nothing}`;
  }
}
