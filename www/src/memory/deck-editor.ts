import { html, nothing, type TemplateResult } from "lit-html";
import type { Pair } from "../engine/core";
import { type DeckReading, readDeck } from "../engine/deck";
import { decodeText } from "../engine/decode";
import { explain, isProblem, type Problem, problemOf } from "../engine/problem";
import { button, checkbox, filePicker, table, typedIn } from "../widget/controls";
import { readFile } from "../widget/files";
import { Pager } from "../widget/pager";
import { type Picture, readPicture, withPreview } from "./pictures";
import { MAX_PAIRS, type MemoryWidget } from "./widget";

const MAX_MEGABYTES = 2;
const ROWS_A_PAGE = 10;
/** A longer deck is drawn from, a comfortable board at a time. */
const USUAL_PAIRS = 18;
const EMPTY: DeckReading & { text: string } = { text: "", pairs: [], skipped: [] };

export class DeckEditor {
  private text = "";
  private reading = EMPTY;
  /** Shown beside the text, where the reader is looking. */
  private problem: Problem | undefined;
  private pictures: Picture[] = [];
  private matchesWords = false;
  private takenUp = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly pager: Pager;

  constructor(private readonly widget: MemoryWidget) {
    this.pager = new Pager(widget.shell, ROWS_A_PAGE);
  }

  private edit(change: () => void): void {
    this.problem = problemOf(change);
    this.widget.shell.update();
  }

  private read(text: string): void {
    this.text = text;
    if (text === this.reading.text) return;
    this.reading = EMPTY;
    if (text.trim()) this.reading = { ...readDeck(text), text };
  }

  /** Inserted text can come with an event for each line, so it is read once they have all come. */
  private typed(event: Event): void {
    this.text = typedIn(event);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.edit(() => this.read(this.text)));
  }

  /** An empty editor takes up the deck in play, so that one from a link or an earlier visit can be mended. */
  private takeUp(): void {
    const { faces, serial } = this.widget;
    if (this.takenUp === serial || this.text || this.pictures.length) return;
    this.takenUp = serial;
    const cell = (text: string): string => (/^["#]|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    const words = faces.deck.filter(({ picture }) => !picture?.length);
    this.problem = problemOf(() => this.read(words.map(({ texts }) => texts.map(cell).join("\t")).join("\n")));
    for (const { texts, picture, isPictureOnBoth } of faces.deck) {
      if (!picture?.length) continue;
      this.pictures.push(withPreview(texts[0], picture));
      this.matchesWords = !isPictureOnBoth;
    }
  }

  private async open(file: File | undefined): Promise<void> {
    const bytes = file && (await readFile(file, MAX_MEGABYTES));
    this.edit(() => {
      if (isProblem(bytes)) throw bytes;
      if (!bytes) return;
      const { text, reading } = this;
      const problem = problemOf(() => this.read(decodeText(bytes)));
      // A deck with a slip is shown, to be mended. A file of another kind must not replace what was typed.
      if (problem?.code === "not-text" || problem?.code === "too-long") [this.text, this.reading] = [text, reading];
      if (problem) throw problem;
    });
  }

  private async addPictures(files: File[]): Promise<void> {
    let problem: Problem | undefined;
    for (const file of files) {
      const picture =
        this.pictures.length < MAX_PAIRS
          ? await readPicture(file)
          : ({ code: "too-long", field: this.widget.t.fields.pictures, limit: MAX_PAIRS } as const);
      if (isProblem(picture)) problem = picture;
      else this.pictures.push(picture);
      this.widget.shell.update();
    }
    this.edit(() => {
      if (problem) throw problem;
    });
  }

  private play(): void {
    this.read(this.text);
    // Pictures come first, so that a line number in a message is the picture's place in its list.
    const deck: Pair[] = [
      ...this.pictures.map(
        ({ description, bytes }): Pair => ({
          texts: [description.trim(), description.trim()],
          picture: bytes,
          isPictureOnBoth: !this.matchesWords,
        }),
      ),
      ...this.reading.pairs.map((texts) => ({ texts })),
    ];
    this.widget.configure({ pairs: `${Math.max(2, Math.min(deck.length, USUAL_PAIRS))}` }, deck);
    this.widget.shell.pace.begin();
    this.widget.shell.frame.root.querySelector<HTMLElement>("[part=card]")?.focus();
  }

  private pictureList(): TemplateResult {
    const { t } = this.widget;
    const item = (picture: Picture, at: number): TemplateResult => {
      const describe = (event: Event): void => {
        picture.description = typedIn(event);
      };
      return html`<li class="row"><span class="thumbnail">${picture.preview}</span>
        <input aria-label=${t.memory.describe(at)} size="14" .value=${picture.description} @input=${describe} />
        ${button(t.memory.removePicture(at), () => this.edit(() => this.pictures.splice(at, 1)), { icon: "close", isBare: true })}</li>`;
    };
    const setMatching = (isOn: boolean): void =>
      this.edit(() => {
        this.matchesWords = isOn;
      });
    return html`<p class="muted">${t.memory.picturesNote}</p><ol class="fields pictures">${this.pictures.map(item)}</ol>
      ${checkbox(t.memory.matchWords, this.matchesWords, setMatching)}`;
  }

  render(): TemplateResult {
    this.takeUp();
    const { widget, problem, pictures } = this;
    const { t, shell, faces } = widget;
    const { pairs, skipped } = this.reading;
    const preview = (page: string[][]): TemplateResult =>
      html`<div class="preview">${table(t.fields.deck, t.memory.deckHeads, page)}</div>`;
    const play = (): void => shell.act(() => this.edit(() => this.play()));
    return html`
      <label class="field"><span>${t.memory.deckHelp}</span>
        <textarea rows="5" spellcheck="false" placeholder=${t.memory.deckSample} .value=${this.text} @input=${(event: Event) => this.typed(event)}></textarea></label>
      <div class="fields">
        ${filePicker(t.openFile, "", ([file]) => this.open(file))}
        ${filePicker(t.memory.addPictures, "image/*", (files) => this.addPictures(files), true)}
      </div>
      ${problem ? html`<p class="alert" role="alert">${explain(problem, t.problems)}</p>` : nothing}
      ${pictures.length ? this.pictureList() : nothing}
      ${pairs.length ? html`<p class="muted">${t.memory.deckSummary(pairs.length, USUAL_PAIRS, skipped)}</p>${this.pager.render(pairs, preview)}` : nothing}
      <div class="fields">
        ${button(t.memory.playDeck, play, { isPrimary: true, isOff: !pairs.length && !pictures.length })}
        ${faces.deck.length ? button(t.memory.useShapes, () => shell.act(() => widget.configure({}, []))) : nothing}
      </div>`;
  }
}
