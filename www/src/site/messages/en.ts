import { common } from "../../messages/en/common";
import { fileProblems } from "../../messages/en/file-problems";
import { grouped } from "../../messages/numbers";
import type { Attributes } from "../puzzles";
import { viewNamer } from "./view-name";

const views = { lesson: "Lesson", challenges: "Challenges" };

export const en = {
  ...common,
  views,
  viewName: viewNamer(common, views),
  shortNames: { hanoi: "Hanoi", kaprekar: "Kaprekar", memory: "Memory" },
  skip: "Skip to the puzzle",
  puzzlesLabel: "Puzzles",
  darkTheme: "Dark theme",
  sound: "Sound",
  footer: "Everything runs on your device. Nothing is sent anywhere.",
  about: {
    hanoi: "A toy from 1883, and still the best way to see recursion.",
    kaprekar: "Almost every four-digit number falls into 6174.",
    memory: "How much of this game is luck, and how much is memory?",
  },
  toLesson: "Take the ten-minute lesson",
  unknownPage: "That link names no page here, so this is the nearest one.",
  newVersion: "A new version is ready. Your game is kept.",
  reload: "Update",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",

  share: "Share or save",
  copyLink: "Copy a link",
  copyTag: "Copy an HTML tag",
  copyIframe: "Copy an iframe",
  savePicture: "Save a picture",
  savePage: "Save as an offline page",
  saveGame: "Save a game file",
  openGame: "Open a game file",
  copiedText: "What was copied",
  copyByHand: "Copy it from the box below.",
  localAddress: "This copy of the site is a file on your device, so others will need the files too.",
  tooLongForLink: (limit: number): string =>
    `This game is too large for a link, which holds ${grouped(limit)} characters. Save a game file or an offline page instead.`,
  fileProblems,
  opened: "The game is open.",
  noPicture: "This view is a table. Its CSV button saves it.",

  daily: "Today’s puzzle",
  rung: ({ disks, pegs, rule, digits, base, pairs, dealer }: Attributes): string => {
    if (digits) return base === "10" ? `${digits} digits` : `Base ${base}`;
    if (pairs) return dealer ? "Worst luck" : `${pairs} pairs`;
    if (rule) return rule === "cyclic" ? "One way round" : "Next peg only";
    return pegs ? `${pegs} pegs` : disks ? `${disks} disks` : "The detour";
  },
  tasks: {
    hanoi: (two: number, three: number): string =>
      `Three stars for ${three} moves, the fewest possible; two for up to ${two}. Using a hint limits you to one star.`,
    kaprekar: (two: number, three: number): string =>
      `Find a number that is slow to settle. Three stars for ${three} steps, the most possible; two for ${two} or more.`,
    memory: (two: number, three: number): string =>
      `Three stars for up to ${three} turns, which perfect memory never exceeds; two for up to ${two}. A hint or an undo limits you to one star.`,
  },
  rigged: "The dealer is rigged: every new card is as unlucky as it can be.",
  stars: (count: number): string => `${count} of 3 stars`,
  tryAgain: "Try again",
  nextChallenge: "Next challenge",
  progress: {
    export: "Export progress",
    import: "Import progress",
    imported: "Progress imported. You keep the better result of each challenge.",
    tooNew: "That progress file is from a newer version of Puzzle Lab. Nothing has changed.",
    notProgress: "That is not a Puzzle Lab progress file. Nothing has changed.",
  },
};
