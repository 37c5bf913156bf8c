import { call, card, clickMoves, expect, hasInk, peg, press, test } from "./support";

/** The pixels in which the played board differs from one that opens the same game and is painted whole. */
const strayPixels = (widget) =>
  widget.evaluate(async (element) => {
    const fresh = element.cloneNode();
    fresh.setAttribute("record", element.save());
    element.after(fresh);
    await fresh.ready;
    const [one, other] = [element, fresh].map(({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector("[part=board] canvas");
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    });
    fresh.remove();
    // Alpha, and colour weighed by it. Smoothing may differ a little where an edge was clipped.
    const shade = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
    return one.filter((_, at) => Math.abs(shade(one, at) - shade(other, at)) > 64).length;
  });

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
  await expect.poll(() => hasInk(game)).toBe(true);
  await call(game, "goTo", 80);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await strayPixels(game)).toBe(0);
});
