import { readdirSync } from "node:fs";
import { data, expect, loadEngine, path, stateOf, test, upload, WIDGETS } from "./support";

const plain = (state) =>
  JSON.parse(JSON.stringify(state, (_, value) => (typeof value === "bigint" ? `${value}` : value)));

for (const file of readdirSync(path("testdata/released"))) {
  const { games, storage, bestTurns, progress, deals } = data(`released/${file.replace(".json", "")}`);

  test(`the links and saved games of ${file} open whole`, async ({ page, host }) => {
    // Computers would play on from where the record stops.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    for (const { link, state, labels } of games) {
      await page.goto("about:blank");
      await page.goto(`${host.url}/${link}`);
      expect(plain(await stateOf(page.locator(WIDGETS)))).toMatchObject(state);
      if (labels)
        expect(await page.locator("[part=card]").evaluateAll((cards) => cards.map((card) => card.ariaLabel))).toEqual(
          labels,
        );
    }
  });

  test(`the stored data and progress file of ${file} open whole`, async ({ embed, site, page }) => {
    await embed("");
    await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
    const widget = await site();
    expect((await stateOf(widget)).position).toBe("CAA");
    for (const name of ["深色主题", "声音"])
      await expect(page.getByRole("button", { name })).toHaveAttribute("aria-pressed", "true");
    await site("memory");
    await expect(widget.locator("dt:text('最好成绩') + dd")).toContainText(`${bestTurns} ·`);
    await site("hanoi/challenges/three");
    await expect(page.getByRole("link", { name: "3 个圆盘 三星中的 1 星" })).toBeVisible();
    expect((await stateOf(widget)).solved).toBe(true);
    await upload(page.getByLabel("导入进度"), JSON.stringify(progress));
    await expect(page.getByText("进度已导入")).toBeVisible();
  });

  // The core's tests hold the native build to the same records and mean.
  test(`the seeds of ${file} give the same deals in wasm`, async ({ embed }) => {
    for (const { seed, pairs, record } of deals) {
      const game = await embed(`<memory-game seed="${seed}" pairs="${pairs}"></memory-game>`);
      expect(await game.evaluate((element) => element.save())).toBe(record);
    }
    expect(
      (await loadEngine()).memory.simulate({ pairs: 8, games: 1000, strategy: "forgetful", halfLife: 2, seed: 42 })
        .mean,
    ).toBe(18.757);
  });
}
