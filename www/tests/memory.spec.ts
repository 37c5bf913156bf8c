import { readFileSync } from "node:fs";
import {
  call,
  card,
  downloaded,
  expect,
  framesPass,
  listen,
  loadEngine,
  path,
  playMemory,
  press,
  set,
  stateOf,
  status,
  test,
  type,
  unfold,
  until,
  upload,
} from "./support";

const upCards = async (game) =>
  (await stateOf(game)).cards.flatMap(({ status }, index) => (status === "up" ? [index] : []));
/** The adversary makes the first turn a miss. */
const UNLUCKY = '<memory-game dealer="adversary"></memory-game>';

test("played to the end by clicks, from labels that leak no face", async ({ site, page }) => {
  const game = await site("memory");
  const wins = await listen(page, "puzzle-solved");
  expect(await game.locator("[part=board]").ariaSnapshot()).toMatch(
    /^- group "Cards, in rows of 4":(\n +- '?button "Card \d+: face down\."'?){16}$/,
  );
  expect((await stateOf(game)).cards).toEqual(Array(16).fill({ status: "down", face: null }));
  await playMemory(game);
  const [{ turns }] = await wins();
  expect(turns).toBeLessThanOrEqual(15);
  await expect(status(game)).toContainText(`All pairs found in ${turns} turns`);
  await expect(game.getByText("You made no mistakes")).toBeVisible();
  await page.reload();
  await press(game, "New game");
  await expect(game.locator("dt:text('Your best') + dd")).toContainText(`${turns} ·`);
});

test("played to the end by keyboard alone", async ({ embed, page }) => {
  const game = await embed('<memory-game pairs="5" lang="zh"></memory-game>');
  await page.keyboard.press("Tab");
  await playMemory(game, async (index) => {
    for (const key of ["Home", ...Array(index).fill("ArrowRight"), index % 2 ? "Enter" : "Space"])
      await page.keyboard.press(key);
  });
  await expect(status(game)).toContainText("找齐了");
});

test("played against each level, and between two people", async ({ site }) => {
  const game = await site("memory");
  await unfold(game, "Settings");
  await type(game, "Pairs", "3");
  for (const company of ["easy", "medium", "hard", "expert", "perfect", "friend"]) {
    await game.getByLabel("Game", { exact: true }).selectOption(company);
    if (company === "easy") await game.getByLabel("Speed").selectOption("20");
    await expect(game.locator(".seats [aria-current=true]")).toContainText(/You|Player 1/);
    await playMemory(game);
    await expect(status(game)).toContainText(/wins?,/);
  }
});

test("four computers are watched step by step, with reasons and recall", async ({ embed }) => {
  const game = await embed(
    '<memory-game pairs="6" players="optimal, Greedy，forgetful random" half-life="2" passing step="0" seed="1"></memory-game>',
  );
  await press(game, "Step forward");
  await expect(status(game)).toContainText("Optimal knows no pair");
  await press(game, "Step forward");
  await press(game, "Step forward");
  await game.getByLabel("Show the computer’s memory").check();
  await expect(game.getByRole("button", { name: /The computer remembers/ })).toHaveCount(2);
  await game.getByLabel("Speed").selectOption("20");
  await press(game, "Play");
  await until(game, (state) => state.solved).toBe(true);
});

test("no late flip arrives after a reset, an undo or new settings", async ({ embed, page }) => {
  await page.clock.install();
  const game = await embed('<memory-game players="human,greedy" dealer="adversary"></memory-game>');
  for (const [method, ...values] of [["reset"], ["undo"], ["setAttribute", "pairs", "5"]]) {
    await call(game, "reset");
    await game.evaluate(
      (element, [method, values]) => [element.move(0), element.move(1), element[method](...values)],
      [method, values],
    );
    await page.clock.runFor(9000);
    expect(await stateOf(game)).toMatchObject({
      step: method === "undo" ? 1 : 0,
      mover: 0,
      assisted: method === "undo",
    });
    await expect(game.getByRole("button", { name: "Hint" })).toBeEnabled();
  }
});

