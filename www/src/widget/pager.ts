import { html, nothing } from "lit-html";
import { button } from "./controls";
import type { Shell } from "./shell";

/** Shows a long list a page at a time. */
export class Pager {
  page = 0;

  constructor(
    private readonly shell: Shell,
    private readonly size: number,
  ) {}

  render<Item>(items: Item[], show: (page: Item[]) => unknown): unknown {
    const { shell, size } = this;
    const { t } = shell;
    const pages = Math.ceil(items.length / size);
    if (this.page >= pages) this.page = 0;
    const turn = (by: number) => (): void => {
      this.page += by;
      shell.pace.begin(0);
      shell.update();
    };
    const controls = html`<div class="row tools">
      ${button(t.previousPage, turn(-1), { icon: "back", isBare: true, isOff: this.page === 0 })}
      <span role="status">${t.stepOf(this.page + 1, pages)}</span>
      ${button(t.nextPage, turn(1), { icon: "forward", isBare: true, isOff: this.page + 1 === pages })}
    </div>`;
    return html`${show(items.slice(this.page * size, (this.page + 1) * size))}${pages > 1 ? controls : nothing}`;
  }
}
