import { ownSource } from "../engine/self";
import { attributesOf, type Tag } from "./attributes";
import { Shell } from "./shell";
import type { WidgetClass } from "./widget";

const ARRIVE: unique symbol = Symbol.for("puzzle-lab:arrive");

/** Defines the public face of a widget. Defining it twice is harmless. */
export function define(tag: Tag, widgetClass: WidgetClass): void {
  if (customElements.get(tag)) return;
  class PuzzleElement extends HTMLElement {
    static observedAttributes: string[] = attributesOf(tag);
    readonly #shell: Shell = new Shell(this, tag, widgetClass);

    connectedCallback(): void {
      this.#shell.connect();
    }

    disconnectedCallback(): void {
      this.#shell.disconnect();
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      this.#shell.attributeChanged(name, before === after);
    }

    get ready(): Promise<void> {
      return Promise.resolve().then(() => this.#shell.drawNow());
    }

    get state(): object {
      return this.#shell.ask((widget) => widget.snapshot());
    }

    save(): string {
      return this.#shell.ask((widget) => widget.save());
    }

    load(record: unknown): void {
      this.#shell.command((widget) => widget.load(record));
    }

    goTo(step: unknown): void {
      this.#shell.command((widget) => widget.goTo(step));
    }

    reset(): void {
      this.#shell.command((widget) => widget.reset());
    }

    move(...values: unknown[]): void {
      this.#shell.command((widget) => widget.move(...values));
    }

    undo(): void {
      this.#shell.command((widget) => widget.undo());
    }

    redo(): void {
      this.#shell.command((widget) => widget.redo());
    }

    /** Not public. The site brings in a new page over frames. */
    [ARRIVE](): Promise<void> {
      return this.#shell.pace.arrive();
    }
  }
  // The site puts the script into the pages that it exports, and cannot fetch it from file://.
  Reflect.set(PuzzleElement, Symbol.for("puzzle-lab"), ownSource);
  customElements.define(tag, PuzzleElement);
}
