import {
  call,
  clickMoves,
  downloaded,
  expect,
  framesPass,
  listen,
  loadEngine,
  peg,
  press,
  set,
  stateOf,
  status,
  THREE_DISKS,
  test,
  type,
  unfold,
  until,
  upload,
} from "./support";

const positionOf = async (widget) => (await stateOf(widget)).position;

test("played to the end by clicks, with events and announcements", async ({ site, page }) => {
  const tower = await site();
  const [moves, wins] = [await listen(page, "puzzle-move"), await listen(page, "puzzle-solved")];
  await clickMoves(tower, THREE_DISKS);
  await expect(status(tower)).toContainText("Solved in 7 moves: the fewest possible");
  await expect(tower.locator("[aria-atomic]")).toHaveText("Moved disk 1 from A to C.");
  expect((await moves()).map(({ from, to }) => from + to)).toEqual(THREE_DISKS);
  expect(await wins()).toMatchObject([{ position: "CCC", solved: true, assisted: false }]);
  await press(tower, "Try 4 disks");
  expect(await positionOf(tower)).toBe("AAAA");
  expect(await tower.evaluate((element) => element.shadowRoot.activeElement?.part.value)).toBe("peg");
});

test("played to the end by keyboard alone, with arrows and with digits", async ({ embed, page }) => {
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  await page.keyboard.press("Tab");
  for (const key of [
    "Enter",
    "ArrowLeft",
    "Space",
    "Home",
    "Enter",
    "ArrowRight",
    "Enter",
    "3",
    "Escape",
    ..."3213212313",
  ])
    await page.keyboard.press(key);
  expect((await stateOf(tower)).solved).toBe(true);
});

test("an illegal move says why, and changes nothing", async ({ embed }) => {
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  await clickMoves(tower, ["AC", "AC"]);
  await expect(status(tower)).toContainText("Disk 2 can’t go on disk 1");
  await peg(tower, "B").click();
  await expect(status(tower)).toContainText("Peg B has no disk");
  expect(await positionOf(tower)).toBe("CAA");
  await expect(peg(tower, "A")).toHaveAccessibleName("Peg A: from the top, disk 2, 3");
  await set(tower, { rule: "adjacent", lang: "zh" });
  await clickMoves(tower, ["AC"]);
  await expect(status(tower)).toContainText("相邻");
});

test("a disk grabbed while another is in flight is judged on the true position", async ({ embed }) => {
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  await tower.evaluate((element) => {
    for (const at of [0, 2, 2, 1, 0, 1]) element.shadowRoot.querySelectorAll("[part=peg]")[at].click();
  });
  expect(await positionOf(tower)).toBe("BAA");
});

test("hints solve a random puzzle on four pegs", async ({ site }) => {
  const tower = await site();
  await unfold(tower, "Settings");
  await type(tower, "Pegs", "４");
  await press(tower, "Random start and goal");
  await expect(tower.getByText(/^(Build the goal|Move the tower)/)).toBeVisible();
  const { par } = await stateOf(tower);
  for (let move = 0n; move < par; move++) {
    await press(tower, "Hint");
    await clickMoves(tower, /from (\w) to (\w): ./.exec(await status(tower).textContent()).slice(1));
  }
  expect(await stateOf(tower)).toMatchObject({ solved: true, assisted: true, pegs: 4 });
});

test("waste is pointed out, and shown again after the win", async ({ site }) => {
  const tower = await site();
  await unfold(tower, "Settings");
  await tower.getByLabel("Point out wasted moves").check();
  await clickMoves(tower, ["AC", "CB"]);
  await expect(status(tower)).toContainText("That cost 2 extra moves");
  await press(tower, "Solve from here");
  await press(tower, "Where did I lose moves?");
  await expect(status(tower)).toContainText("Move 2 left the shortest route");
  expect(await positionOf(tower)).toBe("CAA");
});

test("undo, redo, save and load are one record", async ({ embed, page }) => {
  const tower = await embed('<hanoi-tower disks="4" rule="cyclic"></hanoi-tower><hanoi-tower></hanoi-tower>');
  await clickMoves(tower, ["AB", "BC"]);
  await press(tower, "Undo");
  const record = await call(tower, "save");
  expect(record).toMatch(/^[\w-]+$/);
  const other = page.locator("hanoi-tower").last();
  await call(other, "load", record);
  await press(other, "Redo");
  expect(await stateOf(other)).toMatchObject({ position: "CAAA", rule: "cyclic" });
});

