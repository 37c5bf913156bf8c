import { writeFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { addPhotos, press, shown, type Target, takePhotos, visit, write } from "./actions";
import { freshEngine } from "./measure";

export interface Scenario {
  name: string;
  /** Markup to embed, or the hash of a page of the site. */
  place: string;
  /** Not measured. */
  prepare?(widget: Locator): Promise<unknown>;
  run(widget: Locator): Promise<unknown>;
  timesFrames?: boolean;
  /** A job is measured twice: in a worker, and in slices on the main thread. */
  isJob?: boolean;
}

const pegs = (moves: string): Target[] =>
  [...moves.replaceAll(" ", "")].map((peg) => ["[part=peg]", "ABCD".indexOf(peg)]);

const times = (count: number, target: Target): Target[] => Array(count).fill(target);

/** As `embed.html` does. */
const LISTENER = '<script>addEventListener("puzzle-change", ({ target }) => target.state)</script>';
const OPENING = pegs("AB AC BC AB CA CB AB AC");
const CARDS = Array.from({ length: 16 }, (_, card): Target => ["[part=card]", card]);

const play = (name: string, place: string, targets: Target[], timesFrames = false): Scenario => ({
  name,
  place,
  run: (widget) => press(widget, targets),
  timesFrames,
});

const census = (digits: number): Scenario => ({
  name: `A census of ${digits} digits`,
  place: '<kaprekar-routine mode="map" digits="6"></kaprekar-routine>',
  isJob: true,
  async run(widget) {
    await shown(widget, ".basins");
    await widget.evaluate((element, digits) => element.setAttribute("digits", `${digits}`), digits);
    await shown(widget, ".basins");
    await press(widget, ["As a table", [".basins button", 1], "CSV", "JSON"]);
  },
});

function check(name: string, attributes: string, text: string): Scenario {
  const file = `target/${name.replace(/\W/g, "-")}.txt`;
  writeFileSync(file, text);
  return {
    name,
    place: `<hanoi-tower mode="check" ${attributes} persist="bench"></hanoi-tower>`,
    isJob: true,
    async run(widget) {
      await widget.page().setInputFiles("[type=file]", file);
      await shown(widget, ".scrubber");
      await press(widget, ["To the end", "Step back", "To the start", "Step forward"]);
    },
  };
}

export async function scenarios(): Promise<Scenario[]> {
  const { hanoi } = await freshEngine();
  const million = hanoi.transcript({ disks: 20 });
  const fourPegs = hanoi.solve({ disks: 12, pegs: 4 });
  const moves = Array.from({ length: Number(fourPegs.length) }, (_, at) => fourPegs.moveAt(at + 1));
  const detour = moves.map(({ from, to }, at) => `${from}${to}${at === 9 ? ` ${to}${from} ${from}${to}` : ""}`);
  return [
    play("64 disks", '<hanoi-tower disks="64"></hanoi-tower>', OPENING, true),
    play("200 cards", '<memory-game pairs="100"></memory-game>', CARDS, true),
    play(
      "200 cards against the perfect player, with passing",
      '<memory-game pairs="100" players="human,optimal" passing></memory-game>',
      ["New game", ...CARDS],
    ),
    play("200 cards with the coach", '<memory-game pairs="100" coach></memory-game>', CARDS),
    play(
      "12 disks on four pegs, with hints and waste",
      `<hanoi-tower pegs="4" disks="12" controls="full"></hanoi-tower>${LISTENER}`,
      [
        "Point out wasted moves",
        ...pegs("AB BC CD AB BC AB"),
        "Hint",
        ...pegs("DA"),
        "Solve from here",
        ...times(6, "Point out wasted moves"),
        "Random start and goal",
        "Hint",
        ...times(4, "Point out wasted moves"),
      ],
    ),
    play(
      "The recursion of 64 disks",
      '<hanoi-tower disks="64" mode="recursion" step="1000"></hanoi-tower>',
      times(12, "Step into"),
    ),
    play("The graph of 7 disks", '<hanoi-tower disks="7" mode="graph"></hanoi-tower>', OPENING),
    play(
      "A trace of 40 digits, as tiles",
      '<kaprekar-routine digits="40"></kaprekar-routine>',
      times(8, "Step forward"),
      true,
    ),
    play("A trace of 1,000 digits", '<kaprekar-routine digits="1000"></kaprekar-routine>', times(8, "Step forward")),
    play("The proof of 6174", '<kaprekar-routine mode="proof"></kaprekar-routine>', [
      [".primary", 0],
      ...times(8, [".dots", 0]),
    ]),
    play("Opening each mode, with 7 disks", '<hanoi-tower disks="7" controls="full"></hanoi-tower>', [
      "Settings",
      "Solution",
      "Recursion",
      "Graph",
      "Check code",
      "Try an example",
    ]),
    play("Opening each mode, with 64 disks", '<hanoi-tower disks="64" controls="full"></hanoi-tower>', [
      "Solution",
      "To the end",
      "Copy or download the moves",
      "To the start",
      "Download",
      "Recursion",
      "Step out",
      "Fold into a block",
    ]),
    play("Opening each Kaprekar mode", '<kaprekar-routine controls="full"></kaprekar-routine>', [
      "Practice",
      "Proof",
      "As a table",
      "3 digits",
      "Map",
      "By cycle",
    ]),
    play("Opening the lab, with 100 pairs", '<memory-game pairs="100" controls="full" passing></memory-game>', [
      "Settings",
      "Lab",
      "Memory size",
      "Head to head",
      "Best moves",
      "CSV",
      "Next page",
      "Pairs: fewer",
    ]),
    play(
      "A stored game of a computer",
      '<memory-game pairs="100" players="random" step="0" persist="bench"></memory-game>',
      ["Step forward", "Play", "Pause", "To the start"],
    ),
    play("New numbers of 1,000 digits", '<kaprekar-routine digits="1000" controls="full"></kaprekar-routine>', [
      "To the end",
      "Random",
      "To the end",
      "Random",
      "To the end",
    ]),
    {
      ...play("A stored deck of 18 photographs", '<memory-game controls="full" persist="bench"></memory-game>', [
        "Play this deck",
        ...CARDS,
        "New game",
      ]),
      async prepare(widget) {
        await press(widget, ["Your own deck"]);
        await takePhotos(widget, 18);
        await addPhotos(widget);
      },
    },
    {
      name: "Adding 18 photographs",
      place: '<memory-game controls="full"></memory-game>',
      async prepare(widget) {
        await press(widget, ["Your own deck"]);
        await takePhotos(widget, 18);
      },
      run: addPhotos,
    },
    {
      name: "Typing in a deck of 1,000 pairs",
      place: '<memory-game controls="full" persist="bench"></memory-game>',
      async prepare(widget) {
        await press(widget, ["Your own deck"]);
        const deck = Array.from({ length: 1000 }, (_, at) => `question ${at}, answer ${at}`).join("\n");
        await widget
          .locator("textarea")
          .evaluate((field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input")), deck);
        await shown(widget, ".preview");
      },
      async run(widget) {
        await write(widget, [..." again"]);
        await press(widget, ["Play this deck", ...CARDS.slice(0, 4), "New game"]);
      },
    },
    play("Hanoi in the site", "#/hanoi/play", pegs("AC AB CB AC BA BC AC")),
    play("Memory in the site", "#/memory/play", CARDS),
    play("Kaprekar in the site", "#/kaprekar/trace", [...times(3, "Step forward"), "To the end"]),
    play("A challenge in the site", "#/hanoi/challenges", pegs("AC AB CB AC BA BC AC")),
    { name: "Changing page in the site", place: "#/hanoi/play", run: (widget) => visit(widget.page()) },
    {
      name: "Downloading a million moves",
      place: '<hanoi-tower disks="20" mode="solve"></hanoi-tower>',
      run: (widget) =>
        Promise.all([
          widget.page().waitForEvent("download", { timeout: 120_000 }),
          press(widget, ["Copy or download the moves", "Download"]),
        ]),
    },
    census(5),
    census(57),
    check("Checking a million lines", 'disks="20"', million),
    check("A million lines that end on the wrong peg", 'disks="20" goal="BBBBBBBBBBBBBBBBBBBB"', million),
    check("A million aimless moves", 'disks="20"', "A -> B\nB -> A\n".repeat(500_000)),
    check("Checking 12 disks on four pegs", 'disks="12" pegs="4"', detour.join("\n")),
    {
      name: "3,000 games of 100 pairs",
      place: '<memory-game mode="lab" pairs="100"></memory-game>',
      isJob: true,
      async run(widget) {
        await shown(widget, ".chart");
        await press(widget, ["Run", ["[part=frame] .tabs button", 6], "As a table", "Next page", "CSV"]);
      },
    },
  ];
}
