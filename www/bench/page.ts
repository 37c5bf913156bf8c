import { readFileSync, writeFileSync } from "node:fs";
import type { Browser, Locator, Page } from "@playwright/test";
import { freshEngine, type Row } from "./measure";

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const TASK_MS = 50;
const SCRIPT = readFileSync("dist/puzzle-lab.js", "utf8");

interface Scenario {
  name: string;
  markup: string;
  run(widget: Locator): Promise<unknown>;
  timesFrames?: boolean;
  forbidsWorkers?: boolean;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** Microseconds on the thread's own clock, which leaves out time lost to other programs. */
  tdur?: number;
}

const median = (values: number[]): number => values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0;

/** Returns the page, and the milliseconds from the script's start to the first painted board. */
async function open(browser: Browser, markup: string, forbidsWorkers = false): Promise<[Page, number]> {
  const page = await browser.newPage({ viewport: { width: 1000, height: 1000 } });
  await page.setContent(`<!doctype html><html lang="en">${markup}`);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const startUp = await page.evaluate(
    async ([text, forbidsWorkers]) => {
      if (forbidsWorkers) Reflect.deleteProperty(window, "Worker");
      const start = performance.now();
      document.head.append(Object.assign(document.createElement("script"), { text }));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    },
    [SCRIPT, forbidsWorkers] as const,
  );
  return [page, startUp];
}

/** Presses from inside the page, as Playwright's own searches would be counted as the page's tasks. */
function pressEach(widget: Locator, selector: string, indexes: number[]): Promise<void> {
  return widget.evaluate(
    async (element, [selector, indexes]) => {
      for (const index of indexes) {
        await new Promise((resolve) => setTimeout(resolve, 150));
        element.shadowRoot?.querySelectorAll<HTMLElement>(selector)[index]?.click();
      }
    },
    [selector, indexes] as const,
  );
}

const shown = (widget: Locator, selector: string): Promise<void> =>
  widget.evaluate(async (element, selector) => {
    while (!element.shadowRoot?.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 100));
    await new Promise((resolve) => setTimeout(resolve, 200));
  }, selector);

async function scenarios(): Promise<Scenario[]> {
  const list = Buffer.from((await freshEngine()).hanoi.transcript({ disks: 20 }));
  const census = async (widget: Locator): Promise<void> => {
    await widget.evaluate((element) => element.setAttribute("digits", "40"));
    await shown(widget, "progress");
    await shown(widget, ".basins");
  };
  const check = async (widget: Locator): Promise<void> => {
    await widget.locator("[type=file]").setInputFiles("target/moves.txt");
    await shown(widget, ".status.good");
  };
  writeFileSync("target/moves.txt", list);
  const pegs = [0, 1, 0, 2, 1, 2, 0, 1, 2, 0, 2, 1, 0, 1, 0, 2];
  return [
    {
      name: "64 disks",
      markup: '<hanoi-tower disks="64"></hanoi-tower>',
      run: (widget) => pressEach(widget, "[part=peg]", pegs),
      timesFrames: true,
    },
    {
      name: "200 cards",
      markup: '<memory-game pairs="100"></memory-game>',
      run: (widget) => pressEach(widget, "[part=card]", [...pegs.keys()]),
      timesFrames: true,
    },
    {
      name: "12 disks on four pegs",
      markup: '<hanoi-tower pegs="4" disks="12"></hanoi-tower>',
      run: (widget) => pressEach(widget, "[part=peg]", pegs),
    },
    { name: "a 40-digit census", markup: '<kaprekar-routine mode="map" digits="6"></kaprekar-routine>', run: census },
    {
      name: "the same, workers forbidden",
      markup: '<kaprekar-routine mode="map" digits="6"></kaprekar-routine>',
      run: census,
      forbidsWorkers: true,
    },
    { name: "checking a million lines", markup: '<hanoi-tower mode="check" disks="20"></hanoi-tower>', run: check },
  ];
}

async function measure(browser: Browser, { name, markup, run, timesFrames, forbidsWorkers }: Scenario): Promise<Row[]> {
  const [page] = await open(browser, markup, forbidsWorkers);
  const widget = page.locator("body > *").first();
  await shown(widget, "canvas");
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });
  await run(widget);
  const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  await page.close();
  const main = events.find((event) => event.name === "TimerFire");
  const onMain = (name: string): TraceEvent[] =>
    events.filter((event) => event.name === name && event.pid === main?.pid && event.tid === main.tid);
  const tasks = onMain("RunTask");
  const taskAround = ({ ts }: TraceEvent): number => (tasks.findLast((task) => task.ts <= ts)?.tdur ?? 0) / 1000;
  const frame = median(onMain("FireAnimationFrame").map(taskAround));
  const longest = tasks.reduce((most, task) => Math.max(most, task.tdur ?? 0), 0) / 1000;
  return [
    ...(timesFrames ? [[`Median frame, ${name}`, `${frame.toFixed(1)} ms`, "16.7 ms", frame <= FRAME_MS] as Row] : []),
    [`Longest task, ${name}`, `${longest.toFixed(0)} ms`, `${TASK_MS} ms`, longest <= TASK_MS],
  ];
}

export async function pageRows(browser: Browser): Promise<Row[]> {
  const startUps: number[] = [];
  for (let run = 0; run < 5; run++) {
    const [page, startUp] = await open(browser, "<hanoi-tower></hanoi-tower>");
    startUps.push(startUp);
    await page.close();
  }
  const rows: Row[] = [["Script to first drawn board", `${median(startUps).toFixed(0)} ms`, "none", true]];
  for (const scenario of await scenarios()) rows.push(...(await measure(browser, scenario)));
  return rows;
}
