import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Row, Working } from "../engine/core";
import type { Messages } from "../messages";
import { scroller } from "../widget/controls";

/** Longer numbers are plain text, a thousand tiles being neither legible nor quick. */
export const MAX_TILES = 40;

interface Sheet {
  value: string;
  /** Rows that are still to come are left out, and show as empty places. */
  row: Partial<Row>;
  /** With it, digits slide into order and borrows are marked. */
  working?: Working;
  /** The row that the reader is filling in. */
  active?: keyof Row;
  /** Changes whenever the motion should play again. */
  key: string;
  speed: number;
}

export function worksheet(t: Messages, { value, row, working, active, key, speed }: Sheet): TemplateResult {
  const width = value.length;
  const tiles = (digits: string, style: (column: number) => string, mark: (column: number) => unknown): unknown =>
    width > MAX_TILES
      ? digits
      : [...digits].map(
          (digit, column) =>
            html`<i class=${digit === " " ? "empty" : ""} .style=${style(column)}>${digit}${mark(column)}</i>`,
        );
  const line = (
    name: keyof Row | "value",
    sign: string,
    digits = "",
    style = (_: number): string => "",
    mark = (_: number): unknown => nothing,
  ): TemplateResult =>
    html`<div class="line ${name} ${name === active ? "active" : ""}" role="img" aria-label="${t.kaprekar.lines[name]}: ${digits || t.kaprekar.blank}">
      <span class="name">${t.kaprekar.lines[name]}</span><span class="sign">${sign}</span>
      <span class="digits">${tiles(name === active ? digits.padEnd(width) : digits.padStart(width), style, mark)}</span>
    </div>`;
  const borrows = new Set(working?.borrows);
  const borrowMarks = (column: number): unknown =>
    html`${borrows.has(column) ? html`<sup>1</sup>` : nothing}${borrows.has(column + 1) ? html`<small>−1</small>` : nothing}`;
  const sheet = html`<div class="sheet ${working ? "moving" : ""} ${width > MAX_TILES ? "plain" : ""}" .style=${`--width:${width};--pace:${1 / speed}s`}>
    ${line("value", "", value)}
    ${line("descending", "", row.descending, (column) => `--from:${(working?.order[column] ?? column) - column}`, borrowMarks)}
    ${line("ascending", "−", row.ascending, (column) => `--from:${width - 1 - 2 * column}`)}
    ${line("difference", "=", row.difference, (column) => `--turn:${(width - 1 - column) / width}`)}
  </div>`;
  return html`<div class="board" part="board">${width > 5 ? scroller(t.kaprekar.working, keyed(key, sheet)) : keyed(key, sheet)}</div>`;
}
