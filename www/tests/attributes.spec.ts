import { call, expect, listen, set, stateOf, test } from "./support";

const replace = (page, markup) => page.evaluate((markup) => document.body.setHTMLUnsafe(markup), markup);

test("setting an attribute to the value that it has keeps the game", async ({ embed }) => {
  const tower = await embed('<hanoi-tower start="aaa"></hanoi-tower>');
  await call(tower, "move", "A", "C");
  await set(tower, { theme: "dark", start: "aaa" });
  expect((await stateOf(tower)).position).toBe("CAA");
});

test("`step` holds whichever attribute is set first", async ({ embed }) => {
  const tower = await embed('<hanoi-tower mode="recursion"></hanoi-tower>');
  for (const attributes of [{ step: 10 }, { disks: 4 }, { mode: "solve" }]) await set(tower, attributes);
  expect((await stateOf(tower)).step).toBe(10n);
  await expect(tower.getByRole("alert")).toHaveCount(0);
});

test("the same `record` and `persist` resume the reader's progress", async ({ embed, page }) => {
  const tower = await embed('<hanoi-tower step="1"></hanoi-tower>');
  const markup = `<hanoi-tower record="${await call(tower, "save")}" persist="kept"></hanoi-tower>`;
  await replace(page, markup);
  await call(tower, "move", "A", "B");
  await replace(page, markup);
  expect((await stateOf(tower)).position).toBe("CBA");
  await expect(tower.getByText("Another game")).toHaveCount(0);
});

test("a game stays under its own key when key and setup change together", async ({ embed }) => {
  const tower = await embed('<hanoi-tower disks="3" persist="three"></hanoi-tower>');
  await tower.evaluate((element) => [element.move("A", "C"), element.move("A", "B")]);
  await set(tower, { disks: 4, persist: "four" });
  await set(tower, { disks: 3, persist: "three" });
  expect((await stateOf(tower)).position).toBe("CBA");
});

test("Memory's clock survives a save and a replaced element", async ({ embed, page }) => {
  await page.clock.install();
  const markup = '<memory-game time-limit="600" persist="timed"></memory-game>';
  const game = await embed(markup);
  const timeLeft = game.locator("dt:text('Time left') + dd");
  await call(game, "move", 0);
  await expect(timeLeft).not.toHaveText("10:00");
  await page.clock.runFor(61_000);
  await call(game, "load", await call(game, "save"));
  await expect(timeLeft).toHaveText(/^8:/);
  await replace(page, markup);
  const moves = await listen(page, "puzzle-move");
  for (const [method, value] of [["move", 1], ["undo"], ["redo"]]) await call(game, method, value);
  await expect(timeLeft).toHaveText(/^8:/);
  await expect(game.getByText("Another game")).toHaveCount(0);
  expect(await moves()).toHaveLength(2);
});
