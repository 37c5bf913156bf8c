import { ELEMENTS } from "../widget/attributes";
import { PUZZLES, type Puzzle, TAGS } from "./puzzles";

/** `#/hanoi/solve?game=…`, `#/memory/lesson` or `#/kaprekar/challenges/daily`. A fragment never reaches a server. */
export interface Route {
  puzzle: Puzzle;
  /** A mode, `lesson` or `challenges`. */
  view: string;
  item?: string;
  query: URLSearchParams;
  isKnown: boolean;
}

export const viewsOf = (puzzle: Puzzle): string[] => [...ELEMENTS[TAGS[puzzle]].modes, "lesson", "challenges"];

export function readRoute(hash: string): Route {
  const [path = "", query = ""] = hash.split("?");
  const [first, second, item] = path.toLowerCase().split(/[#/]/).filter(Boolean);
  const puzzle = PUZZLES.find((name) => name === first) ?? "hanoi";
  const view = viewsOf(puzzle).find((name) => name === (second ?? name)) ?? ELEMENTS[TAGS[puzzle]].modes[0];
  return {
    puzzle,
    view,
    item,
    query: new URLSearchParams(query),
    isKnown: (first ?? puzzle) === puzzle && (second ?? view) === view,
  };
}

export const hashOf = (...parts: string[]): string => `#/${parts.join("/")}`;
