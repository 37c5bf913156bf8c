import { execFileSync } from "node:child_process";
import { call, expect, fileUrl, loadEngine, set, stateOf, test } from "./support";

const engine = await loadEngine();
const REFUSAL = expect.objectContaining({ name: "PuzzleError", code: expect.stringMatching(/^[a-z-]+$/) });
const WRAPPING = [2 ** 16 + 3, 2 ** 32 + 3, 2n ** 32n + 3n, 2n ** 64n + 3n, 2n ** 128n + 3n, 1e40];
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

for (const [name, good] of Object.entries(CALLS)) {
  test(`${name} refuses every bad argument, and stays usable`, () => {
    const run = name.split(".").reduce((owner, key) => owner[key], engine);
    for (const options of [null, 3, "disks", [3]]) expect(() => run(options)).toThrow(REFUSAL);
    for (const [field, value] of Object.entries(good)) {
      const wrapping = [
        ...(["games", "halfLife"].includes(field) || field === "digits" || name === "memory.solitaire"
          ? []
          : [256 + 3]),
        ...WRAPPING.slice(field === "games" ? 1 : 0),
      ];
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

/** The table in docs/limits.md: a call with `n` in it, and the largest `n` that it takes. */
const LIMITS = [
  ["hanoi.solve({ disks: n, pegs: 4 })", 64],
  ["hanoi.solve({ pegs: n })", 8],
  ["hanoi.transcript({ disks: n, lang: 'zh' })", 20],
  ["hanoi.check({ text: 'AB BA '.repeat(n >> 1) + 'AB'.repeat(n & 1) })", 5_000_000],
  ["hanoi.check({ text: ' '.repeat(n) })", 200_000_000],
  ["kaprekar.trace({ number: '1'.padEnd(n, '7z0'), base: 36 })", 1000],
  ["kaprekar.trace({ number: '10', base: n })", 36],
  ["kaprekar.trace({ number: '10'.padEnd(n) })", 20_000],
  ["kaprekar.census({ digits: n })", 57],
  ["kaprekar.census({ digits: n, base: 2 })", 64],
  ["kaprekar.census({ digits: n, base: 16 })", 25],
  ["kaprekar.census({ digits: n, base: 36 })", 11],
  ["memory.solitaire({ pairs: n })", 1000],
  ["memory.equilibrium({ pairs: n, players: 4, passing: true })", 100],
  ["memory.equilibrium({ pairs: 3, players: n })", 4],
  ["memory.simulate({ pairs: n, games: 9, strategy: 'random' })", 100],
  ["memory.simulate({ pairs: 2, games: n, strategy: 'greedy' })", 10_000_000],
  ["memory.simulate({ pairs: 100, games: n, strategy: 'forgetful', capacity: 200 })", 200_000],
  ["memory.simulate({ pairs: 2, games: 1, strategy: 'forgetful', capacity: n })", 200],
  ["memory.simulate({ pairs: 2, games: 1, strategy: 'forgetful', halfLife: n })", 10_000],
  ["memory.readDeck(Array.from({ length: n }, (_, at) => 'q' + at + ',a' + at).join('\\n'))", 1000],
  ["memory.readDeck('a,b\\nc,' + 'd'.repeat(n))", 200],
  ["memory.readDeck('a,b\\nc,d'.padEnd(n, '\\n'))", 1_000_000],
];

for (const [expression, limit] of LIMITS) {
  test(`${expression} takes ${limit} and refuses one more`, () => {
    const script = `
      const { Instance } = WebAssembly;
      let wasm;
      WebAssembly.Instance = function (...values) { return (wasm = new Instance(...values)); };
      const { hanoi, kaprekar, memory } = await (await import("${fileUrl("dist/engine.mjs")}")).load();
      const run = (n) => ${expression};
      run(${limit});
      try { run(${limit + 1}); } catch (error) { console.log(error.name + " " + wasm.exports.memory.buffer.byteLength / 1e6); }`;
    // The caps stop a hang or a runaway. They measure nothing.
    const output = execFileSync(process.execPath, ["--max-old-space-size=1024", "--input-type=module", "-e", script], {
      timeout: 100_000,
    });
    const [name, megabytes] = `${output}`.split(" ");
    expect(name).toBe("PuzzleError");
    expect(Number(megabytes)).toBeLessThan(256);
  });
}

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
