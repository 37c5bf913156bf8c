import { html, nothing, type TemplateResult } from "lit-html";
import { decodeText } from "../engine/decode";
import { isProblem } from "../engine/problem";
import { button, filePicker } from "../widget/controls";
import { copyText, download, readFile } from "../widget/files";
import { drawn } from "../widget/icons";
import { inlineScript } from "./inline-script";
import type { SiteMessages } from "./messages";
import { boardPicture } from "./picture";
import { type AnyElement, type Puzzle, TAGS } from "./puzzles";
import { hashOf } from "./route";
import type { Site } from "./site";

/** Chat programs and servers cut longer addresses short. */
const MAX_LINK = 8000;
const MAX_MEGABYTES = 16;
const SHARE = "M12 15V4m-4 4 4-4 4 4M5 13v7h14v-7";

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

export class Share {
  private isOpen = false;
  private outcome: { text(t: SiteMessages): string; copy?: string } | undefined;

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

  private iframe(): string | undefined {
    const query = `${new URLSearchParams({ puzzle: this.puzzle, ...this.attributes })}`.replaceAll("&", "&amp;");
    const title = this.site.t.puzzles[TAGS[this.puzzle]];
    return query.length <= MAX_LINK
      ? `<iframe src="${this.address("embed.html")}?${query}" title="${title}" width="100%" height="620" frameborder="0"></iframe>`
      : undefined;
  }

  private page(): string {
    const source: string = Reflect.get(this.element.constructor, Symbol.for("puzzle-lab"))();
    return `<!doctype html>
<html lang="${this.site.language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>${this.site.t.puzzles[TAGS[this.puzzle]]}</title>
<!-- Puzzle Lab, MIT licence. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause, and Rust crates under MIT terms. -->
${inlineScript(source)}
<main style="max-width:920px;margin:auto">${this.tag({ controls: "full" })}</main></html>\n`;
  }

  private report(outcome: Share["outcome"]): void {
    this.outcome = outcome;
    this.site.update();
  }

  private async copy(copy: string | undefined): Promise<void> {
    if (copy === undefined) return this.report({ text: (t) => t.tooLongForLink });
    const isCopied = await copyText(copy);
    const isLocal = location.protocol === "file:";
    this.report({ copy, text: (t) => `${isCopied ? t.copied : t.copyByHand} ${isLocal ? t.localAddress : ""}` });
  }

  private async open(file: File | undefined): Promise<void> {
    const bytes = file && (await readFile(file, MAX_MEGABYTES));
    if (!bytes) return;
    try {
      if (isProblem(bytes)) return this.report({ text: (t) => t.notAGameFile });
      this.element.load(decodeText(bytes));
      this.report({ text: (t) => t.opened });
    } catch (error) {
      this.report({ text: () => (error as Error).message });
    }
  }

  private async savePicture(): Promise<void> {
    const picture = await boardPicture(this.element);
    if (picture) download(`${this.puzzle}.png`, picture);
    else this.report({ text: (t) => t.noPicture });
  }

  button(): TemplateResult {
    const toggle = (): void => {
      this.isOpen = !this.isOpen;
      this.report(undefined);
      document.querySelector(".share")?.scrollIntoView({ block: "nearest" });
    };
    return html`<button type="button" class="button quiet" aria-expanded=${this.isOpen} @click=${toggle}>${drawn(SHARE)}${this.site.t.share}</button>`;
  }

  render(): TemplateResult | typeof nothing {
    const { puzzle, element, outcome } = this;
    const { t } = this.site;
    if (!this.isOpen) return nothing;
    return html`<section class="share" aria-label=${t.share}>
      <div class="choices">
        ${button(t.copyLink, () => this.copy(linkTo(puzzle, element)), { icon: "copy" })}
        ${button(t.copyTag, () => this.copy(`<script src="${this.address("puzzle-lab.js")}"></script>\n${this.tag()}`), { icon: "copy" })}
        ${button(t.copyIframe, () => this.copy(this.iframe()), { icon: "copy" })}
        ${button(t.savePicture, () => this.savePicture(), { icon: "download" })}
        ${button(t.savePage, () => download(`${puzzle}.html`, this.page()), { icon: "download" })}
        ${button(t.saveGame, () => download(`${puzzle}-game.txt`, `${element.save()}\n`), { icon: "download" })}
        ${filePicker(t.openGame, ".txt,text/plain", ([file]) => this.open(file))}
      </div>
      <p role="status">${outcome?.text(t)}</p>
      ${outcome?.copy && outcome.copy.length < 50_000 ? html`<textarea readonly rows="3" aria-label=${t.copiedText} .value=${outcome.copy}></textarea>` : nothing}
    </section>`;
  }
}
