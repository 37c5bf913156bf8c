import { html, type TemplateResult } from "lit-html";
import type { HanoiState } from "../../types/puzzle-lab";
import { HanoiGame, type HanoiView, type Move } from "../engine/core";
import { lettered } from "../engine/pegs";
import { type Problem, problemOf } from "../engine/problem";
import { publicReport } from "../engine/results";
import { button } from "../widget/controls";
import { toolbar } from "../widget/parts";
import type { Timeline } from "../widget/playback";
import { type Settings, wholeIn } from "../widget/settings";
import { type Timer, thinkTimer } from "../widget/timers";
import { Widget } from "../widget/widget";
import { Board } from "./board";
import { CheckMode } from "./check";
import { GraphMode } from "./graph";
import styles from "./hanoi.css";
import { PlayMode } from "./play";
import { RecursionMode } from "./recursion";
import { SolveMode } from "./solve";

const STEP_MS = 650;

export class HanoiWidget extends Widget<HanoiGame> {
  readonly styles: string = styles;
  view!: HanoiView;
  readonly board: Board = new Board(this);
  private readonly modes = {
    play: new PlayMode(this),
    solve: new SolveMode(this),
    recursion: new RecursionMode(this),
    graph: new GraphMode(this),
    check: new CheckMode(this),
  };
  private misfit: Problem | undefined;
  private lastPosition = "";
  /** What the reader has asked of the solver while it is searching, and the step that it leads to. */
  private waiting: { action(): void; step?: bigint } | undefined;

  /** A game that its mode cannot show is shown as in `play`. */
  private get mode(): HanoiState["mode"] {
    return this.misfit ? "play" : (this.shell.mode as HanoiState["mode"]);
  }

  /** The program's trace, where that is what the board shows. */
  private get recursion(): RecursionMode | undefined {
    return this.mode === "recursion" ? this.modes.recursion : undefined;
  }

  get position(): string {
    return (this.recursion?.view ?? this.view).position;
  }

  get isSolved(): boolean {
    return this.position === this.view.setup.goal;
  }

  private get step(): bigint {
    return this.recursion?.view.moves ?? this.view.step;
  }

  get timeline(): Timeline {
    const [step, made] = [this.waiting?.step ?? this.view.step, this.view.made];
    // A checked list is replayed as it stands, without the solver's ending.
    const length = this.mode === "check" ? made : this.view.length;
    const seek = (step: bigint): void => {
      // Until a search is done, `length` may be too large.
      if (step > made) this.afterThinking(() => this.goTo(step < this.view.length ? step : this.view.length), step);
      else this.goTo(step);
    };
    return { step, length, seek, advance: () => seek(step + 1n) };
  }

  /** For what the reader asks of the solver, which would otherwise do a whole search in one task. */
  afterThinking(action: () => void, step?: bigint): void {
    this.waiting = this.view.isThinking ? { action, step } : undefined;
    if (!this.waiting) action();
  }

  override dropRequests(): void {
    this.waiting = undefined;
  }

  private searchEnded(): void {
    const { shell, playback } = this;
    this.refresh();
    const { waiting } = this;
    if (!waiting || this.view.isThinking) {
      shell.settle(false);
      return;
    }
    this.waiting = undefined;
    shell.proceed(() => playback.carryOn(waiting.action));
  }

  create(settings: Settings): HanoiGame {
    return new HanoiGame({ ...settings, disks: wholeIn(settings, "disks"), pegs: wholeIn(settings, "pegs") });
  }

  restore(record: unknown): HanoiGame {
    return HanoiGame.load(record);
  }

  describe(): Settings {
    const { start, goal, pegs, rule } = this.view.setup;
    return { start, goal, rule, disks: `${start.length}`, pegs: `${pegs}` };
  }

  /** A plain tower, with these changes. */
  configureTower(changes: Settings): void {
    this.configure({ start: undefined, goal: undefined, ...changes });
  }

  protected begin(): void {
    this.refresh();
  }

  override interrupt(): void {
    super.interrupt();
    this.board.letGo();
    this.waiting = undefined;
    this.modes.check.work.cancel();
  }

  refresh(): Problem | undefined {
    const { mode } = this.shell;
    this.view = this.game.view();
    this.isStatePending = this.view.isThinking && !this.view.parProved && !this.view.made;
    this.misfit = mode === "recursion" || mode === "graph" ? problemOf(() => this.modes[mode].refresh()) : undefined;
    if (this.position !== this.lastPosition) {
      this.board.letGo();
      this.waiting = undefined;
    }
    this.lastPosition = this.position;
    return this.misfit;
  }

  adjust(settings: Settings): void {
    this.modes.recursion.adjust(settings);
  }

  snapshot(): HanoiState {
    const { setup, assisted } = this.view;
    const { mode, position, step } = this;
    const findings = mode === "check" && this.modes.check.findings;
    const report = findings && { report: publicReport(findings.report) };
    return {
      ...setup,
      mode: this.shell.mode as HanoiState["mode"],
      position,
      solved: this.isSolved,
      step,
      par: this.game.finalPar(),
      assisted,
      ...report,
      ...(this.recursion && { depth: this.recursion.view.depth }),
    };
  }

  /** Tells listeners and screen readers of the move that has just been made. */
  announce(move: Move | undefined): void {
    if (!move) return;
    this.shell.send("puzzle-move", lettered(move));
    this.shell.spoken = (t) => t.hanoi.moved(move);
  }

  goTo(step: unknown): void {
    if (this.recursion) this.recursion.goToMove(step);
    else {
      const before = this.step;
      this.game.seek(step);
      this.refresh();
      if (this.step === before + 1n) this.announce(this.view.last);
    }
    this.playback.isRunning = false;
  }

  move(from: unknown, to: unknown): void {
    if (this.recursion) this.recursion.predict(from, to);
    else {
      this.game.play(from, to);
      this.refresh();
      this.announce(this.view.last);
    }
    this.playback.isRunning = false;
    if (this.isSolved) this.board.confetti.burst();
  }

  reset(): void {
    this.configure({});
  }

  undo(): void {
    this.goTo(this.step > 0n ? this.step - 1n : 0n);
    this.shell.spoken = (t) => t.hanoi.undone;
  }

  redo(): void {
    const end = this.recursion ? this.view.par : this.view.made;
    this.goTo(this.step < end ? this.step + 1n : this.step);
  }

  timers(): Timer[] {
    const think = thinkTimer(this, () => this.searchEnded());
    if (this.waiting) return [think];
    const playing = this.playback.timers(this.recursion?.timeline ?? this.timeline, STEP_MS);
    return this.view.isThinking ? [think, ...playing] : playing;
  }

  render(): TemplateResult {
    const simplify = (): void => this.shell.act(() => this.start({ disks: "4" }));
    return html`${this.misfit ? toolbar(button(this.t.hanoi.usePlainTower, simplify, { isPrimary: true })) : ""}${this.modes[this.mode].render()}`;
  }
}
