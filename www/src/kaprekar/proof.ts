import { html, type TemplateResult } from "lit-html";
import { kaprekarProof, type Proof, type ProofCase } from "../engine/core";
import { button, folded, table, tabs } from "../widget/controls";
import { type DiagramNode, diagram } from "../widget/diagram";
import { Pager } from "../widget/pager";
import { statusLine, toolbar } from "../widget/parts";
import { Stage } from "../widget/stage";
import { Collapse } from "./collapse";
import { numberEntry } from "./entry";
import { endingOf } from "./trace";
import type { KaprekarWidget } from "./widget";

const CASES_A_PART = 18;
const ROWS_A_PAGE = 18;
const SAMPLES: Record<number, string> = { 3: "720", 4: "3524" };

export class ProofMode {
  private proof: Proof = { cases: [], gaps: new Uint8Array() };
  private readonly collapse = new Collapse();
  private readonly stage: Stage;
  private readonly pager: Pager;

  constructor(private readonly widget: KaprekarWidget) {
    this.pager = new Pager(widget.shell, ROWS_A_PAGE);
    this.stage = new Stage(widget.shell, (scene) => this.collapse.paint(scene, this.proof, Number(widget.view.number)));
  }

  refresh(): void {
    const { number, base, step } = this.widget.view;
    if (this.proof.cases[0]?.difference.length !== number.length || base !== 10) {
      this.proof = kaprekarProof(number.length, base);
      this.widget.shell.pace.begin();
    }
    this.collapse.set(step > 0);
  }

  /** Steps from the constant run right to left, and each leaf has a row of its own. */
  private tree(): TemplateResult {
    const { widget } = this;
    const { cases } = this.proof;
    const { t, shell, view, trace } = widget;
    const path = trace.rows.map((row) => row.difference);
    const columns = Math.max(...cases.map(({ steps }) => steps)) + 1;
    const rows = new Map<ProofCase, number>();
    let leaves = 0;
    const place = (one: ProofCase): number => {
      const feeders = cases.filter((other) => other.next === one.difference && other !== one).map(place);
      rows.set(one, feeders.length ? (Math.min(...feeders) + Math.max(...feeders)) / 2 : leaves++);
      return rows.get(one) ?? 0;
    };
    for (const root of cases.filter(({ steps }) => steps === 0)) place(root);
    const choose = (difference: string): void => {
      widget.configure({ number: `${cases.find((one) => one.difference === difference)?.example}` });
      widget.goTo(1);
    };
    const node = (one: ProofCase): DiagramNode => ({
      x: 100 - (100 * (one.steps + 0.5)) / columns,
      y: (100 * ((rows.get(one) ?? 0) + 0.5)) / leaves,
      content: one.difference,
      label: `${one.difference} → ${one.next}`,
      look: one.steps ? "" : "constant",
      isCurrent: one.difference === path[Math.max(0, view.step - 1)],
      parent: one.steps ? cases.findIndex(({ difference }) => difference === one.next) : undefined,
      isLit: path.includes(one.difference),
      choose: () => shell.act(() => choose(one.difference)),
    });
    const shown = cases.filter((_, at) => shell.pace.allows(1 + Math.floor(at / CASES_A_PART)));
    return diagram(t.kaprekar.tree, leaves * (cases.length > 9 ? 28 : 54), shown.map(node));
  }

  render(): TemplateResult {
    const { widget } = this;
    const { cases } = this.proof;
    const { t, shell, view, trace } = widget;
    const digits = view.number.length;
    const texts = t.kaprekar.proof(digits, cases.length);
    const own = cases.find(({ difference }) => difference === trace.rows[0]?.difference);
    const formula = ({ outer, inner }: ProofCase): string =>
      digits === 3 ? `99 × ${outer}` : `999 × ${outer} + 90 × ${inner}`;
    const { isCollapsed } = this.collapse;
    const toggle = button(
      isCollapsed ? t.kaprekar.spreadOut : t.kaprekar.collapse,
      () => shell.act(() => widget.goTo(isCollapsed ? 0 : 1)),
      {
        icon: isCollapsed ? "undo" : "play",
        isPrimary: !isCollapsed,
      },
    );
    const lengths = [3, 4].map((length): [number, string] => [length, t.kaprekar.digitCount(length)]);
    const rows = cases.map((one) => [one.difference, formula(one), one.count, one.next, one.steps]);
    const unbroken = texts.why.replace(/ ([−+×≥]) /g, "\u00a0$1\u00a0").replaceAll(")\u00a0", ") ");
    const reasons = html`<p><b>${t.kaprekar.why}</b> ${unbroken}</p><p><b>${t.kaprekar.afterwards}</b> ${texts.afterwards}</p>`;
    return html`
      <div class="tools">${tabs(t.fields.digits, lengths, digits, (length) => shell.act(() => widget.start({ number: SAMPLES[length] })))}</div>
      <p class="centred">${isCollapsed ? texts.after : texts.before}</p>
      <div class="board dots ${digits === 4 ? "tall" : ""}" part="board" role="img" aria-label=${isCollapsed ? texts.after : texts.before}>${this.stage.canvas}</div>
      ${toolbar(toggle)}
      ${isCollapsed ? reasons : ""}
      ${numberEntry(widget, () => widget.goTo(1))}
      ${statusLine(shell, { text: `${own ? t.kaprekar.lands(view.number, `${formula(own)} = ${own.difference}`) : ""} ${endingOf(widget)}` })}
      ${shell.pace.part(1, () => html`<div class="panel drain">${this.tree()}</div>`)}
      ${shell.pace.part(4, () =>
        folded(
          t.asTable,
          this.pager.render(rows, (page) => table(t.kaprekar.tree, t.kaprekar.caseHeads, page)),
        ),
      )}`;
  }
}
