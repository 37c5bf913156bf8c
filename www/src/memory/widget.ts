import type { TemplateResult } from "lit-html";
import type { MemoryState } from "../../types/puzzle-lab";
import { type Advice, MemoryGame, type MemoryView, type Pair } from "../engine/core";
import { readDeck } from "../engine/deck";
import { BUSY_MS } from "../widget/pace";
import type { Timeline } from "../widget/playback";
import { flagIn, type Settings, wholeIn } from "../widget/settings";
import { type Timer, thinkTimer } from "../widget/timers";
import { Widget } from "../widget/widget";
import { Bests } from "./bests";
import { Board } from "./board";
import { Faces } from "./faces";
import { LabMode } from "./lab";
import styles from "./memory.css";
import { PlayMode } from "./play";
import { Stopwatch } from "./stopwatch";

export const MAX_PAIRS = 100;
const FLIP_MS = 600;
const MISS_MS = 1000;
const WORDS_MISS_MS = 1700;

export class MemoryWidget extends Widget<MemoryGame> {
  readonly styles: string = styles;
  view!: MemoryView;
  faces!: Faces;
  seed: string | undefined;
  isCoaching = false;
  isNewBest = false;
  private isThinking = false;
  /** The deck that a game was just dealt from, which saves reading it back. */
  private dealt: Pair[] | undefined;
  readonly board: Board = new Board(this);
  readonly bests: Bests = new Bests(this.shell);
  private readonly stopwatch = new Stopwatch();
  private readonly play = new PlayMode(this);
  private readonly lab = new LabMode(this);

  get hasPeople(): boolean {
    return this.view.setup.players.includes("human");
  }

  get isSolved(): boolean {
    return this.view.solved;
  }

  get isOver(): boolean {
    return this.view.solved || this.view.timedOut;
  }

  get isComputersTurn(): boolean {
    return !this.isOver && this.view.setup.players[this.view.mover] !== "human";
  }

  get milliseconds(): number {
    return this.view.milliseconds + this.stopwatch.milliseconds;
  }

  get timeline(): Timeline {
    const { step, length } = this.view;
    const advance = (): void => (this.game.letComputerFlip() ? this.flipped() : this.goTo(step + 1));
    return {
      step: BigInt(step),
      length: BigInt(length),
      isOpen: this.isComputersTurn,
      seek: (step) => this.goTo(step),
      advance,
    };
  }

  create(settings: Settings): MemoryGame {
    const pairs = settings.deck === undefined ? [] : readDeck(settings.deck).pairs;
    return this.deal(
      settings,
      pairs.map((texts) => ({ texts })),
    );
  }

  private deal(settings: Settings, deck: Pair[]): MemoryGame {
    const game = new MemoryGame({
      ...settings,
      // A NUL can come only from a picture's description, or from a record that was made by hand.
      texts: deck.flatMap(({ texts }) => texts.map((text) => `${text.replaceAll("\0", " ")}\0`)).join(""),
      pictures: deck.flatMap((pair, at) => (pair.picture?.length ? { ...pair, at } : [])),
      pairs: wholeIn(settings, "pairs") ?? (Math.min(deck.length, MAX_PAIRS) || 8),
      capacity: wholeIn(settings, "capacity"),
      halfLife: wholeIn(settings, "half-life"),
      timeLimit: wholeIn(settings, "time-limit"),
      passing: flagIn(settings, "passing"),
    });
    [this.seed, this.dealt] = [settings.seed, deck];
    return game;
  }

  override configure(changes: Settings, deck: Pair[] = this.faces.deck): void {
    this.adopt(this.deal({ ...this.describe(), ...changes }, deck));
  }

  restore(record: unknown): MemoryGame {
    return MemoryGame.load(record);
  }

  describe(): Settings {
    const { pairs, players, forgetting, passing, dealer, timeLimit } = this.view.setup;
    const [capacity, halfLife, limit] = [forgetting.capacity, forgetting.halfLife, timeLimit].map((count) =>
      count?.toString(),
    );
    const flag = passing ? "" : undefined;
    return {
      pairs: `${pairs}`,
      players: players.join(),
      capacity,
      "half-life": halfLife,
      passing: flag,
      dealer,
      "time-limit": limit,
      seed: this.seed,
    };
  }

  protected begin(): void {
    this.stopwatch.take();
    this.isNewBest = false;
    this.isThinking = true;
    const deck = this.dealt ?? this.game.deck();
    if (deck !== this.faces?.deck) this.faces = new Faces(deck, () => this.shell.update());
    this.dealt = undefined;
    this.view = this.game.view();
  }

  /** Computers play unless someone has paused them. */
  override interrupt(): void {
    this.playback.isRunning = true;
    this.lab.work.cancel();
  }