test("solve: playback stops cleanly, and goes on from a manual move", async ({ embed, page }) => {
  await page.clock.install();
  const tower = await embed('<hanoi-tower mode="solve" disks="4"></hanoi-tower>');
  for (const interrupt of [
    () => call(tower, "reset"),
    () => call(tower, "undo"),
    () => set(tower, { disks: 3 }),
    () => press(tower, "Pause"),
  ]) {
    await press(tower, "Play");
    await interrupt();
    const before = await stateOf(tower);
    await page.clock.runFor(5000);
    expect(await stateOf(tower)).toEqual(before);
  }
  await press(tower, "To the start");
  await press(tower, "Step forward");
  await clickMoves(tower, ["CB"]);
  await tower.getByLabel("Speed").selectOption("20");
  await press(tower, "Play");
  await until(tower, (state) => [state.solved, state.step]).toEqual([true, 9n]);
});

test("solve: any move of 64 disks, by typing or by scrubbing", async ({ embed }) => {
  const tower = await embed('<hanoi-tower mode="solve" disks="64"></hanoi-tower>');
  await expect(tower.getByText("584,542,046,091 years")).toBeVisible();
  await type(tower, "Go to move", "9,223,372,036,854,775,808");
  expect(await positionOf(tower)).toBe(`${"B".repeat(63)}C`);
  await tower.getByRole("slider").press("End");
  expect(await stateOf(tower)).toMatchObject({ solved: true, step: 2n ** 64n - 1n });
  await type(tower, "Go to move", `${2n ** 64n}`);
  await expect(tower.getByRole("alert")).toContainText("Go to move must be from 0 to 18,446,744,073,709,551,615");
});

test("solve: the moves download in each format", async ({ embed, page }) => {
  const { hanoi } = await loadEngine();
  const tower = await embed('<hanoi-tower mode="solve" disks="12"></hanoi-tower>');
  await unfold(tower, "Copy or download");
  const textIn = async (format) => {
    await tower.getByLabel("Format").selectOption(format);
    return `${await downloaded(page, () => press(tower, "Download"))}`;
  };
  for (const lang of ["en", "zh"]) expect(await textIn(lang)).toBe(hanoi.transcript({ disks: 12, lang }));
  expect(await textIn("csv")).toMatch(/^step,disk,from,to\n1,1,A,B\n(\d.*\n){4094}$/);
  await set(tower, { disks: 15 });
  expect(await textIn("zh")).toBe(hanoi.transcript({ disks: 15, lang: "zh" }));
  await set(tower, { disks: 64, step: 5 });
  expect(await textIn("csv")).toMatch(/^step,disk,from,to\n6,2,C,B\n(\d.*\n){9999}$/);
});

test("recursion: board, code, stack and tree move in step", async ({ embed }) => {
  const tower = await embed('<hanoi-tower mode="recursion" disks="64"></hanoi-tower>');
  const [line, frames] = [tower.locator(".code [aria-current=step]"), tower.locator(".frames code")];
  await press(tower, "Step into");
  await expect(line).toHaveText("hanoi(n - 1, source, target, spare)");
  await press(tower, "Step into");
  await expect(frames).toHaveText(["hanoi(63, A, C, B)", "hanoi(64, A, B, C)"]);
  await expect(peg(tower, "B")).toHaveAccessibleName(/target/);
  await expect(tower.locator(".diagram [aria-current=step]")).toHaveAccessibleName("63 A→B: hanoi(63, A, C, B)");
  await press(tower, "Step out");
  expect(await positionOf(tower)).toBe(`${"B".repeat(63)}A`);
  for (const language of ["Java", "C", "JavaScript", "Rust"]) {
    await tower.getByLabel("Language").selectOption(language);
    await expect(line).toHaveText(/^move_?disk\(n, source, target\);$/i);
  }
  await press(tower, "Back over");
  expect(await positionOf(tower)).toBe("A".repeat(64));
  await call(tower, "goTo", 1);
  await expect(frames).toHaveCount(64);
});

