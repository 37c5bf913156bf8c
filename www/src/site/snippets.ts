import { inlineScript } from "./inline-script";
import { type AnyElement, type Puzzle, TAGS } from "./puzzles";
import { hashOf } from "./route";
import type { Site } from "./site";

/** Chat programs and servers cut longer addresses short. */
export const MAX_LINK = 8000;

/** What a record leaves out. Like the record, every value is plain letters and digits, and needs no escaping. */
function viewOf({ state }: AnyElement): Record<string, string> {
  return {
    ...("depth" in state && { depth: `${state.depth}` }),
    ...("coach" in state && state.coach && { coach: "true" }),
  };
}

export function linkTo(puzzle: Puzzle, element: AnyElement): string | undefined {
  const query = new URLSearchParams({ game: element.save(), ...viewOf(element) });
  const link = new URL(`${hashOf(puzzle, element.state.mode)}?${query}`, location.href).href;
  return link.length <= MAX_LINK ? link : undefined;
}

/** HTML that shows a game as it stands. */
export class Snippets {
  constructor(
    private readonly site: Site,
    private readonly puzzle: Puzzle,
    private readonly element: AnyElement,
  ) {}

  private get attributes(): Record<string, string> {
    return {
      mode: this.element.state.mode,
      lang: this.site.language,
      ...viewOf(this.element),
      record: this.element.save(),
    };
  }

  private tag(extra: Record<string, string> = {}): string {
    const attributes = Object.entries({ ...extra, ...this.attributes }).map(([name, value]) => ` ${name}="${value}"`);
    return `<${TAGS[this.puzzle]}${attributes.join("")}></${TAGS[this.puzzle]}>`;
  }

  /** A copy on this device has no address that anyone else could use. */
  private address(file: string): string {
    return location.protocol === "file:" || !document.querySelector("script[src]")
      ? file
      : new URL(file, location.href).href.replaceAll("&", "&amp;");
  }

  script(): string {
    return `<script src="${this.address("puzzle-lab.js")}"></script>\n${this.tag()}`;
  }

  iframe(): string | undefined {
    const query = `${new URLSearchParams({ puzzle: this.puzzle, ...this.attributes })}`.replaceAll("&", "&amp;");
    const title = this.site.t.puzzles[TAGS[this.puzzle]];
    return query.length <= MAX_LINK
      ? `<iframe src="${this.address("embed.html")}?${query}" title="${title}" width="100%" height="620" frameborder="0"></iframe>`
      : undefined;
  }

  page(): string {
    const source: string = Reflect.get(this.element.constructor, Symbol.for("puzzle-lab"))();
    return `<!doctype html>
<html lang="${this.site.language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>${this.site.t.puzzles[TAGS[this.puzzle]]}</title>
<!-- Puzzle Lab, MIT licence. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause, and Rust crates under MIT terms. -->
${inlineScript(source)}
<main style="max-width:920px;margin:auto">${this.tag({ controls: "full" })}</main></html>\n`;
  }
}
