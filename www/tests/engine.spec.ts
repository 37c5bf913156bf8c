import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { decodeText } from "../src/engine/decode";
import { csv } from "../src/widget/csv";
import { data, expect, loadEngine, read, test } from "./support";

const { hanoi, kaprekar, memory } = await loadEngine();

test("the script is at most 180 KB gzipped, and is plain ASCII with nothing of the site in it", () => {
  const script = read("dist/puzzle-lab.js");
  expect(gzipSync(script).length).toBeLessThanOrEqual(180_000);
  expect(/serviceWorker|Challenges|[\u0080-\uffff]/.exec(script)?.[0]).toBeUndefined();
});

test("Hanoi in wasm gives the reference answers", () => {
  const reference = data("reference/hanoi");
  const tables = {
    classic3: {},
    adjacent3: { rule: "adjacent" },
    cyclic3: { rule: "cyclic" },
    pegs4: { pegs: 4 },
    pegs5: { pegs: 5 },
  };
  for (const [table, options] of Object.entries(tables)) {
    for (const { start, goal, distance } of reference[table])
      expect(hanoi.solve({ start, goal, ...options }).length).toBe(BigInt(distance));
  }
  const tallest = hanoi.solve({ disks: 64 });
  // More routes than stay in wasm, so that this one has to be solved again.
  for (let disks = 1; disks < 40; disks++) hanoi.solve({ disks });
  for (const { k, disk, from, to, state } of reference.kth_move) {
    expect([tallest.moveAt(BigInt(k)), tallest.positionAt(BigInt(k))]).toEqual([{ disk, from, to }, state]);
  }
  expect(hanoi.transcript({ disks: 4, lang: "zh" })).toBe(reference.article_output[4]);
  for (const { text, disks, verdict, moves, line } of data("inputs/move-lists").cases)
    expect(hanoi.check({ text, disks })).toEqual({ verdict, moves, line });
  expect(hanoi.check({ text: hanoi.transcript({ disks: 6 }) })).toEqual({ verdict: "optimal", moves: 63 });
  expect(hanoi.check({ text: "A -> C" }).verdict).toBe("unfinished");
});

test("Kaprekar in wasm gives the reference answers", () => {
  const reference = data("reference/kaprekar");
  for (const { first, error, ...options } of data("inputs/numbers").cases) {
    if (error) expect(() => kaprekar.trace(options)).toThrow(expect.objectContaining({ name: "PuzzleError" }));
    else expect(kaprekar.trace(options).rows[0].difference).toBe(first);
  }
  for (const { stdin, stdout } of reference.article_output)
    expect(kaprekar.transcript({ number: stdin, format: "numbered" })).toBe(stdout);
  for (const { width, sha256, steps_histogram } of reference.large_census) {
    const { cycles, stepsHistogram } = kaprekar.census({ digits: width });
    const lines = cycles.map(({ members, basin }) => `${members[0]} ${members.length} ${basin}\n`).join("");
    expect([createHash("sha256").update(lines).digest("hex"), stepsHistogram]).toEqual([
      sha256,
      steps_histogram.map(BigInt),
    ]);
  }
  // The practice challenge offers 1 to 7 steps.
  expect(kaprekar.census({ digits: 4 }).stepsHistogram.map((count) => count > 0n)).toEqual(Array(8).fill(true));
});

test("Memory in wasm gives the reference answers", () => {
  const reference = data("reference/memory");
  for (const { n, f, worst } of reference.solitaire.from_start)
    expect(memory.solitaire({ pairs: n })).toMatchObject({ expected: expect.closeTo(f, 8), worst });
  for (const { n, k, moves } of reference.two_player_no_pass) {
    expect(memory.equilibrium({ pairs: n, known: k }).moves).toEqual(
      moves.map((move) => ["pass", "cautious", "explore"][move]),
    );
  }
  for (const { text, pairs, errorLine } of data("inputs/decks").cases) {
    if (pairs) expect(memory.readDeck(text)).toEqual({ pairs });
    else
      expect(() => memory.readDeck(text)).toThrow(
        expect.objectContaining({ line: errorLine, message: expect.stringContaining(`Line ${errorLine}`) }),
      );
  }
  const options = { pairs: 8, games: 500, strategy: "forgetful" };
  expect(memory.simulate({ ...options, seed: 42 })).toEqual(memory.simulate({ ...options, seed: "42" }));
});

test("files are decoded from the encodings that people save", () => {
  const text = "cat,猫\ncafé,咖啡馆\n";
  const wide = Buffer.from(text, "utf16le");
  const marked = Buffer.from(`\ufeff${text}`, "utf16le");
  const gb18030 = Buffer.from("6361742cc3a80a636166a8a62cbfa7b7c8b9dd0a", "hex");
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    wide,
    marked,
    Buffer.from(wide).swap16(),
    Buffer.from(marked).swap16(),
    gb18030,
  ]) {
    expect(decodeText(bytes)).toBe(text);
  }
  expect(decodeText(Buffer.from("cat\0,dog"))).toBe("cat\0,dog");
  expect(decodeText(Buffer.from("Bär;bear\nécole;school", "latin1"))).toBe("Bär;bear\nécole;school");
});

test("text stays text in a CSV", () => {
  expect(csv([["=1+1", 'say "hi"', "@x", -1]])).toBe(`"'=1+1","say ""hi""","'@x",-1\n`);
});