test("recursion: folded it takes three steps, and the reader can predict them", async ({ embed }) => {
  const tower = await embed('<hanoi-tower mode="recursion" disks="6"></hanoi-tower>');
  await press(tower, "Fold into a block");
  await press(tower, "Predict");
  await clickMoves(tower, ["AC"]);
  await expect(status(tower)).toContainText("not the next move");
  await clickMoves(tower, ["AB", "AC", "BC"]);
  expect(await stateOf(tower)).toMatchObject({ solved: true, step: 63n });
  await press(tower, "To the start");
  await press(tower, "Open the block");
  await clickMoves(tower, ["AC"]);
  expect(await positionOf(tower)).toBe("CCCCAA");
});

test("graph: a node or an arrow key goes to its position", async ({ embed }) => {
  const tower = await embed('<hanoi-tower mode="graph" disks="6"></hanoi-tower>');
  const graph = tower.getByRole("application");
  await graph.press("ArrowRight");
  expect(await positionOf(tower)).toBe("BAAAAA");
  await graph.click({ position: { x: 26, y: (await graph.boundingBox()).height - 26 } });
  expect(await positionOf(tower)).toBe("BBBBBB");
  await set(tower, { disks: 8 });
  await expect(tower.getByRole("alert")).toContainText("at most 7 disks");
});

test("check: each verdict is explained on its line", async ({ embed }) => {
  const tower = await embed('<hanoi-tower mode="check"></hanoi-tower>');
  const cases = [
    [THREE_DISKS.join("\n"), "Optimal: 7 moves"],
    [`AB\nBA\n${THREE_DISKS.join("\n")}`, "Line 1 is the first wasted move", "1AB"],
    ["AB AC BC AB CA CB AB", "The tower ends on B, not C", "1AB AC BC AB CA CB AB"],
    ["A -> C\n\nA -> C", "Line 3 is illegal. Disk 2 can’t go on disk 1", "3A -> C"],
    ["A -> C\n<i>oops</i>\nA -> B", "Line 2 can’t be read", "2<i>oops</i>"],
  ];
  for (const [text, message, marked] of cases) {
    await tower.getByLabel("Your program’s output").fill(text);
    await press(tower, "Check");
    await expect(status(tower)).toContainText(message);
    await expect(tower.locator(".excerpt [aria-current=true]")).toHaveText(marked ? [marked] : []);
  }
});

test("check: a million lines of UTF-16, and a GB18030 file", async ({ embed }) => {
  const { hanoi } = await loadEngine();
  const tower = await embed('<hanoi-tower mode="check"></hanoi-tower>');
  await upload(
    tower.getByLabel("Open a file"),
    Buffer.from(`\ufeff${hanoi.transcript({ disks: 20, lang: "zh" })}`, "utf16le"),
  );
  await press(tower, "It solves 20 disks: check that");
  await expect(status(tower)).toContainText("Optimal: 1,048,575 moves");
  await set(tower, { disks: 1 });
  await upload(tower.getByLabel("Open a file"), Buffer.from("b4d361c9cfd2c6b6afb5da31b8f6d4b2c5ccb5bd63c9cf", "hex"));
  await until(tower, (state) => state.report).toEqual({ verdict: "optimal", moves: 1 });
});

test("the moves still needed become exact after a move off the known route", async ({ embed }) => {
  const tower = await embed('<hanoi-tower pegs="4" disks="12"></hanoi-tower>');
  await clickMoves(tower, ["AB", "AC", "BC", "AD"]);
  const { length } = (await loadEngine()).hanoi.solve({ start: await positionOf(tower), pegs: 4 });
  await expect(tower.locator("dt:text('Still needed') + dd")).toHaveText(`${length}`);
});

test("a hint and the solver wait for a search, and par is exact for a script at once", async ({ embed }) => {
  const setup = { start: "ABCDABCDABCA", goal: "DCBADCBADCBD", pegs: 4 };
  const route = (await loadEngine()).hanoi.solve(setup);
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  const afterSetup = (attributes, selector) =>
    tower.evaluate(
      async (element, [attributes, selector]) => {
        for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
        element.reset();
        await element.ready;
        return selector ? element.shadowRoot.querySelector(selector).click() : element.state.par;
      },
      [attributes, selector],
    );
  expect(await afterSetup(setup)).toBe(route.length);
  await afterSetup({}, "[part=controls] button:nth-of-type(4)");
  const { disk, from, to } = route.moveAt(1);
  await expect(status(tower)).toContainText(`Move disk ${disk} from ${from} to ${to}`);
  await afterSetup({ mode: "solve" }, "[aria-label='To the end']");
  await until(tower, ({ step, solved }) => [step, solved]).toEqual([route.length, true]);
});

