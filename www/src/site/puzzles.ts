import type { HanoiTower, KaprekarRoutine, MemoryGame } from "../../types/puzzle-lab";
import type { Tag } from "../widget/attributes";

export const TAGS = {
  hanoi: "hanoi-tower",
  kaprekar: "kaprekar-routine",
  memory: "memory-game",
} as const satisfies Record<string, Tag>;

export type Puzzle = keyof typeof TAGS;

export const PUZZLES = Object.keys(TAGS) as Puzzle[];

export type AnyElement = HanoiTower | KaprekarRoutine | MemoryGame;

export type Attributes = Record<string, string | undefined>;

export function createElement(puzzle: Puzzle, attributes: Attributes): AnyElement {
  const element = document.createElement(TAGS[puzzle]);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(name, value);
  return element;
}

/** Draws a new widget a part a frame. Call it in the task that adds the widget to the page. */
export const bringIn = (widget: AnyElement): Promise<void> =>
  Reflect.get(widget, Symbol.for("puzzle-lab:arrive")).call(widget);
