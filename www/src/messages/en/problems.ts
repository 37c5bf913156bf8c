import { letter } from "../../engine/pegs";
import type { ProblemTexts } from "../../engine/problem";
import { grouped, plural } from "../numbers";
import { fileProblems } from "./file-problems";

const KINDS = { text: "text", number: "a number", flag: "true or false", object: "an object", list: "a list" };

export const problems: ProblemTexts = {
  missing: ({ field }) => `${field} is missing.`,
  "wrong-type": ({ field, expected }) => `${field} must be ${KINDS[expected]}.`,
  "not-whole": ({ field, value }) => `${field} must be a whole number with no sign, not “${value}”.`,
  "needs-bigint": ({ field }) => `${field} is past 2^53, where a number is no longer exact. Give a bigint.`,
  "out-of-range": ({ field, min, max }) =>
    min > max ? `${field} has no valid value here.` : `${field} must be from ${grouped(min)} to ${grouped(max)}.`,
  "not-a-choice": ({ field, value, choices }) => `${field} cannot be “${value}”. Choose from: ${choices.join(", ")}.`,
  "too-long": ({ field, limit }) => `${field} is too long: the limit is ${grouped(limit)}.`,
  "record-damaged": () => "This saved game record is damaged or cut short.",
  "record-too-new": () => "This saved game record is from a newer version of Puzzle Lab.",
  "record-of-other-puzzle": () => "This saved game record is for another puzzle.",
  "no-such-peg": ({ field, value, pegs }) =>
    `${field} names the peg “${value}”, but the ${pegs} pegs are A to ${letter(pegs - 1)}.`,
  "disk-count-differs": ({ field, found, disks }) =>
    `${field} places ${plural(found, "disk")}, but the puzzle has ${disks}.`,
  "rule-needs-three-pegs": () => "The adjacent and cyclic rules need exactly three pegs.",
  "graph-too-large": ({ disks }) => `The graph needs three pegs and at most ${disks} disks.`,
  "recursion-needs-tower": () =>
    "Recursion needs the classic rule, three pegs, and a whole tower to move to another peg.",
  "empty-peg": ({ peg }) => `Peg ${letter(peg)} has no disk to move.`,
  "same-peg": ({ peg }) => `The disk is on peg ${letter(peg)} already.`,
  "larger-on-smaller": ({ disk, onto }) =>
    `Disk ${disk} can’t go on disk ${onto}: a larger disk never rests on a smaller one.`,
  "not-adjacent": () => "Under this rule a disk moves only to the next peg.",
  "not-clockwise": ({ from, allowed }) =>
    `Under this rule a disk goes from ${letter(from)} only to ${letter(allowed)}.`,
  "not-on-top": ({ named, top, peg }) => `It names disk ${named}, but the top disk of ${letter(peg)} is disk ${top}.`,
  "not-the-next-move": () => "That is not the next move of the plan. What must be out of the way first, and where?",
  "too-many-moves": ({ limit }) => `There are too many moves: the limit is ${grouped(limit)}.`,
  "no-digits": () => "The number is empty. Type some digits.",
  "negative-number": () => "The number is negative. Leave out the minus sign.",
  "ambiguous-separator": ({ value }) =>
    `The number “${value}” could be a decimal fraction or several numbers. Give one whole number, as digits only.`,
  "not-a-digit": ({ value, base }) => `“${value}” in the number is not a digit in base ${base}.`,
  "too-few-digits": () => "The number needs at least two digits. Leading zeros count, as in 07.",
  "more-digits-than-width": ({ found, digits }) =>
    `The number has ${found} digits, but its length is set to ${digits}.`,
  "wrong-width": ({ min, max }) => `The proof needs a number of ${min} or ${max} digits in base 10.`,
  "too-many-steps": ({ limit }) => `This number has not repeated after ${grouped(limit)} steps, which is the limit.`,
  "census-too-large": ({ base, largest }) => `In base ${base} the map can count numbers of at most ${largest} digits.`,
  "card-matched": () => "That card is matched already.",
  "card-already-up": () => "That card is face up already. Pick another.",
  "computers-turn": () => "It is the computer’s turn.",
  "game-over": () => "The game is over.",
  "deck-too-small": ({ found, needed }) => `The deck has ${plural(found, "pair")}, but this game needs ${needed}.`,
  "deck-too-large": ({ line, limit }) => `Line ${line}: a deck holds at most ${grouped(limit)} pairs.`,
  "deck-missing-half": ({ line }) => `Line ${line}: one card of the pair is empty.`,
  "deck-extra-cell": ({ line }) =>
    `Line ${line} has more than two cards. Put quotes around a card that holds the separator.`,
  "deck-open-quote": ({ line }) => `Line ${line} opens a quote that is never closed.`,
  "deck-repeated-face": ({ line, earlier, value }) =>
    `Line ${line}: “${value}” is on line ${earlier} too, so it would match two cards.`,
  "deck-face-too-long": ({ line, limit }) => `Line ${line}: a card holds at most ${limit} characters.`,
  "deck-ambiguous": ({ line, separators }) =>
    `Line ${line} could be split at “${separators.join("” or “")}”. Put a tab between the two cards.`,
  "deck-no-separator": ({ line }) => `Line ${line} lacks the separator that the other lines have.`,
  "deck-stray-separator": ({ line }) => `Line ${line} has a tab or another separator that most lines lack.`,
  "not-text": ({ line }) => `Line ${line} is not readable text. Save the file as CSV or plain text, in UTF-8.`,
  "wasm-blocked": () =>
    "This puzzle needs WebAssembly. The page’s Content-Security-Policy must have 'wasm-unsafe-eval' in script-src.",
  "worker-died": () => "The calculation stopped unexpectedly. Run it again.",
  "no-moves": () => "Kaprekar’s routine has no moves. Use goTo(step).",
  ...fileProblems,
  "not-a-picture": ({ value }) => `“${value}” is not a picture that this browser can open.`,
};
