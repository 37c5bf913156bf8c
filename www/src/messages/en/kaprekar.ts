import type { Ending, KaprekarView, Reply } from "../../engine/core";
import { grouped, plural } from "../numbers";

export const kaprekar = {
  go: "Go",
  use: (number: string): string => `Use ${number}`,
  length: ({ number, base, zeros }: KaprekarView): string =>
    `${grouped(number.length)} digits${base === 10 ? "" : ` in base ${base}`}, leading zeros ${zeros === "keep" ? "kept" : "dropped"}`,
  zeros: { keep: "Keep them", drop: "Drop them" },
  prompt: "Sort the digits both ways, subtract, and repeat. Press Play to see where it leads.",
  working: "The subtraction",
  lines: { value: "Start", descending: "Largest first", ascending: "Smallest first", difference: "Difference" },
  blank: "not filled in",
  trail: "Numbers so far",
  step: (step: number, sum: string): string => `Step ${grouped(step)}: ${sum}`,
  ending: (ending: Ending, steps: number, first: string, length: number): string =>
    ({
      constant: steps
        ? `It reaches the constant ${first} in ${plural(steps, "step")}, and stays there.`
        : `${first} is a constant: it leads to itself.`,
      cycle: `${steps ? `After ${plural(steps, "step")} it falls into` : "It lies on"} a cycle of ${length} numbers, and goes round for ever.`,
      zero: `It falls to zero in ${plural(steps, "step")}.`,
      repdigit:
        "All its digits are equal, so both orders are the same and the difference is zero. Try two different digits.",
    })[ending],
  cycleOf: (length: number): string => `cycle of ${length}`,
  exportWork: "Copy or download the work",
  formats: { padded: "8730 - 0378 = 8352", numbered: "1: 8730 - 378 = 8352" },

  ask: {
    descending: "Put the digits in order, largest first.",
    ascending: "Now smallest first.",
    difference: "Now subtract.",
  },
  answer: "Your answer",
  check: "Check",
  erase: "Erase the last digit",
  another: "Another number",
  ownNumber: "Choose your own number",
  reply: (reply: Reply): string => {
    switch (reply.code) {
      case "right":
        return "Right!";
      case "forgot-zero":
        return `A zero is missing. Keep all ${reply.digits} digits, even a leading zero.`;
      case "other-digits":
        return "Use exactly the digits of the top row, each once.";
      case "reversed":
        return "That is the other order. Turn it round.";
      case "out-of-order":
        return `${reply.left} and ${reply.right} are the wrong way round.`;
      case "smaller-from-larger":
        return "You took the smaller digit from the larger in each column. When the top digit is smaller, borrow.";
      case "forgot-borrow":
        return `Column ${reply.column} from the right has lent 1 to its neighbour. Take that off too.`;
      case "wrong-column":
        return `Look again at column ${reply.column} from the right.`;
    }
  },
  challenge: "Challenge: an exact number of steps",
  guess: "Your four-digit number",
  tryIt: "Try it",
  hunt: (steps: number): string => `Find a four-digit number that reaches 6174 in exactly ${plural(steps, "step")}.`,
  hunted: (steps: number, path: string, isFound: boolean): string =>
    `${isFound ? "Found! It" : "That one"} takes ${plural(steps, "step")}: ${path}.`,
  huntRepdigit: "Four equal digits fall to zero, and never reach 6174.",

  digitCount: (digits: number): string => `${digits} digits`,
  collapse: "Take one step with all of them",
  spreadOut: "Put them back",
  why: "Why so few?",
  afterwards: "And then?",
  proof: (digits: number, cases: number): Record<"before" | "after" | "why" | "afterwards", string> => ({
    before: `Each dot is one of the ${digits === 3 ? "900 three" : "9,000 four"}-digit numbers. The nine with equal digits are left out.`,
    after: `After one step, only ${cases} different numbers are left${digits === 3 ? ": the multiples of 99" : ""}.`,
    why:
      digits === 3
        ? "Call the sorted digits a ≥ b ≥ c. In (100a + 10b + c) − (100c + 10b + a) the middle digit cancels, which leaves 99 × (a − c). The gap a − c is from 1 to 9."
        : "Call the sorted digits a ≥ b ≥ c ≥ d. The subtraction gives 999 × (a − d) + 90 × (b − c). The outer gap is from 1 to 9, and the inner gap is no larger.",
    afterwards: `So ${cases} cases settle them all. The tree below follows each one, left to right, and every branch drains into the same constant.`,
  }),
  lands: (number: string, formula: string): string => `${number} lands on ${formula}.`,
  tree: "Where each difference leads",
  caseHeads: ["Difference", "As a product", "Numbers", "Leads to", "Steps left"],

  counting: "Counting…",
  count: "Count again",
  numbers: "Numbers",
  numberCount: (count: string): string => `${count} ${count === "1" ? "number" : "numbers"}`,
  cycles: "Cycles",
  constant: "constant",
  mostSteps: "Most steps",
  toZero: "Fall to zero",
  steps: "Steps",
  basins: "Where they end",
  histogram: "How long they take",
  shareOfNumbers: "% of numbers",
  colourBy: "Colour by",
  colourings: { steps: "By steps", cycle: "By cycle" },
  heat: (number: string): string => `Map of every number, now at ${number}. Arrow keys choose another.`,
  heatAxes: (digits: number): string =>
    `The first ${digits === 1 ? "digit runs" : `${digits} digits run`} down, the rest across. Choose a cell to trace it.`,
};