  refresh(): undefined {
    this.play.refresh();
    this.view = this.game.view();
  }

  /** None while a timer is still building the table that it needs. */
  advice(): Advice | undefined {
    this.isThinking = this.shell.isActive && this.game.think(BUSY_MS);
    return this.isThinking ? undefined : this.game.advice();
  }

  adjust(settings: Settings): void {
    this.isCoaching = flagIn(settings, "coach");
  }

  snapshot(): MemoryState {
    const { cards, turns, solved, setup, scores, mover, step, timedOut, assisted } = this.view;
    const faces = cards.map(({ status, face = null }) => ({ status, face }));
    const mode = this.shell.mode as MemoryState["mode"];
    return {
      mode,
      cards: faces,
      turns,
      solved,
      players: [...setup.players],
      scores: [...scores],
      mover,
      step,
      timedOut,
      coach: this.isCoaching,
      assisted,
    };
  }

  private stopClock(): void {
    if (!this.stopwatch.isRunning) return;
    this.game.addTime(this.stopwatch.take());
    this.view = this.game.view();
  }

  override pauseClock(): void {
    if (!this.stopwatch.isRunning) return;
    this.stopClock();
    this.shell.keeper?.changed();
  }

  /** Tells listeners and screen readers of the flip that has just been made. */
  private flipped(): void {
    this.view = this.game.view();
    const { last, cards } = this.view;
    const card = last && cards[last.card];
    if (!card) return;
    this.shell.send("puzzle-move", { card: last.card, face: card.face, seat: last.seat, matched: last.matched });
    this.shell.spoken = (t) => t.memory.flipped(last, this.faces.name(t, card));
  }

  move(card: unknown): void {
    this.stopClock();
    this.game.play(card);
    this.playback.isRunning = true;
    this.flipped();
    const { solved, assisted, setup, leaders, turns, milliseconds } = this.view;
    if (!solved) return;
    if (leaders.some((seat) => setup.players[seat] === "human")) this.board.confetti.burst();
    const isRanked = !assisted && setup.players.length === 1 && setup.dealer === "fair" && this.seed === undefined;
    this.isNewBest = isRanked && this.bests.enter(setup.pairs, { turns, milliseconds });
  }

  goTo(step: unknown): void {
    const before = this.view.step;
    this.stopClock();
    this.game.seek(step);
    this.playback.isRunning = false;
    if (this.game.view().step === before + 1) this.flipped();
  }

  reset(): void {
    this.configure({});
  }

  undo(): void {
    this.game.undo();
    this.playback.isRunning = this.hasPeople;
  }

  redo(): void {
    this.game.redo();
    if (this.game.view().step > this.view.step) this.flipped();
    this.playback.isRunning = this.hasPeople;
  }

  /** The clock runs from the first flip, while a person can see the game that they are playing. */
  private get isTiming(): boolean {
    const { shell, view } = this;
    return (
      shell.isActive &&
      shell.mode === "play" &&
      this.hasPeople &&
      !this.isOver &&
      view.step > 0 &&
      view.step === view.length
    );
  }

  private tick(): void {
    // Into the record, for `save`. The next draw starts the stopwatch again.
    this.stopClock();
    if (this.view.timedOut) this.shell.settle(true);
    else this.shell.update();
  }

  timers(): Timer[] {
    if (this.shell.mode === "lab") return this.lab.timers();
    const done = (): void => {
      this.isThinking = false;
      if (this.isCoaching) this.shell.settle(false);
    };
    return [...this.playTimers(), ...(this.isThinking ? [thinkTimer(this, done)] : [])];
  }

  private playTimers(): Timer[] {
    const { shell, view, serial } = this;
    const missDelay = this.faces.deck.length ? WORDS_MISS_MS : MISS_MS;
    if (this.isTiming) this.stopwatch.start();
    const clock = this.isTiming
      ? [{ key: `tick ${serial}`, delay: 1005 - (this.milliseconds % 1000), run: () => this.tick() }]
      : [];
    if (this.isComputersTurn)
      return [...clock, ...this.playback.timers(this.timeline, view.showsMiss ? missDelay : FLIP_MS)];
    const hide = (): void => {
      this.game.hideMiss();
      shell.settle(false);
    };
    const isShowing = view.showsMiss && (this.playback.isRunning || view.step === view.length);
    return isShowing ? [...clock, { key: `miss ${serial} ${view.step}`, delay: missDelay, run: hide }] : clock;
  }

  render(): TemplateResult {
    if (!this.isTiming) this.pauseClock();
    return this.shell.mode === "lab" ? this.lab.render() : this.play.render();
  }
}
