import { html, type TemplateResult } from "lit-html";
import type { Plan } from "../engine/core";
import { scroller } from "../widget/controls";
import { range } from "../widget/draw";
import { Pager } from "../widget/pager";
import { downloadButton, toolbar } from "../widget/parts";
import type { Shell } from "../widget/shell";
import { plansCsv } from "./lab-csv";

const ROWS = 12;
const COLUMNS = 17;
const ROWS_A_PART = 4;

/** The best moves with the most pairs left, a page of columns at a time. The CSV has the whole table. */
export class PlanTable {
  private readonly pager: Pager;

  constructor(private readonly shell: Shell) {
    this.pager = new Pager(shell, COLUMNS);
  }

  render(plans: Plan[][]): TemplateResult {
    const { t, pace } = this.shell;
    const first = Math.max(0, plans.length - ROWS);
    const cell = (plan: Plan | undefined): unknown => plan && html`<td class=${plan}>${t.memory.planMarks[plan]}</td>`;
    const page = (columns: number[]): TemplateResult => {
      const row = (row: Plan[], at: number): unknown =>
        pace.part(
          Math.floor(at / ROWS_A_PART),
          () => html`<tr><th scope="row">${first + at + 1}</th>${columns.map((known) => cell(row[known]))}</tr>`,
        );
      return scroller(
        t.memory.experiments.plans,
        html`<table class="plans"><thead><tr><th scope="col">n \\ k</th>${columns.map((known) => html`<th scope="col">${known}</th>`)}</tr></thead>
          <tbody>${plans.slice(first).map(row)}</tbody></table>`,
      );
    };
    return html`${this.pager.render(range(plans.length + 1), page)}${toolbar(downloadButton("CSV", "memory-best-moves.csv", () => plansCsv(plans)))}`;
  }
}
