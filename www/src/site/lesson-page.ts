import lessons from "built:lessons";
import { html, type TemplateResult } from "lit-html";
import type { AnyElement } from "./puzzles";
import type { Route } from "./route";
import type { Page, Site } from "./site";

const valueIn = (state: object, path: string): unknown =>
  path.split(".").reduce((value, key) => Reflect.get(Object(value), key), state);

/** `solved`, `step>=3` or `number=0378`. */
function holds(state: object, condition: string): boolean {
  const [path = "", sign, wanted] = condition.split(/(>=|=)/);
  const value = valueIn(state, path);
  return sign === ">=" ? Number(value) >= Number(wanted) : sign ? `${value}` === wanted : Boolean(value);
}

/** Lets prose and widgets drive each other, through the public attributes, `state` and events alone. */
function bringToLife(article: HTMLElement): void {
  article.addEventListener("click", ({ target }) => {
    const { widget = "", set } = (target as Element).closest<HTMLElement>("button[data-widget]")?.dataset ?? {};
    const element = widget ? article.querySelector<AnyElement>(`#${widget}`) : null;
    for (const [name, value] of new URLSearchParams(set)) element?.setAttribute(name, value);
    element?.scrollIntoView({ block: "nearest" });
  });
  article.addEventListener("puzzle-change", ({ target }) => {
    const { id, state } = target as AnyElement;
    for (const listener of article.querySelectorAll<HTMLElement>(`[data-widget="${id}"]`)) {
      const { show, when } = listener.dataset;
      if (show) listener.textContent = `${valueIn(state, show)}`;
      if (!when || !holds(state, when)) continue;
      // Once only: the reader may fold it away again.
      listener.toggleAttribute("open", true);
      delete listener.dataset.when;
    }
  });
}

export class LessonPage implements Page {
  private article: HTMLElement | undefined;

  constructor(
    private readonly site: Site,
    private readonly route: Route,
  ) {}

  render(): TemplateResult {
    const { language } = this.site;
    if (this.article?.lang !== language) {
      this.article = Object.assign(document.createElement("article"), {
        lang: language,
        innerHTML: lessons[`${this.route.puzzle}.${language}`],
      });
      bringToLife(this.article);
    }
    return html`${this.article}`;
  }
}
