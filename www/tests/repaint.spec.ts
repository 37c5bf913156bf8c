import { call, card, clickMoves, expect, expectInk, framesPass, peg, press, set, test } from "./support";

/** The pixels in which the played board differs from one that opens the same game and is painted whole. */
const strayPixels = (widget, selector = "[part=board] canvas") =>
  widget.evaluate(async (element, selector) => {
    const fresh = element.cloneNode();
    fresh.setAttribute("record", element.save());
    element.after(fresh);
    await fresh.ready;
    const [one, other] = [element, fresh].map(({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector(selector);
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    });
    fresh.remove();
    // Alpha, and colour weighed by it. Smoothing may differ a little where an edge was clipped.
    const shade = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
    return one.filter((_, at) => Math.abs(shade(one, at) - shade(other, at)) > 64).length;
  }, selector);

for (const deviceScaleFactor of [1, 1.25]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, reducedMotion: "no-preference" });

    test("moves, drags and a hint leave nothing behind on the tower", async ({ embed, page }) => {
      const tower = await embed('<hanoi-tower disks="9"></hanoi-tower>');
      await press(tower, "Hint");
      await clickMoves(tower, ["AC", "AB", "CB"]);
      await peg(tower, "A").hover();
      await page.mouse.down();
      await page.mouse.move(900, 150, { steps: 12 });
      await peg(tower, "C").hover();
      await page.mouse.up();
      await call(tower, "undo");
      await expect.poll(() => strayPixels(tower)).toBe(0);
    });

    for (const number of ["3524", "3141592653589793238462643383279502884197"])
      test(`a working of ${number.length} digits ends as if painted at once`, async ({ embed, page }) => {
        const routine = await embed(`<kaprekar-routine number="${number}"></kaprekar-routine>`);
        await framesPass(page);
        await press(routine, "Step forward");
        await expect.poll(() => strayPixels(routine)).toBe(0);
      });

    test("every card ends up as the game has it, with the coach's odds", async ({ embed }) => {
      const game = await embed('<memory-game pairs="30" seed="1" coach></memory-game>');
      for (const index of [0, 1, 2, 3, 4]) await card(game, index).click();
      await expect.poll(() => strayPixels(game)).toBe(0);
    });
  });
}

test("a board that changed off screen is whole when it is printed", async ({ embed, page }) => {
  const game = await embed(
    '<p style="height:3000px"></p><memory-game pairs="30" players="greedy" seed="1"></memory-game>',
  );
  await expectInk(game);
  await call(game, "goTo", 80);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await strayPixels(game)).toBe(0);
});

for (const [markup, mode] of [
  ['<hanoi-tower disks="6"></hanoi-tower>', "graph"],
  ["<kaprekar-routine></kaprekar-routine>", "proof"],
]) {
  test(`the ${mode}, built up over frames, ends as if painted at once`, async ({ embed, page }) => {
    const widget = await embed(markup);
    await framesPass(page);
    await set(widget, { mode });
    await expect(widget.locator(".triangle, .dots")).toBeVisible();
    await expect.poll(() => strayPixels(widget, ".triangle canvas, .dots canvas")).toBe(0);
  });
}

test("a board that a new mode resizes ends up visible and whole", async ({ embed, page }) => {
  const tower = await embed('<hanoi-tower disks="6"></hanoi-tower>');
  await framesPass(page);
  await set(tower, { mode: "recursion" });
  await expect(tower.locator(".frames li")).toHaveCount(1);
  await expect(tower.locator("canvas")).toHaveCSS("opacity", "1");
  await expect.poll(() => strayPixels(tower)).toBe(0);
});

test("a board is painted again when its web font arrives", async ({ embed }) => {
  const tower = await embed('<hanoi-tower disks="9" style="--puzzle-font: Late, sans-serif"></hanoi-tower>');
  const picture = () => tower.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await expectInk(tower);
  const before = await picture();
  // Any installed font will do, at a size that tells it apart.
  await tower.evaluate(() => {
    const source = ["DejaVu Sans", "Liberation Sans", "Arial", "Noto Sans"].map((name) => `local("${name}")`).join();
    const font = new FontFace("Late", source, { sizeAdjust: "60%" });
    document.fonts.add(font);
    return font.load();
  });

  await expect.poll(picture).not.toBe(before);
  await expect.poll(() => strayPixels(tower)).toBe(0);
});
