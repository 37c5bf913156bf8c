import type { Attributes, Puzzle } from "./puzzles";

/** Progress is stored under these names, so a name keeps its puzzle for good. */
export const LADDERS: Record<Puzzle, Record<string, Attributes>> = {
  hanoi: {
    three: { disks: "3" },
    four: { disks: "4" },
    detour: { start: "CCA", goal: "AAC" },
    adjacent: { disks: "3", rule: "adjacent" },
    "four-pegs": { disks: "6", pegs: "4" },
    cyclic: { disks: "3", rule: "cyclic" },
  },
  kaprekar: {
    three: { digits: "3", base: "10" },
    four: { digits: "4", base: "10" },
    five: { digits: "5", base: "10" },
    six: { digits: "6", base: "10" },
    octal: { digits: "4", base: "8" },
  },
  memory: {
    four: { pairs: "4" },
    six: { pairs: "6" },
    eight: { pairs: "8" },
    unlucky: { pairs: "8", dealer: "adversary" },
    twelve: { pairs: "12" },
  },
};

export const DAILY_DIGITS = [3, 4, 5, 6];
export const DAILY_BASES = [5, 6, 7, 8, 9, 10];

/** The same for everyone who has this date, such as `2026-12-25`. */
export function daily(puzzle: Puzzle, date: string): Attributes {
  let state = Number(date.replaceAll("-", ""));
  const below = (bound: number): number => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return (state >>> 8) % bound;
  };
  if (puzzle === "memory") return { pairs: `${8 + 2 * below(3)}`, seed: `daily ${date}` };
  if (puzzle === "kaprekar")
    return { digits: `${DAILY_DIGITS[below(DAILY_DIGITS.length)]}`, base: `${DAILY_BASES[below(DAILY_BASES.length)]}` };
  const smaller = (): string => Array.from({ length: 4 }, () => "ABC"[below(3)]).join("");
  return { start: `${smaller()}A`, goal: `${smaller()}${"BC"[below(2)]}` };
}
