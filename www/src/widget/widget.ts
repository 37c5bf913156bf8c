import type { TemplateResult } from "lit-html";
import type { Problem } from "../engine/problem";
import type { Messages } from "../messages";
import { Playback } from "./playback";
import type { Settings } from "./settings";
import type { Shell } from "./shell";
import type { Timer } from "./timers";

interface Session {
  save(): string;
  free(): void;
}

/** Text is kept as a function, so that it follows a change of language. */
export type Phrase = (t: Messages) => string;

export interface Note {
  text: Phrase;
  tone?: "good" | "bad";
}

export type WidgetClass = new (shell: Shell) => Widget;

/** One puzzle's behaviour and markup. The shell around it handles attributes, errors, storage and drawing. */
export abstract class Widget<Game extends Session = Session> {
  abstract readonly styles: string;
  abstract readonly isSolved: boolean;
  readonly playback: Playback = new Playback(this);
  /** Counts the games so far, for whatever must not outlive one. */
  serial = 0;
  /** Whether the game is new, and `snapshot` would first have to finish a search. */
  isStatePending = false;
  private session: Game | undefined;
  private parked = "";

  constructor(readonly shell: Shell) {}

  get t(): Messages {
    return this.shell.t;
  }

  get game(): Game {
    this.session ??= this.restore(this.parked);
    return this.session;
  }

  /** Frees the wasm side of the game until it is next needed. */
  park(): void {
    this.parked = this.save();
    this.session?.free();
    this.session = undefined;
    this.interrupt();
  }

  protected adopt(game: Game): void {
    this.session?.free();
    this.session = game;
    this.serial++;
    this.interrupt();
    this.begin();
  }

  start(settings: Settings): void {
    this.adopt(this.create(settings));
  }

  /** A new game like this one, but for `changes`. */
  configure(changes: Settings): void {
    this.start({ ...this.describe(), ...changes });
  }

  save(): string {
    return this.session?.save() ?? this.parked;
  }

  load(record: unknown): void {
    this.adopt(this.restore(record));
  }

  /** Puts any running time into the record. */
  pauseClock(): void {}

  /** A new action by the reader or a script replaces any that has not been carried out yet. */
  dropRequests(): void {}

  /** Stops playback, and anything else that a new game or mode must not inherit. */
  interrupt(): void {
    this.playback.isRunning = false;
  }

  abstract create(settings: Settings): Game;
  abstract restore(record: unknown): Game;
  /** The settings that would give a game like this one. */
  abstract describe(): Settings;
  /** A game has been adopted. */
  protected abstract begin(): void;
  /** Reads the game's view again. Returns what keeps the current mode from showing this game, if anything. */
  abstract refresh(): Problem | undefined;
  /** Takes a changed attribute that only alters the view. */
  abstract adjust(settings: Settings): void;
  abstract snapshot(): { step: number | bigint };
  abstract goTo(step: unknown): void;
  abstract reset(): void;
  abstract move(...values: unknown[]): void;
  abstract undo(): void;
  abstract redo(): void;
  abstract timers(): Timer[];
  abstract render(): TemplateResult;
}
