import { html, type TemplateResult } from "lit-html";
import { KaprekarWalk } from "../engine/core";
import { tabs } from "../widget/controls";
import { range } from "../widget/draw";
import { statusLine } from "../widget/parts";
import type { Note } from "../widget/widget";
import { digitsForm } from "./entry";
import type { KaprekarWidget } from "./widget";

/** Four-digit numbers take every count of steps up to this; a test holds it to the census. */
const MOST_STEPS = 7;

/** The challenge of finding a number that takes exactly so many steps. */
export class StepHunt {
  private target = 2;
  private verdict: Note | undefined;

  constructor(private readonly widget: KaprekarWidget) {}

  private judge(number: string): void {
    const walk = new KaprekarWalk({ number, digits: 4 });
    const [start, { rows, steps, cycle }] = [walk.view().number, walk.trace()];
    walk.free();
    const path = [start, ...rows.slice(0, steps).map((row) => row.difference)].join(" → ");
    const isFound = steps === this.target && cycle[0] !== "0000";
    this.verdict = {
      text: (t) => (cycle[0] === "0000" ? t.kaprekar.huntRepdigit : t.kaprekar.hunted(steps, path, isFound)),
      tone: isFound ? "good" : "bad",
    };
  }

  render(): TemplateResult {
    const { t, shell } = this.widget;
    const aim = (target: number): void => {
      this.target = target;
      this.verdict = undefined;
      shell.update();
    };
    const targets = range(MOST_STEPS).map((at): [number, string] => [at + 1, `${at + 1}`]);
    return html`${tabs(t.kaprekar.steps, targets, this.target, aim)}
      ${digitsForm(t.kaprekar.guess, "", 10, t.kaprekar.tryIt, (number) => void shell.act(() => this.judge(number)))}
      ${statusLine({ t, note: this.verdict }, { text: t.kaprekar.hunt(this.target) })}`;
  }
}
