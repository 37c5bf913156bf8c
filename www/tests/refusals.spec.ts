import { call, expect, loadEngine, set, stateOf, test } from "./support";

const engine = await loadEngine();
const REFUSAL = expect.objectContaining({ name: "PuzzleError", code: expect.stringMatching(/^[a-z-]+$/) });
const WRAPPING = [2 ** 8 + 3, 2 ** 16 + 3, 2 ** 32 + 3, 2n ** 32n + 3n, 2n ** 64n + 3n, 2n ** 128n + 3n, 1e40];
const BAD_NUMBERS = [
  -1,
  -3n,
  2.5,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  "3",
  true,
  null,
  {},
  [3],
  Symbol("3"),
  () => 3,
];
const BAD_TEXTS = [3, true, null, {}, ["A"], Symbol("A")];

const CALLS = {
  "hanoi.solve": { disks: 3, pegs: 3, rule: "classic", start: "AAA", goal: "CCC" },
  "hanoi.transcript": { disks: 3, lang: "en" },
  "hanoi.check": { text: "AC", disks: 3, pegs: 3, rule: "classic", start: "AAA", goal: "CCC" },
  "kaprekar.trace": { number: "123", digits: 3, base: 10, zeros: "keep" },
  "kaprekar.transcript": { number: "123", format: "padded" },
  "kaprekar.census": { digits: 3, base: 10 },
  "memory.solitaire": { pairs: 4, known: 1 },
  "memory.equilibrium": { pairs: 4, known: 1, players: 2, passing: true },
  "memory.simulate": { pairs: 4, games: 3, strategy: "forgetful", capacity: 2, halfLife: 2 },
};

/** The fields that rightly take some of the wrapping numbers, with their limits. */
const LARGE = {
  "kaprekar.trace digits": 1000,
  "memory.solitaire pairs": 1000,
  "memory.simulate games": 10_000_000,
  "memory.simulate halfLife": 10_000,
};

for (const [name, good] of Object.entries(CALLS)) {
  test(`${name} refuses every bad argument, and stays usable`, () => {
    const run = name.split(".").reduce((owner, key) => owner[key], engine);
    for (const options of [null, 3, "disks", [3]]) expect(() => run(options)).toThrow(REFUSAL);
    for (const [field, value] of Object.entries(good)) {
      const most = LARGE[`${name} ${field}`] ?? 0;
      const wrapping = WRAPPING.filter((number) => number > most);
      const bad = { number: [...BAD_NUMBERS, ...wrapping], string: BAD_TEXTS, boolean: [0, "true", null] }[
        typeof value
      ];
      for (const wrong of bad)
        expect(() => run({ ...good, [field]: wrong }), `${field}: ${String(wrong)}`).toThrow(REFUSAL);
    }
    expect(run(good)).toBeTruthy();
  });
}

test("indexes, seeds and decks refuse bad values too", () => {
  const route = engine.hanoi.solve({ disks: 3 });
  for (const k of [...BAD_NUMBERS, ...WRAPPING, 8, undefined])
    for (const at of [route.moveAt, route.positionAt]) expect(() => at(k)).toThrow(REFUSAL);
  expect(() => engine.hanoi.solve({ disks: 64 }).moveAt(2 ** 60)).toThrow(/bigint/);
  for (const text of [...BAD_TEXTS, undefined]) expect(() => engine.memory.readDeck(text)).toThrow(REFUSAL);
  for (const seed of [Number.NaN, {}, null])
    expect(() => engine.memory.simulate({ ...CALLS["memory.simulate"], seed })).toThrow(REFUSAL);
});

const ATTRIBUTES = {
  "hanoi-tower": {
    moves: ["A", "B"],
    counts: ["disks", "pegs", "step", "depth"],
    texts: ["mode", "rule", "start", "goal", "theme", "controls", "record"],
  },
  "kaprekar-routine": { counts: ["digits", "base", "step"], texts: ["mode", "number", "zeros"] },
  "memory-game": {
    moves: [0],
    counts: ["pairs", "capacity", "half-life", "time-limit", "step"],
    texts: ["mode", "players", "passing", "dealer", "coach", "deck"],
  },
};

for (const [tag, { moves, counts, texts }] of Object.entries(ATTRIBUTES)) {
  test(`<${tag}> names each bad attribute, and keeps its game`, async ({ embed }) => {
    const widget = await embed(`<${tag}></${tag}>`);
    const numbers = ["-1", "2.5", "NaN", "three", "", "4294967299", `${2n ** 128n + 3n}`];
    const cases = [
      ...counts.flatMap((name) => numbers.map((value) => [name, value])),
      ...texts.flatMap((name) => ["<b>?", "?".repeat(30_000)].map((value) => [name, value])),
    ];
    for (const [name, value] of cases) {
      await call(widget, "reset");
      await (moves ? call(widget, "move", ...moves) : call(widget, "goTo", 1));
      const before = await stateOf(widget);
      await set(widget, { [name]: value });
      await expect(widget.getByRole("alert"), `${name}=${value}`).toContainText(name);
      expect(await stateOf(widget)).toEqual(before);
      await set(widget, { [name]: null });
      await expect(widget.getByRole("alert")).toHaveCount(0);
    }
  });

  test(`<${tag}> refuses bad calls, and changes nothing`, async ({ embed }) => {
    const widget = await embed(`<${tag} lang="zh"></${tag}>`);
    const outcomes = await widget.evaluate((element) => {
      const before = element.save();
      const values = [undefined, null, -1, 0.5, Number.NaN, 2 ** 32, 2n ** 128n, "?", {}, "x".repeat(16_000_001)];
      const refusals = ["goTo", "load", "move"].flatMap((method) =>
        values.map((value) => {
          try {
            return `${method} took ${element[method](value, value)}`;
          } catch ({ name, message }) {
            return /[一-鿿]/.test(message) && name;
          }
        }),
      );
      return [new Set(refusals).size, refusals[0], element.save() === before];
    });
    expect(outcomes).toEqual([1, "PuzzleError", true]);
  });
}
