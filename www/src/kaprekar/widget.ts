import { html, type TemplateResult } from "lit-html";
import type { KaprekarState } from "../../types/puzzle-lab";
import { type KaprekarView, KaprekarWalk, type Trace } from "../engine/core";
import { type Problem, problemOf, refuse } from "../engine/problem";
import { button } from "../widget/controls";
import { toolbar } from "../widget/parts";
import type { Timeline } from "../widget/playback";
import { type Settings, wholeIn } from "../widget/settings";
import type { Timer } from "../widget/timers";
import { Widget } from "../widget/widget";
import styles from "./kaprekar.css";
import { MapMode } from "./map";
import { PracticeMode } from "./practice";
import { ProofMode } from "./proof";
import { TraceMode } from "./trace";
import { MAX_TILES } from "./worksheet";

const STEP_MS = 1900;
const SAMPLE = "3524";

export class KaprekarWidget extends Widget<KaprekarWalk> {
  readonly styles: string = styles;
  view!: KaprekarView;
  trace!: Trace;
  private readonly modes = {
    trace: new TraceMode(this),
    practice: new PracticeMode(this),
    proof: new ProofMode(this),
    map: new MapMode(this),
  };
  private misfit: Problem | undefined;

  private get mode(): KaprekarState["mode"] {
    return this.misfit ? "trace" : (this.shell.mode as KaprekarState["mode"]);
  }

  get isSolved(): boolean {
    return this.view.step === this.view.length;
  }

  get timeline(): Timeline {
    const { step, length } = this.view;
    return {
      step: BigInt(step),
      length: BigInt(length),
      seek: (step) => this.goTo(step),
      advance: () => this.goTo(step + 1),
    };
  }

  /** With a length or a base but no number, `seed` picks one; an attribute always gets the same. */
  create(settings: Settings): KaprekarWalk {
    const [digits, base] = [wholeIn(settings, "digits"), wholeIn(settings, "base")];
    const number =
      settings.number ?? ((digits ?? 4n) === 4n && (base ?? 10n) === 10n && !settings.seed ? SAMPLE : undefined);
    return new KaprekarWalk({
      seed: "sample",
      ...settings,
      number,
      digits: digits ?? (number === undefined ? 4 : undefined),
      base,
    });
  }

  restore(record: unknown): KaprekarWalk {
    return KaprekarWalk.load(record);
  }

  describe(): Settings {
    const { number, base, zeros } = this.view;
    return { number, digits: `${number.length}`, base: `${base}`, zeros };
  }

  protected begin(): void {
    this.trace = this.game.trace();
    this.view = this.game.view();
  }

  override park(): void {
    super.park();
    this.modes.map.work.cancel();
  }

  refresh(): Problem | undefined {
    const { mode } = this.shell;
    this.view = this.game.view();
    this.misfit = mode === "proof" || mode === "map" ? problemOf(() => this.modes[mode].refresh()) : undefined;
    if (this.mode !== "map") this.modes.map.work.cancel();
    return this.misfit;
  }

  adjust(): void {
    // This element has no attribute that only alters the view.
  }

  snapshot(): KaprekarState {
    const { number, base, step } = this.view;
    const { rows, steps, cycle } = this.trace;
    const mode = this.shell.mode as KaprekarState["mode"];
    return {
      mode,
      number,
      base,
      rows: rows.map((row) => ({ ...row })),
      steps,
      cycle: [...cycle],
      step,
      solved: this.isSolved,
    };
  }

  goTo(step: unknown): void {
    const before = this.view.step;
    this.game.seek(step);
    this.view = this.game.view();
    this.playback.isRunning = false;
    const { number, step: reached, length } = this.view;
    const isLarge = number.length > MAX_TILES || Math.abs(reached - before) > 1 || reached === length;
    if (this.mode === "trace" && isLarge) this.shell.pace.begin(0);
    const row = this.trace.rows[before];
    if (row && reached === before + 1) this.shell.send("puzzle-move", { step: reached, ...row });
  }

  move(): void {
    refuse({ code: "no-moves" });
  }

  reset(): void {
    this.configure({});
  }

  undo(): void {
    this.goTo(Math.max(0, this.view.step - 1));
  }

  redo(): void {
    this.goTo(Math.min(this.view.length, this.view.step + 1));
  }

  timers(): Timer[] {
    return this.mode === "map" ? this.modes.map.timers() : this.playback.timers(this.timeline, STEP_MS);
  }

  render(): TemplateResult {
    const simplify = (): void => this.shell.act(() => this.start({}));
    return html`${this.misfit ? toolbar(button(this.t.kaprekar.use(SAMPLE), simplify, { isPrimary: true })) : ""}${this.modes[this.mode].render()}`;
  }
}