test("a third click counts at once, and a doubled press flips once", async ({ embed, page }) => {
  await page.clock.install();
  const game = await embed(UNLUCKY);
  await card(game, 0).dblclick();
  await card(game, 0).click();
  await card(game, 1).dblclick();
  expect((await stateOf(game)).step).toBe(2);
  await card(game, 2).click();
  expect(await upCards(game)).toEqual([2]);
  await card(game, 3).evaluate((button) =>
    [0, 1].map((detail) => button.dispatchEvent(new MouseEvent("click", { detail, bubbles: true }))),
  );
  expect((await stateOf(game)).step).toBe(4);
  await page.clock.runFor(2000);
  expect(await upCards(game)).toEqual([]);
});

test("the first press of a new game is no echo of the last game's", async ({ embed }) => {
  const game = await embed(UNLUCKY);
  await card(game, 0).evaluate((button) => {
    button.click();
    button.getRootNode().host.reset();
    button.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));
  });
  expect(await upCards(game)).toEqual([0]);
});

test("an odd grid is centred, and cards keep their places", async ({ embed, page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const game = await embed('<memory-game pairs="7"></memory-game>');
  const boxes = () =>
    game
      .locator("[part=card]")
      .evaluateAll((cards) => cards.map((card) => [card.offsetLeft, card.offsetTop, card.offsetWidth]));
  const before = await boxes();
  const middles = [...new Set(before.map(([, top]) => top))].map((top) => {
    const row = before.filter((box) => box[1] === top);
    return Math.round((row[0][0] + row.at(-1)[0]) / 4);
  });
  expect(new Set(middles).size).toBe(1);
  await playMemory(game);
  expect(await boxes()).toEqual(before);
});

test("the clock pauses while the page is hidden, and ends the game", async ({ embed, page }) => {
  await page.clock.install();
  const game = await embed('<memory-game time-limit="60"></memory-game>');
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await card(game, 0).click();
  await hide(true);
  await page.clock.runFor(300_000);
  await hide(false);
  await page.clock.runFor(2000);
  expect((await stateOf(game)).timedOut).toBe(false);
  await page.clock.runFor(60_000);
  await expect(status(game)).toContainText("Time is up");
  await card(game, 1).click();
  expect(await stateOf(game)).toMatchObject({ step: 1, timedOut: true, solved: false });
});

test("the coach gives odds, figures and its search, and the review finds the mistake", async ({ embed }) => {
  const game = await embed('<memory-game pairs="4" coach dealer="adversary"></memory-game>');
  await expect(game.locator(".panel dd")).toHaveText(["4", "5.92", "7"]);
  await expect(card(game, 0)).toHaveAccessibleName(/Not seen, 14.3% chance of a match, 2.0 bits/);
  await unfold(game, "Where does the bound");
  for (let turn = 0; turn < 3; turn++) await press(game, "One turn deeper");
  await expect(game.getByText("So it ends at 3")).toBeVisible();
  for (const index of [0, 1, 0, 1]) await call(game, "move", index);
  while (!(await stateOf(game)).solved) await game.getByRole("button", { name: /Marked/ }).click();
  const [par, luck, mistakes, turns] = (await game.locator(".panel dd").allTextContents()).map((text) =>
    Number(text.replace("−", "-").replace("=", "")),
  );
  expect([par + luck + mistakes, turns]).toEqual([expect.closeTo(8), 8]);
  await game
    .getByRole("button", { name: /^Turn 2/ })
    .first()
    .click();
  await expect(status(game)).toContainText("In turn 2 you chose card 1, which you had seen");
  expect((await stateOf(game)).step).toBe(2);
});

test("a deck is previewed, mended and played, and its text stays text", async ({ site, page }) => {
  const game = await site("memory");
  await unfold(game, "Your own deck");
  await game.getByLabel("One pair to a line").fill("cat\t猫\ndog\t\nfish\t鱼");
  await expect(game.getByRole("alert")).toContainText("Line 2");
  const faces = ["</script><img src=x>", '"=1+1"', "猫", "a'b&amp;"];
  await upload(
    game.getByLabel("Open a file"),
    Buffer.from(`\ufeffFront\tBack\r\n${faces[0]}\t"""=1+1"""\r\n${faces[2]}\t${faces[3]}`, "utf16le"),
  );
  await expect(game.locator(".preview tbody :is(th, td)")).toHaveText(faces);
  await press(game, "Play this deck");
  await page.reload();
  await unfold(game, "Your own deck");
  await expect(game.locator(".preview tbody :is(th, td)")).toHaveText(faces);
  await press(page, "Share or save");
  const saved = await downloaded(page, () => press(page, "Save as an offline page"));
  await page.goto("about:blank");
  await page.setContent(`${saved}`);
  const labels = [];
  for (const index of [0, 1, 2, 3]) {
    await card(game, index).click();
    labels.push(/^Card \d: (.*?)(, matched)?\.$/.exec(await card(game, index).getAttribute("aria-label"))[1]);
  }
  expect(labels.sort()).toEqual(faces.toSorted());
  await expect(page.locator("img")).toHaveCount(0);
});

test("pictures travel in a game file when a link would be too long", async ({ site, page, host }) => {
  const game = await site("memory");
  await unfold(game, "Your own deck");
  await upload(game.getByLabel("Add pictures"), "not a picture", "notes.png");
  await expect(game.getByRole("alert")).toContainText("“notes.png” is not a picture");
  const buffer = readFileSync(path("docs/pictures/hanoi.png"));
  await game
    .getByLabel("Add pictures")
    .setInputFiles(["tower", "pegs"].map((name) => ({ name: `${name}.png`, mimeType: "image/png", buffer })));
  await game.getByLabel("Description of picture 2").fill("three pegs");
  await press(game, "Play this deck");
  await press(page, "Share or save");
  await press(page, "Copy a link");
  await expect(page.getByText("too large for a link")).toBeVisible();
  const file = await downloaded(page, () => press(page, "Save a game file"));
  await press(game, "Back to shapes");
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.requests.length = 0;
  await upload(page.getByLabel("Open a game file"), file);
  await expect(page.getByText("The game is open")).toBeVisible();
  await playMemory(game);
  await expect(game.getByRole("button", { name: /three pegs, matched/ })).toHaveCount(2);
  expect(host.requests.filter((url) => !url.includes("service-worker"))).toEqual([]);
});

test("lab: each experiment runs and exports, and a long one can be cancelled", async ({ embed, page }) => {
  const lab = await embed('<memory-game mode="lab" seed="1"></memory-game>');
  await expect(lab.getByRole("row", { name: /^Greedy 12\.\d\d ± 0\.0\d 6\d/ })).toBeVisible();
  await expect(lab.getByRole("row", { name: "Best play, exact 12.393" })).toBeVisible();
  expect(`${await downloaded(page, () => press(lab, "CSV"))}`).toMatch(/^"players","pairs".*\n"greedy",8,/);
  await press(lab, "Memory size");
  await unfold(lab, "As a table");
  await expect(lab.getByRole("row", { name: /^3 1[67]\./ })).toBeVisible();
  await press(lab, "Head to head");
  await expect(lab.getByRole("row", { name: /^Optimal, second/ })).toBeVisible();
  await press(lab, "Best moves");
  await expect(lab.getByRole("row", { name: "4 E E C E E" })).toBeVisible();
  await press(lab, "Strategies");
  await type(lab, "Games", "10,000,001");
  await expect(lab.getByRole("alert")).toContainText("Games must be from 1 to 10,000,000");
  await type(lab, "Games", "10 000 000");
  await press(lab, "Run");
  await expect.poll(() => lab.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await press(lab, "Cancel");
  await expect(lab.getByText("Press Run")).toBeVisible();
  await set(lab, { mode: "play" });
  await expect(card(lab, 15)).toBeVisible();
});

test("lab: long tables are paged, and the CSV has every best move", async ({ embed, page }) => {
  const { memory } = await loadEngine();
  const lab = await embed('<memory-game mode="lab" pairs="40" seed="1" passing></memory-game>');
  await press(lab.getByRole("group", { name: "Turns in a game" }), "Random");
  await unfold(lab, "As a table");
  await expect(lab.locator(".chart tbody tr")).toHaveCount(25);
  await press(lab, "Best moves");
  await expect(lab.locator(".plans tbody tr")).toHaveCount(12);
  await press(lab, "Next page");
  const played = (known) => memory.equilibrium({ pairs: 40, known, passing: true }).moves.at(-1);
  await expect(lab.locator(".plans tbody tr:last-child td")).toHaveText(
    Array.from({ length: 17 }, (_, at) => played(17 + at)[0].toUpperCase()),
  );
  await press(lab, "Next page");
  await expect(lab.locator(".plans tbody th")).toHaveText(["34", "35", "36", "37", "38", "39", "40"]);
  for (let page = 3; page < 7; page++) await press(lab, "Next page");
  await expect(lab.locator(".plans tbody th")).toHaveText(["1", "2", "3", "4"]);
  const lines = `${await downloaded(page, () => press(lab, "CSV"))}`.trim().split("\n");
  expect([lines.length, lines.at(-2)]).toEqual([1 + (40 * 43) / 2, `40,39,"${played(39)}"`]);
});

test("a deck's preview follows its text, also after a file is refused", async ({ embed }) => {
  const game = await embed('<memory-game controls="full"></memory-game>');
  const [text, rows] = [game.locator("textarea"), game.locator(".preview tbody tr")];
  await unfold(game, "Your own deck");
  await text.fill([..."abcdefghijkl"].map((letter, at) => `${letter},${at}`).join("\n"));
  await expect(rows).toHaveCount(10);
  await press(game, "Next page");
  await expect(rows).toHaveText([/k\s*10/, /l\s*11/]);
  await upload(game.getByLabel("Open a file"), [137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]);
  await expect(game.getByRole("alert")).toBeVisible();
  await expect(rows).toHaveCount(2);
  await text.fill("");
  await expect(rows).toHaveCount(0);
});

test("the coach speaks once a large table of best moves is ready", async ({ embed }) => {
  const game = await embed('<memory-game players="human,human" passing coach></memory-game>');
  await framesPass(game.page());
  await set(game, { pairs: 100 });
  await expect(game.locator("[part=card]")).toHaveCount(200);
  await expect(status(game)).toContainText("Turn the marked card");
  expect((await stateOf(game)).assisted).toBe(true);
});

test("two changes to the lab's form both count, even with no draw between them", async ({ embed }) => {
  const lab = await embed('<memory-game mode="lab"></memory-game>');
  await lab.getByLabel("Games", { exact: true }).evaluate((field) => {
    Object.assign(field, { value: "50" }).dispatchEvent(new Event("change"));
    field.getRootNode().querySelector("[aria-label='Pairs: more']").click();
  });
  await expect(lab.getByRole("textbox", { name: "Pairs" })).toHaveValue("9");
  await expect(lab.getByText("Games for each: 50").first()).toBeVisible();
});

test("a picture shows on both cards, or on one beside its description", async ({ embed }) => {
  const game = await embed('<memory-game controls="full"></memory-game>');
  const red = await game.evaluate(() => {
    const canvas = document.createElement("canvas");
    Object.assign(canvas.getContext("2d"), { fillStyle: "red" }).fillRect(0, 0, 300, 150);
    return canvas.toDataURL().split(",")[1];
  });
  const redCards = () =>
    game.locator("[part=card]").evaluateAll((cards) => {
      const pen = cards[0].parentElement.querySelector("canvas").getContext("2d");
      const middle = (card) =>
        pen.getImageData(card.offsetLeft + card.offsetWidth / 2, card.offsetTop + card.offsetHeight / 2, 1, 1).data;
      return cards.map(middle).filter(([red, green]) => red > green + 100).length;
    });
  await unfold(game, "Your own deck");
  for (const name of ["one.png", "two.png"])
    await upload(game.getByLabel("Add pictures"), Buffer.from(red, "base64"), name);
  await expect(game.locator(".pictures li")).toHaveCount(2);
  for (const [matchesWords, pictures] of [
    [false, 4],
    [true, 2],
  ]) {
    await game.getByLabel("Match each picture").setChecked(matchesWords);
    await press(game, "Play this deck");
    await expect(game.getByRole("button", { name: /face down/ })).toHaveCount(4);
    await playMemory(game);
    await call(game, "load", await call(game, "save"));
    await expect.poll(redCards).toBe(pictures);
  }
});
