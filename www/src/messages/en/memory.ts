import type { CardOdds, CardStatus, Flip, FlipReason, MemoryView, Mistake } from "../../engine/core";
import { percent, plural } from "../numbers";

const SHAPES =
  "circle,triangle,square,star,heart,moon,cross,drop,diamond,bolt,house,arrow,crown,leaf,sun,flower,hourglass,fish,cloud,shield".split(
    ",",
  );
const STYLES = ["", "hollow ", "striped ", "circled ", "half-filled "];
const YOU = "You";

const REASONS: Record<FlipReason, string> = {
  "known-pair": "both cards of its pair have been seen",
  "new-card": "no whole pair is known, and a new card teaches most",
  "known-twin": "it is the twin, seen earlier",
  guess: "the twin’s place is not known, and a new card might be it",
  cautious: "it is known already, so it shows the others nothing",
  pass: "anything new would help the others more, so passing is best",
};

const DEEDS: Record<FlipReason, string> = {
  "known-pair": "remembers a whole pair.",
  "new-card": "knows no pair, and tries a new card.",
  "known-twin": "remembered where the twin was.",
  guess: "did not know the twin, and guessed.",
  cautious: "turned a known card, to show nothing new.",
  pass: "passes, with two known cards.",
};

export const memory = {
  board: (columns: number): string => `Cards, in rows of ${columns}`,
  shape: (shape: number, style: number): string => `${STYLES[style]}${SHAPES[shape]}`,
  card: (card: number, status: CardStatus, face: string): string =>
    `Card ${card + 1}: ${{ down: "face down", up: face, matched: `${face}, matched` }[status]}.`,
  flipped: ({ card, first, matched }: Flip, face: string): string =>
    `Card ${card + 1} is ${face}.${matched ? " A pair!" : first === undefined ? "" : " No match."}`,
  prompt: "Turn over two cards, and find all the pairs.",
  second: "Now find its twin.",
  match: "A pair!",
  miss: "No match. Remember where they are.",
  turns: "Turns",
  found: "Pairs",
  mayPass: "Two cards seen before count as a pass.",
  time: "Time",
  timeLeft: "Time left",
  yourBest: "Your best",
  scores: "Scores",
  you: YOU,
  computer: "Computer",
  seat: (seat: number): string => `Player ${seat + 1}`,
  nobody: "Nobody",
  turnOf: (name: string): string => (name === YOU ? "Your turn." : `${name} to play.`),
  watching: (name: string): string => `The ${name.toLowerCase()} player is about to start.`,
  explain: (name: string, reason: FlipReason): string => `${name || "It"} ${DEEDS[reason]}`,
  passed: (more: number): string => `${more} more ${more === 1 ? "pass ends" : "passes end"} the game.`,
  cleared: ({ turns, assisted, setup }: MemoryView, par: number, isBest: boolean): string =>
    `All pairs found in ${plural(turns, "turn")}${assisted && setup.players[0] === "human" ? ", with help" : ""}. Perfect memory averages ${par.toFixed(1)}.${isBest ? " A personal best!" : ""}`,
  result: ({ scores, pairsLeft }: MemoryView, [first, ...others]: string[]): string =>
    `${pairsLeft ? "Everyone passed. " : ""}${others.length ? "A draw" : first === YOU ? "You win" : `${first} wins`}, ${scores.join(" : ")}.`,
  timeUp: (left: number): string => `Time is up, with ${plural(left, "pair")} to go.`,
  again: "Play again",
  newGame: "New game",
  resume: "Continue",

  company: "Game",
  custom: "Custom",
  companies: {
    alone: "Alone",
    clock: "Against the clock",
    easy: "Computer: easy",
    medium: "Computer: medium",
    hard: "Computer: hard",
    expert: "Computer: never forgets",
    perfect: "Computer: perfect",
    friend: "Two people",
    watch: "Watch a computer",
    duel: "Watch two computers",
  },
  players: { human: "Person", random: "Random", forgetful: "Forgetful", greedy: "Greedy", optimal: "Optimal" },
  playersNote:
    "Random remembers nothing. Forgetful keeps its latest few cards, or lets them fade. Greedy remembers everything. Optimal also knows when to show you nothing.",
  dealers: { fair: "Fair", adversary: "Worst luck possible" },
  passing: "Allow passing",
  showRecall: "Show the computer’s memory",
  rememberedAs: (face: string): string => `The computer remembers ${face}.`,

  coach: "Coach",
  seen: "seen",
  bits: (bits: number): string => `${bits.toFixed(1)} bits`,
  cardOdds: ({ seen, chance, bits }: CardOdds): string =>
    `${seen ? "Seen" : "Not seen"}, ${percent(chance)} chance of a match, ${bits.toFixed(1)} bits.`,
  pointed: "Marked.",
  advise: (card: number, reason: FlipReason): string => `Turn the marked card, number ${card + 1}: ${REASONS[reason]}.`,
  outlook: (isShared: boolean): string => `Turns from here${isShared ? ", for one player alone" : ""}`,
  bound: "All-knowing bound",
  expected: "Best play, on average",
  worst: "Best play, at worst",
  oddsNote: (bits: number): string =>
    `Each card shows the chance that this turn makes a pair if you flip it. Any unseen card tells you ${bits.toFixed(2)} bits; a seen one, none.`,
  searchTitle: "Where does the bound come from?",
  searchIntro:
    "A breadth-first search tries every possible turn from every board, one turn deeper at a time. It can read the hidden cards.",
  searchMarks: ["unseen", "seen", "matched"],
  searchLevel: (turn: number, states: number, matched: number): string =>
    `After ${plural(turn, "turn")}: ${plural(states, "new board")}, the best with ${plural(matched, "pair")}.`,
  searchTotal: (states: string): string => `Boards so far: ${states}.`,
  searchEnd: (pairs: number): string =>
    `A turn takes at most one pair, and a search that peeks always finds one. So it ends at ${pairs}, the number of pairs left, whatever the deal. That is a bound, not a way to play.`,
  searchOn: "One turn deeper",
  par: "Par",
  luck: "Luck",
  mistakes: "Mistakes",
  reviewNote: (mistakes: number): string =>
    `All in turns, so less is better. Par is the average of perfect play. ${mistakes ? "Choose a mistake to see it." : "You made no mistakes."}`,
  mistakeAt: (turn: number, cost: string): string => `Turn ${turn}: ${cost}`,
  mistake: ({ turn, card, slip, cost }: Mistake): string =>
    `In turn ${turn} you chose card ${card + 1}, ${slip === "missed-twin" ? "but you had already seen the twin elsewhere" : "which you had seen, when a new card would teach you more"}. On average that adds ${cost.toFixed(2)} turns.`,

  ownDeck: "Your own deck",
  deckHelp: "One pair to a line. Paste from a spreadsheet, or put a comma between the two cards.",
  deckHeads: ["Card", "Its match"],
  deckSample: "cat, gato\ndog, perro\n7 × 8, 56",
  deckSummary: (pairs: number, dealt: number, skipped: string[]): string =>
    `${plural(pairs, "pair")}${pairs > dealt ? `; each game draws ${dealt}, unless you change Settings` : ""}.${skipped.length ? ` Left out as headings: ${skipped.join("; ")}.` : ""}`,
  addPictures: "Add pictures",
  picturesNote: "Describe each picture in a few words. Screen readers say the description.",
  describe: (picture: number): string => `Description of picture ${picture + 1}`,
  removePicture: (picture: number): string => `Remove picture ${picture + 1}`,
  matchWords: "Match each picture with its description",
  playDeck: "Play this deck",
  useShapes: "Back to shapes",

  experiment: "Experiment",
  experiments: { strategies: "Strategies", capacity: "Memory size", duel: "Head to head", plans: "Best moves" },
  about: {
    strategies:
      "Each strategy plays the same deals alone. A mean can miss the exact value either way: ± is its 95% confidence interval. Efficiency is pairs ÷ mean turns.",
    capacity: "The forgetful player keeps only its most recently seen cards. How many are enough?",
    duel: "Two strategies play the same deals, each taking its turn to start.",
    plans:
      "With n pairs left, k of them half seen. E: explore, with two new cards. C: be cautious, with a new card and then a known one. P: pass, with two known cards. A known match is always taken.",
  },
  run: "Run",
  pressRun: "Press Run to start the experiment.",
  playing: "Playing…",
  workingOut: "Working it out…",
  played: (games: string): string => `Games for each: ${games}`,
  soloHeads: ["Player", "Mean turns", "Efficiency"],
  exact: "Best play, exact",
  histogram: "Turns in a game",
  shareOfGames: "% of games",
  capacityTitle: "Turns against memory",
  meanTurns: "Mean turns",
  duelHeads: ["Player", "Wins", "Mean pairs"],
  inSeat: (name: string, seat: number): string => `${name}, ${seat ? "second" : "first"}`,
  duelNote: (draws: string, passed: string): string => `Draws: ${draws}.${passed && ` Ended by passing: ${passed}.`}`,
  planMarks: { explore: "E", cautious: "C", pass: "P" },
};
