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
const ROWS_A_PART = 3;

/** Values of n, the pairs left, and of k, the cards known. */
type Block = [rows: number[], columns: number[]];

const between = (first: number, last: number): number[] => range(last + 1 - first).map((at) => first + at);

/** From the start of a game to its end. */
function blocksOf(pairs: number): Block[] {
  const blocks: Block[] = [];
  for (let n = pairs; n > 0; n -= ROWS)
    for (let k = 0; k <= n; k += COLUMNS)
      blocks.push([between(Math.max(1, k, n + 1 - ROWS), n), between(k, Math.min(n, k + COLUMNS - 1))]);
  return blocks;
}

/** The best move in each position, a block to a page. */
export class PlanTable {
  /** The latest table, which stays on show while the next is worked out. */
  plans: Plan[][] = [];
  private corner = "";
  private readonly pager: Pager;

  constructor(private readonly shell: Shell) {
    this.pager = new Pager(shell, 1);
  }

  private block([rows, columns]: Block): TemplateResult {
    const { t, pace } = this.shell;
    const corner = `${rows[0]} ${columns[0]}`;
    if (corner !== this.corner) pace.begin(0);
    this.corner = corner;
    const cell = (plan: Plan | undefined): unknown => plan && html`<td class=${plan}>${t.memory.planMarks[plan]}</td>`;
    const row = (n: number): TemplateResult =>
      html`<tr><th scope="row">${n}</th>${columns.map((k) => cell(this.plans[n - 1]?.[k]))}</tr>`;
    return scroller(
      t.memory.experiments.plans,
      html`<table class="plans"><thead><tr><th scope="col">n \\ k</th>${columns.map((k) => html`<th scope="col">${k}</th>`)}</tr></thead>
        <tbody>${rows.map((n, at) => pace.part(Math.ceil(at / ROWS_A_PART), () => row(n)))}</tbody></table>`,
    );
  }

  render(): TemplateResult {
    return html`${this.pager.render(blocksOf(this.plans.length), (page) => page.map((block) => this.block(block)))}
      ${toolbar(downloadButton("CSV", "memory-best-moves.csv", () => plansCsv(this.plans)))}`;
  }
}
