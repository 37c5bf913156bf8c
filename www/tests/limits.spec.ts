import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { call, expect, fileUrl, loadEngine, path, press, set, stateOf, status, test, unfold } from "./support";

const { hanoi, kaprekar, memory } = await loadEngine();

// These follow the table in docs/limits.md. The core's own tests try the limits on the length of a game or a trace.

/** A call with `n` in it, and the largest `n` that it takes. */
const LIMITS = [
  ["hanoi.solve({ disks: n, pegs: 4 })", 64],
  ["hanoi.solve({ pegs: n })", 8],
  ["hanoi.solve({ pegs: n, rule: 'adjacent' })", 3],
  ["hanoi.solve({ pegs: n, rule: 'cyclic' })", 3],
  ["hanoi.transcript({ disks: n, lang: 'zh' })", 20],
  ["hanoi.check({ text: 'AB BA '.repeat(n >> 1) + 'AB'.repeat(n & 1) })", 5_000_000],
  ["hanoi.check({ text: ' '.repeat(n) })", 200_000_000],
  ["kaprekar.trace({ number: '1'.padEnd(n, '7z0'), base: 36 })", 1000],
  ["kaprekar.trace({ number: '10', base: n })", 36],
  ["kaprekar.trace({ number: '10'.padEnd(n) })", 20_000],
  ["kaprekar.census({ digits: n })", 57],
  ["kaprekar.census({ digits: n, base: 2 })", 64],
  ["kaprekar.census({ digits: n, base: 7 })", 64],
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

test("each lower limit is taken, and one less is refused", () => {
  const forgetful = { pairs: 2, games: 1, strategy: "forgetful" };
  for (const [run, least] of [
    [(disks) => hanoi.solve({ disks }), 1],
    [(pegs) => hanoi.solve({ pegs }), 3],
    [(digits) => kaprekar.trace({ number: "1", digits }), 2],
    [(digits) => kaprekar.census({ digits }), 2],
    [(base) => kaprekar.trace({ number: "10", base }), 2],
    [(pairs) => memory.solitaire({ pairs }), 1],
    [(pairs) => memory.equilibrium({ pairs }), 1],
    [(players) => memory.equilibrium({ pairs: 2, players }), 2],
    [(pairs) => memory.simulate({ ...forgetful, pairs }), 2],
    [(games) => memory.simulate({ ...forgetful, games }), 1],
    [(capacity) => memory.simulate({ ...forgetful, capacity }), 0],
    [(halfLife) => memory.simulate({ ...forgetful, halfLife }), 1],
    [(pairs) => memory.readDeck(["a,b", "c,d"].slice(0, pairs).join("\n")), 2],
  ]) {
    expect(run(least)).toBeTruthy();
    expect(() => run(least - 1), `${run}`).toThrow(expect.objectContaining({ name: "PuzzleError" }));
  }
});

test("a route is proved up to the reach of search, and marked unproved past it", () => {
  for (const [pegs, reach] of Object.entries({ 4: 12, 5: 10, 6: 9, 7: 8, 8: 8 })) {
    const isProved = (disks) => hanoi.solve({ pegs: Number(pegs), start: "B".padEnd(disks, "A") }).optimal;
    expect([isProved(reach), isProved(reach + 1)]).toEqual([true, false]);
  }
});

const seats = (count) => Array(count).fill("human").join();

for (const [markup, name, taken, refused, message] of [
  ['<hanoi-tower mode="graph">', "disks", 7, 8, "at most 7 disks"],
  ["<memory-game>", "pairs", 100, 101, "2 to 100"],
  ["<memory-game>", "pairs", 2, 1, "2 to 100"],
  ["<memory-game>", "players", seats(4), seats(5), "1 to 4"],
  ["<memory-game>", "players", seats(1), seats(0), "1 to 4"],
  ["<memory-game>", "time-limit", 86_400, 86_401, "1 to 86,400"],
  ["<memory-game>", "time-limit", 1, 0, "1 to 86,400"],
]) {
  test(`${markup} takes ${name}="${taken}" and refuses "${refused}"`, async ({ embed }) => {
    const widget = await embed(markup);
    await set(widget, { [name]: taken });
    await expect(widget.getByRole("alert")).toHaveCount(0);
    await set(widget, { [name]: refused });
    await expect(widget.getByRole("alert")).toContainText(message);
  });
}

test("a record may have 16,000,000 characters", async ({ embed }) => {
  const tower = await embed('<hanoi-tower step="3"></hanoi-tower>');
  const load = (length) => tower.evaluate((element, length) => element.load(element.save().padEnd(length)), length);
  await load(16_000_000);
  await expect(load(16_000_001)).rejects.toThrow("16,000,000");
  expect((await stateOf(tower)).step).toBe(3n);
});

/** Chooses files that start with `content` and are filled up with spaces. They are made in the page, as some are huge. */
const choose = (picker, content, bytes, count = 1) =>
  picker.evaluate(
    (input, [content, bytes, count]) => {
      const transfer = new DataTransfer();
      const parts = [new Uint8Array(content), new Uint8Array(bytes - content.length).fill(32)];
      while (transfer.files.length < count) transfer.items.add(new File(parts, `file ${transfer.files.length}`));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change"));
    },
    [[...Buffer.from(content)], bytes, count],
  );

test("a move list's file may have 200 MB", async ({ embed }) => {
  const tower = await embed('<hanoi-tower mode="check" disks="1"></hanoi-tower>');
  await choose(tower.getByLabel("Open a file"), "A -> C", 200_000_001);
  await expect(tower.getByRole("alert")).toContainText("200 MB");
  await choose(tower.getByLabel("Open a file"), "A -> C", 200_000_000);
  await expect(status(tower)).toContainText("Optimal", { timeout: 60_000 });
});

test("a deck's file may have 2 MB, and one that is refused leaves the draft", async ({ embed }) => {
  const game = await embed('<memory-game controls="full"></memory-game>');
  await unfold(game, "Your own deck");
  const [picker, draft] = [game.getByLabel("Open a file"), game.getByLabel("One pair to a line")];
  await draft.fill("x,y\nz,w");
  for (const [content, bytes, message] of [
    ["a,b\nc,d", 2_000_001, "2 MB"],
    ["a,b\nc,d", 1_000_001, "1,000,000"],
    ["PK\0\0", 100, "not readable text"],
  ]) {
    await choose(picker, content, bytes);
    await expect(game.getByRole("alert")).toContainText(message);
    await expect(draft).toHaveValue("x,y\nz,w");
  }
  const buffer = Buffer.from("a,b\nc,d".padEnd(1_000_000), "utf16le");
  await picker.setInputFiles({ name: "deck.txt", mimeType: "text/plain", buffer });
  await expect(game.locator(".preview tbody :is(th, td)")).toHaveText(["a", "b", "c", "d"]);
});

test("a deck may have 100 pictures of 30 MB", async ({ embed }) => {
  const game = await embed('<memory-game controls="full"></memory-game>');
  await unfold(game, "Your own deck");
  const [picker, picture] = [game.getByLabel("Add pictures"), readFileSync(path("www/static/icon-192.png"))];
  await choose(picker, picture, 30_000_001);
  await expect(game.getByRole("alert")).toContainText("30 MB");
  await choose(picker, picture, 30_000_000);
  await expect(game.locator(".pictures li")).toHaveCount(1);
  await choose(picker, picture, picture.length, 100);
  await expect(game.getByRole("alert")).toContainText("limit is 100", { timeout: 60_000 });
  await expect(game.locator(".pictures li")).toHaveCount(100);
});

test("a game file may have 16 MB, and a progress file 2", async ({ site, page }) => {
  const record = await call(await site(), "save");
  await press(page, "Share or save");
  await choose(page.getByLabel("Open a game file"), record, 16_000_001);
  await expect(page.getByText("the limit is 16 MB")).toBeVisible();
  await choose(page.getByLabel("Open a game file"), record, 16_000_000);
  await expect(page.getByText("The game is open")).toBeVisible();
  await site("hanoi/challenges");
  const progress = JSON.stringify({ format: "puzzle-lab-progress", version: 1, stars: {} });
  await choose(page.getByLabel("Import progress"), progress, 2_000_001);
  await expect(page.getByText("the limit is 2 MB")).toBeVisible();
  await choose(page.getByLabel("Import progress"), progress, 2_000_000);
  await expect(page.getByText("Progress imported")).toBeVisible();
});

for (const [name, addressIn] of [
  ["Copy a link", (text) => text],
  ["Copy an iframe", (text) => /\?(.*?)"/.exec(text)[1]],
]) {
  test(`${name} writes up to 8,000 characters`, async ({ site, page }) => {
    const tower = await site();
    await press(page, "Share or save");
    const written = async () => {
      await press(page, name);
      await expect(page.locator(".share textarea")).toHaveValue(new RegExp(await call(tower, "save")));
      return addressIn(await page.locator(".share textarea").inputValue()).length;
    };
    const room = 8000 - (await written()) + (await call(tower, "save")).length;
    await tower.evaluate((element, room) => {
      for (let pegs = ["A", "B"], fitting = ""; ; pegs.reverse()) {
        if (element.save().length > room) return element.load(fitting);
        fitting = element.save();
        element.move(...pegs);
      }
    }, room);
    // A move adds one or two characters.
    expect([7999, 8000]).toContain(await written());
    await tower.evaluate((element) => element.move(element.state.position[0], "C"));
    await press(page, name);
    await expect(page.getByText("which holds 8,000 characters")).toBeVisible();
  });
}
