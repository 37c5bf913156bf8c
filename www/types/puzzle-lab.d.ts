import type { HanoiMove, HanoiReport, KaprekarTrace, Rule, Strategy } from "./engine.js";

export interface HanoiState {
  mode: "play" | "solve" | "recursion" | "graph" | "check";
  position: string;
  solved: boolean;
  start: string;
  goal: string;
  pegs: number;
  rule: Rule;
  /** The moves up to this position. */
  step: bigint;
  /** The fewest moves known from start to goal. */
  par: bigint;
  /** Whether a hint or the solver has helped. */
  assisted: boolean;
  /** In `recursion` mode, the levels that are not folded. */
  depth?: number;
  /** In `check` mode, once a list has been judged. */
  report?: HanoiReport;
}

export interface KaprekarState extends KaprekarTrace {
  mode: "trace" | "practice" | "proof" | "map";
  /** With its leading zeros. */
  number: string;
  base: number;
  /** The rows shown so far. */
  step: number;
  solved: boolean;
}

export interface MemoryState {
  mode: "play" | "lab";
  /** `face` is null while a card is down, and equal for the two cards of a pair. */
  cards: { status: "down" | "up" | "matched"; face: number | null }[];
  turns: number;
  solved: boolean;
  players: ("human" | Strategy)[];
  /** Pairs taken, by seat. */
  scores: number[];
  /** The seat whose turn it is. */
  mover: number;
  /** The flips so far. */
  step: number;
  timedOut: boolean;
  coach: boolean;
  /** Whether undo, the coach or a look at a computer's memory has helped. */
  assisted: boolean;
}

export interface KaprekarStep {
  step: number;
  descending: string;
  ascending: string;
  difference: string;
}

export interface MemoryFlip {
  card: number;
  face: number;
  seat: number;
  matched: boolean;
}

export interface PuzzleEvents<State, Move> {
  /** One step forward, whoever made it. */
  "puzzle-move": CustomEvent<Move>;
  "puzzle-solved": CustomEvent<State>;
  /** After anything that may have changed `state` or `save()`. */
  "puzzle-change": CustomEvent<null>;
  "puzzle-error": CustomEvent<{ code: string; message: string }>;
}

/** A refused call throws a `PuzzleError` and changes nothing. */
export interface PuzzleElement<State, Move> extends HTMLElement {
  readonly ready: Promise<void>;
  readonly state: State;
  save(): string;
  load(record: string): void;
  goTo(step: number | bigint): void;
  reset(): void;
  undo(): void;
  redo(): void;
  addEventListener<Name extends keyof PuzzleEvents<State, Move>>(
    name: Name,
    listener: (event: PuzzleEvents<State, Move>[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof PuzzleEvents<State, Move>>(
    name: Name,
    listener: (event: PuzzleEvents<State, Move>[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

export interface HanoiTower extends PuzzleElement<HanoiState, HanoiMove> {
  move(from: string, to: string): void;
}

export type KaprekarRoutine = PuzzleElement<KaprekarState, KaprekarStep>;

export interface MemoryGame extends PuzzleElement<MemoryState, MemoryFlip> {
  move(card: number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-tower": HanoiTower;
    "kaprekar-routine": KaprekarRoutine;
    "memory-game": MemoryGame;
  }
}
