import { html, nothing, type TemplateResult } from "lit-html";
import { inSlices } from "../engine/slices";
import { button, entries, folded, select } from "./controls";
import { copyText, download } from "./files";
import { icon } from "./icons";
import type { Shell } from "./shell";
import type { Widget } from "./widget";

/** A text, written only when it is asked for, in pieces that are each quick. */
type Pieces = () => Iterable<string>;

export interface Status {
  text: string;
  tone?: "good" | "bad";
  actions?: unknown;
}

/** The one line that says what to do, or what has just happened. */
export function statusLine({ note, t }: Pick<Shell, "note" | "t">, usual: Status): TemplateResult {
  const { text, tone, actions } = note ? { text: note.text(t), tone: note.tone, actions: nothing } : usual;
  return html`<div class="status ${tone ?? ""}" part="status">
    <p role="status">${tone ? icon(tone === "good" ? "tick" : "close") : nothing}<span>${text.replace(/([。！？]) +/g, "$1").trim()}</span></p>
    ${actions && actions !== nothing ? html`<div class="row tools">${actions}</div>` : nothing}
  </div>`;
}

export const toolbar = (...tools: unknown[]): TemplateResult =>
  html`<div class="row tools" part="controls">${tools}</div>`;

export function undoRedo(widget: Widget, canUndo: boolean, canRedo: boolean): TemplateResult {
  const { t, shell } = widget;
  return html`${button(t.undo, () => shell.act(() => widget.undo()), { icon: "undo", isBare: true, isOff: !canUndo })}
  ${button(t.redo, () => shell.act(() => widget.redo()), { icon: "redo", isBare: true, isOff: !canRedo })}`;
}

export function settingsPanel({ t, controls }: Shell, ...fields: unknown[]): TemplateResult | typeof nothing {
  return controls === "full"
    ? html`<div class="tools" part="settings">${folded(t.settings, html`<div class="fields">${fields}</div>`)}</div>`
    : nothing;
}

function copyButton(shell: Shell, text: Pieces): TemplateResult {
  const copy = async (): Promise<void> => {
    const isCopied = await copyText((await inSlices(text())).join(""));
    shell.note = isCopied ? { text: (t) => t.copied, tone: "good" } : { text: (t) => t.notCopied, tone: "bad" };
    shell.update();
  };
  return button(shell.t.copy, copy, { icon: "copy" });
}

export function downloadButton(label: string, name: string, text: Pieces): TemplateResult {
  return button(label, async () => download(name, ...(await inSlices(text()))), { icon: "download" });
}

/** A choice of format, with Copy and Download. */
export function exportFields<Format extends string>(
  shell: Shell,
  formats: Record<Format, string>,
  format: Format,
  choose: (format: Format) => void,
  fileName: string,
  text: Pieces,
): TemplateResult {
  const { t } = shell;
  const chosen = (format: Format): void => {
    choose(format);
    shell.update();
  };
  return html`<div class="fields">${select(t.format, entries(formats), format, chosen)}${copyButton(shell, text)}${downloadButton(t.download, fileName, text)}</div>`;
}
