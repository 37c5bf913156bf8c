import lessons from "built:lessons";
import { html, type TemplateResult } from "lit-html";
import { nextTask } from "../engine/slices";
import { type AnyElement, bringIn } from "./puzzles";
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

function follow(article: HTMLElement, { id, state }: AnyElement): void {
  for (const listener of article.querySelectorAll<HTMLElement>(`[data-widget="${id}"]`)) {
    const { show, when } = listener.dataset;
    if (show) listener.textContent = `${valueIn(state, show)}`;
    if (!when || !holds(state, when)) continue;
    // Once only: the reader may fold it away again.
    listener.toggleAttribute("open", true);
    delete listener.dataset.when;
  }
}

function setFromProse(article: HTMLElement, clicked: Element): void {
  const { widget = "", set } = clicked.closest<HTMLElement>("button[data-widget]")?.dataset ?? {};
  const element = widget ? article.querySelector<AnyElement>(`#${widget}`) : null;
  for (const [name, value] of new URLSearchParams(set)) element?.setAttribute(name, value);
  element?.scrollIntoView({ block: "nearest" });
}

const widgetIn = (block: Element): AnyElement | null => block.querySelector(":scope.widget > *");

/** Prose and widgets drive each other, through the public attributes, `state` and events alone. */
export class LessonPage implements Page {
  private readonly article = document.createElement("article");
  private readonly started = new Set<AnyElement>();
  private readonly left = new AbortController();
  /** The blocks that have not come in yet. */
  private waiting: Element[] = [];

  constructor(
    private readonly site: Site,
    private readonly route: Route,
  ) {
    const { article } = this;
    article.addEventListener("click", ({ target }) => setFromProse(article, target as Element));
    article.addEventListener("puzzle-change", ({ target }) => {
      this.started.add(target as AnyElement);
      follow(article, target as AnyElement);
    });
    addEventListener("beforeprint", () => this.waiting.length && this.write(), { signal: this.left.signal });
  }

  leave(): void {
    this.left.abort();
    this.waiting = [];
  }

  /** Sets the article's language, and returns its blocks. Their widgets start once they are in the page. */
  private takeUpLanguage(): Element[] {
    this.article.lang = this.site.language;
    const template = document.createElement("template");
    template.innerHTML = lessons[`${this.route.puzzle}.${this.site.language}`] ?? "";
    return [...template.content.children];
  }

  private followAll(): void {
    for (const widget of this.started) follow(this.article, widget);
  }

  async arrive(): Promise<void> {
    const { article } = this;
    this.waiting = this.takeUpLanguage();
    await nextTask();
    for (let block = this.waiting.shift(); block; block = this.waiting.shift()) {
      article.append(block);
      this.followAll();
      const widget = widgetIn(block);
      if (widget) await bringIn(widget).then(nextTask);
    }
  }

  /** Widgets that are there already stay, with their games, and so does what is unfolded. */
  private write(): void {
    const { article } = this;
    const explanations = (): HTMLDetailsElement[] => [...article.querySelectorAll("details")];
    const before = explanations();
    this.waiting = [];
    for (const prose of article.querySelectorAll(":scope > :not(.widget)")) prose.remove();
    const kept = [...article.children];
    for (const block of this.takeUpLanguage()) {
      if (widgetIn(block) && kept.length) kept.shift();
      else article.insertBefore(block, kept[0] ?? null);
    }
    for (const [at, explanation] of explanations().entries()) explanation.open = before[at]?.open ?? false;
    this.followAll();
  }

  render(): TemplateResult {
    if (this.article.lang !== this.site.language) this.write();
    return html`${this.article}`;
  }
}
