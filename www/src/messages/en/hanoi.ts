import type { Format, Frame, HanoiHint, HanoiView, Move, Report, Rule, Waste } from "../../engine/core";
import { letter } from "../../engine/pegs";
import { grouped, plural, roughly } from "../numbers";

const UNITS = ["second", "minute", "hour", "day", "year"];
const RULES = {
  classic: "one disk at a time, never a larger on a smaller.",
  adjacent: "moving a disk only to the next peg.",
  cyclic: "moving only A to B, B to C and C to A.",
};

const step = ({ disk, from, to }: Move): string => `disk ${disk} from ${letter(from)} to ${letter(to)}`;
const stack = (count: number): string => (count === 1 ? "disk 1" : `the top ${count} disks`);

export const hanoi = {
  board: "Pegs",
  goal: "goal",
  peg: (name: string, disks: number[], role?: string): string =>
    `Peg ${name}${role ? `, ${role}` : ""}: ${disks.length ? `from the top, disk ${disks.join(", ")}` : "empty"}`,
  block: (disks: number): string => `${disks} disks`,
  prompt: (peg: string | undefined, rule: Rule): string =>
    `${peg ? `Move the tower to ${peg}` : "Build the goal"}, ${RULES[rule]}`,
  holding: (disk: number): string => `Disk ${disk} is in your hand. Choose a peg for it.`,
  holdingBlock: "The block is in your hand. Choose a peg for it.",
  moved: (move: Move): string => `Moved ${step(move)}.`,
  undone: "One move back.",
  moves: "Moves",
  fewest: "Fewest possible",
  bestKnown: "Best known",
  stillNeeded: "Still needed",
  solveFromHere: (isShort: boolean): string => (isShort ? "Solve" : "Solve from here"),
  hint: ({ next, reason, aim }: HanoiHint): string => {
    const why = {
      settle: "it is the largest disk out of place, and its way is clear",
      halfway: "it is the largest disk out of place, and its best way is through there",
      "make-way": `disk ${aim.disk} must get to ${letter(aim.to)}, and the smaller disks are in its way`,
    };
    return `Move ${step(next)}: ${why[reason]}.`;
  },
  won: ({ step, par, parProved, assisted }: HanoiView): string => {
    const best = parProved ? "the fewest possible" : "the best known";
    const result = `Solved in ${plural(step, "move")}${assisted ? ", with help" : ""}`;
    if (!step) return "The start is the goal already.";
    return step > par ? `${result}. That is ${grouped(step - par)} more than ${best}.` : `${result}: ${best}!`;
  },
  tryTaller: (disks: number): string => `Try ${disks} disks`,
  showWaste: "Where did I lose moves?",
  wasted: ({ better, cost }: Waste): string =>
    `That cost ${plural(cost, "extra move")}. It was better to move ${step(better)}.`,
  leftRoute: ({ step: at, made, better, cost }: Waste): string =>
    `Move ${grouped(at)} left the shortest route: ${step(made)} cost ${grouped(cost)} extra. Move ${step(better)} instead.`,
  pointOutWaste: "Point out wasted moves",
  keys: (pegs: number): string => `Keys 1–${pegs} choose a peg. A position gives each disk’s peg, smallest disk first.`,
  rules: { classic: "Classic", adjacent: "Adjacent (3 pegs)", cyclic: "Cyclic (3 pegs)" },
  scramble: "Random start and goal",
  usePlainTower: "Use a plain tower",

  solution: ({ length, remainingProved }: HanoiView): string =>
    `Press Play to watch ${remainingProved ? "the shortest solution" : "the best known solution, not proved shortest"}: ${plural(length, "move")}.`,
  finished: (moves: string): string => `Finished after move ${moves}.`,
  timeLeft: "Time left at one move a second",
  duration: (seconds: bigint): string => {
    const [count, unit] = roughly(seconds);
    return plural(count, UNITS[unit] ?? "");
  },
  exportMoves: "Copy or download the moves",
  exportsStretch: (moves: bigint): string =>
    `This solution is too long for a file. You get the ${grouped(moves)} moves after the one shown.`,
  formats: { en: "English", zh: "Chinese", csv: "CSV" },
  ownFormat: "en" as Format,

  roles: ["source", "spare", "target"],
  strides: { into: ["Step back", "Step into"], over: ["Back over", "Step over"], out: ["Back out", "Step out"] },
  narration: ({ call, phase }: Frame, isBlock: boolean): string => {
    const [source, spare, target] = [call.source, call.spare, call.target].map(letter);
    const { disks } = call;
    const how = isBlock && disks > 2 ? "as one block" : "by a smaller call";
    return {
      enter: `The task: move ${stack(disks)} from ${source} to ${target}${disks > 1 ? `, with ${spare} to spare` : ""}.`,
      first: `Step 1 of 3: move ${stack(disks - 1)} out of the way, from ${source} to ${spare}, ${how}.`,
      move: `${disks > 1 ? "Step 2 of 3: the way is clear" : "One disk needs no plan"}. Move disk ${disks} from ${source} to ${target}.`,
      second: `Step 3 of 3: move ${stack(disks - 1)} back on top, from ${spare} to ${target}, ${how}.`,
      return: `This call has moved ${stack(disks)} to ${target}, and returns to its caller.`,
    }[phase];
  },
  allReturned: (moves: bigint): string => `All done. One disk at a time, that was ${plural(moves, "move")}.`,
  askNext: (isBlock: boolean): string =>
    `${isBlock ? "Where does the block go next?" : "Which move comes next?"} Make it on the board.`,
  predicted: "Right! And the next one?",
  predict: "Predict",
  foldBlock: "Fold into a block",
  openBlock: "Open the block",
  code: "Code",
  language: "Language",
  callStack: "Call stack",
  callTree: "Call tree",
  running: "running",
  returned: "returned",
  waiting: (isFirst: boolean): string => `waits at step ${isFirst ? 1 : 3}`,
  movesSoFar: (moves: bigint): string => `${plural(moves, "move")} so far`,

  graph: (position: string): string => `Graph of positions, now at ${position}. Arrow keys follow its edges.`,
  graphPrompt: (nodes: number): string =>
    `Each of the ${grouped(nodes)} dots is a position, and each line a move. Choose a dot to go there.`,
  yourPath: "Your path",
  shortestPath: "Shortest from here",

  checkPrompt: "Paste the moves that your program prints, in any usual notation.",
  check: "Check",
  checking: "Checking…",
  sample: "Try an example",
  sampleLines: "Move disk 1 from A to C\nA -> B\nC, B",
  bulk: (name?: string): string => `Using ${name ?? "your paste, which is too long to show"}. Type here to replace it.`,
  checkAs: (disks: number): string => `It solves ${plural(disks, "disk")}: check that`,
  thisLine: "It",
  verdict: ({ verdict, moves, line = 1 }: Report, { par, parProved }: HanoiView): string =>
    ({
      optimal: `Optimal: ${plural(moves, "move")}, the fewest possible.`,
      solved: `Solved in ${plural(moves, "move")}; the ${parProved ? "fewest possible" : "best known"} is ${grouped(par)}.`,
      unfinished: `Unfinished: ${plural(moves, "legal move")}, but the goal is not reached.`,
      illegal: `Line ${grouped(line)} is illegal.`,
      unreadable: `Line ${grouped(line)} can’t be read as a move. A move names two pegs, as in “A -> C”.`,
    })[verdict],
  endsOn: (peg: number, goal?: string): string =>
    `The tower ends on ${letter(peg)}${goal ? `, not ${goal}. Are the spare and the target swapped?` : "."}`,
  wastedLine: (line: number, { better, cost }: Waste): string =>
    `Line ${grouped(line)} is the first wasted move, and costs ${grouped(cost)} extra. Move ${step(better)} instead.`,
  replayedOnly: (moves: bigint, end: string): string =>
    `The whole list was judged, and its legal moves end at ${end}. The board replays its first ${grouped(moves)} moves.`,
  reading: (aliases: string[] | undefined, skipped: number): string =>
    `${aliases ? `Pegs were read as ${aliases.map((name, peg) => `${name} = ${letter(peg)}`).join(", ")}. ` : ""}${skipped ? `Passed over: ${plural(skipped, "line")} above or below the moves.` : ""}`,
};
