import { html, nothing, type TemplateResult } from "lit-html";
import { decodeText } from "../engine/decode";
import { explain, isProblem } from "../engine/problem";
import { button, filePicker } from "../widget/controls";
import { copyText, download, readFile } from "../widget/files";
import { drawn } from "../widget/icons";
import type { SiteMessages } from "./messages";
import { boardPicture } from "./picture";
import type { AnyElement, Puzzle } from "./puzzles";
import type { Site } from "./site";
import { linkTo, MAX_LINK, Snippets } from "./snippets";

const MAX_MEGABYTES = 16;
const SHARE = "M12 15V4m-4 4 4-4 4 4M5 13v7h14v-7";

export class Share {
  private isOpen = false;
  private outcome: { text(t: SiteMessages): string; copy?: string } | undefined;

  constructor(
    private readonly site: Site,
    private readonly puzzle: Puzzle,
    private readonly element: AnyElement,
  ) {}

  private report(outcome: Share["outcome"]): void {
    this.outcome = outcome;
    this.site.update();
  }

  private async copy(copy: string | undefined): Promise<void> {
    if (copy === undefined) return this.report({ text: (t) => t.tooLongForLink(MAX_LINK) });
    const isCopied = await copyText(copy);
    const isLocal = location.protocol === "file:";
    this.report({ copy, text: (t) => `${isCopied ? t.copied : t.copyByHand} ${isLocal ? t.localAddress : ""}` });
  }

  private async open(file: File | undefined): Promise<void> {
    const bytes = file && (await readFile(file, MAX_MEGABYTES));
    if (!bytes) return;
    try {
      if (isProblem(bytes)) return this.report({ text: (t) => explain(bytes, t.fileProblems) });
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
    const snippets = new Snippets(this.site, puzzle, element);
    return html`<section class="share" aria-label=${t.share}>
      <div class="choices">
        ${button(t.copyLink, () => this.copy(linkTo(puzzle, element)), { icon: "copy" })}
        ${button(t.copyTag, () => this.copy(snippets.script()), { icon: "copy" })}
        ${button(t.copyIframe, () => this.copy(snippets.iframe()), { icon: "copy" })}
        ${button(t.savePicture, () => this.savePicture(), { icon: "download" })}
        ${button(t.savePage, () => download(`${puzzle}.html`, snippets.page()), { icon: "download" })}
        ${button(t.saveGame, () => download(`${puzzle}-game.txt`, `${element.save()}\n`), { icon: "download" })}
        ${filePicker(t.openGame, ".txt,text/plain", ([file]) => this.open(file))}
      </div>
      <p role="status">${outcome?.text(t)}</p>
      ${outcome?.copy && outcome.copy.length < 50_000 ? html`<textarea readonly rows="3" aria-label=${t.copiedText} .value=${outcome.copy}></textarea>` : nothing}
    </section>`;
  }
}