test("check: an aimless list is judged whole, and says how much is replayed", async ({ embed }) => {
  const tower = await embed('<hanoi-tower mode="check"></hanoi-tower>');
  await upload(tower.getByLabel("Open a file"), "A -> B\nB -> A\n".repeat(30_000));
  await expect(status(tower)).toContainText("60,000 legal moves");
  await expect(tower.getByText("replays its first 20,480 moves")).toBeVisible();
  expect((await stateOf(tower)).step).toBe(0n);
});

test("requests that wait for a search add up, and give way to a later action", async ({ embed }) => {
  const tower = await embed('<hanoi-tower mode="solve" pegs="4" start="BCAAAAAAAAAA"></hanoi-tower>');
  // No timer runs between these presses, so the search cannot end among them.
  const pressAtOnce = (...labels) =>
    tower.evaluate(async (element, labels) => {
      element.reset();
      for (const label of labels) {
        await element.ready;
        [...element.shadowRoot.querySelectorAll("button")]
          .find((one) => (one.ariaLabel ?? one.textContent) === label)
          .click();
      }
    }, labels);
  await pressAtOnce("Step forward", "Step forward", "Step forward");
  await until(tower, ({ step }) => step).toBe(3n);
  for (const labels of [
    ["To the end", "To the start"],
    ["Play", "Pause"],
  ]) {
    await pressAtOnce(...labels);
    await expect(status(tower)).toContainText("the shortest solution");
    expect((await stateOf(tower)).step).toBe(0n);
  }
});

test("check: a list that reaches the goal and then breaks a rule is no win", async ({ embed, page }) => {
  const tower = await embed('<hanoi-tower mode="check"></hanoi-tower>');
  const wins = await listen(page, "puzzle-solved");
  await upload(tower.getByLabel("Open a file"), [...THREE_DISKS, "AB"].join("\n"));
  await expect(status(tower)).toContainText("Line 8 is illegal");
  expect(await wins()).toEqual([]);
  await upload(tower.getByLabel("Open a file"), THREE_DISKS.join("\n"));
  await expect.poll(wins).toHaveLength(1);
});

test("undo does not point out the waste of an earlier move", async ({ site }) => {
  const tower = await site();
  await unfold(tower, "Settings");
  await tower.getByLabel("Point out wasted moves").check();
  await clickMoves(tower, ["AB", "AC"]);
  await press(tower, "Undo");
  await expect(status(tower)).toContainText("Move the tower to C");
});

test("`puzzle-change` waits for the search that `state` needs", async ({ embed, page }) => {
  const setup = { start: "ABCDABCDABCA", goal: "DCBADCBADCBD", pegs: 4 };
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  await framesPass(page);
  const heard = await tower.evaluate((element, setup) => {
    for (const [name, value] of Object.entries(setup)) element.setAttribute(name, value);
    let isLater = false;
    setTimeout(() => (isLater = true));
    return new Promise((resolve) =>
      element.addEventListener("puzzle-change", () => resolve([isLater, element.state.par])),
    );
  }, setup);
  expect(heard).toEqual([true, (await loadEngine()).hanoi.solve(setup).length]);
});

test("`puzzle-change` does not wait past a move, or for a widget that is removed", async ({ embed, page }) => {
  const tower = await embed('<hanoi-tower pegs="4" start="ABCDABCDABCA" goal="DCBADCBADCBD"></hanoi-tower>');
  await framesPass(page);
  const counts = await tower.evaluate(async (element) => {
    let heard = 0;
    element.addEventListener("puzzle-change", () => heard++);
    const after = async (action) => {
      element.reset();
      await action();
      return heard;
    };
    return [await after(() => element.move("A", "B")), await after(() => element.remove())];
  });
  expect(counts).toEqual([1, 2]);
});

test("check: a replay can be stepped through while its search runs", async ({ embed }) => {
  const tower = await embed(
    '<hanoi-tower mode="check" pegs="4" start="ABCDABCDABCA" goal="DCBADCBADCBD"></hanoi-tower>',
  );
  await upload(tower.getByLabel("Open a file"), "A -> B\nB -> C\nC -> D\n");
  await press(tower, "Play");
  await until(tower, ({ step, position }) => [step, position]).toEqual([3n, "DBCDABCDABCA"]);
});
