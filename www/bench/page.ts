import { readFileSync, writeFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { fileUrl } from "../tools/browser";
import { rewriteTable, shown } from "./actions";
import type { Row } from "./measure";
import { type Scenario, scenarios } from "./scenarios";

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const TASK_MS = 50;
const RUNS = 3;
const CONTROL_REWRITES = 8;
const SCRIPT = readFileSync("dist/puzzle-lab.js", "utf8");

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** Microseconds on the thread's own clock, which leaves out time lost to other programs. */
  tdur?: number;
}

const median = (values: number[]): number => values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0;

async function slowPage(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1000, height: 1000 }, locale: "en" });
  await page.goto(address);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}

/** Returns the page, and the milliseconds from the script's start to the first painted board. */
async function embed(browser: Browser, markup: string, forbidsWorkers = false): Promise<[Page, number]> {
  // A file, as a blank page has no storage.
  writeFileSync("target/bench.html", `<!doctype html><html lang="en">${markup}`);
  const page = await slowPage(browser, fileUrl("target/bench.html"));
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

export async function open(browser: Browser, place: string, forbidsWorkers: boolean): Promise<Page> {
  if (place.startsWith("#")) return slowPage(browser, fileUrl("dist/index.html") + place);
  return (await embed(browser, place, forbidsWorkers))[0];
}

/** Closes the page. Returns the median frame and the longest task while `run` ran, in milliseconds. */
async function trace(browser: Browser, page: Page, run: () => Promise<unknown>): Promise<[number, number]> {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });
  await run();
  const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  await page.close();
  const main = events.find((event) => event.name === "TimerFire");
  const onMain = (name: string): TraceEvent[] =>
    events.filter((event) => event.name === name && event.pid === main?.pid && event.tid === main.tid);
  const tasks = onMain("RunTask");
  const taskAround = ({ ts }: TraceEvent): number => (tasks.findLast((task) => task.ts <= ts)?.tdur ?? 0) / 1000;
  const frame = median(onMain("FireAnimationFrame").map(taskAround));
  const longest = tasks.reduce((most, task) => Math.max(most, task.tdur ?? 0), 0) / 1000;
  return [frame, longest];
}

async function measure(
  browser: Browser,
  { place, prepare, run }: Scenario,
  forbidsWorkers: boolean,
): Promise<[number, number]> {
  const page = await open(browser, place, forbidsWorkers);
  const widget = page.locator("hanoi-tower, kaprekar-routine, memory-game").first();
  await shown(widget, ".body > *");
  await prepare?.(widget);
  return trace(browser, page, () => run(widget));
}

/** A page without Puzzle Lab, whose work never changes. Its range is the machine's own. */
async function measureControl(browser: Browser): Promise<number> {
  const page = await slowPage(browser, "about:blank");
  await rewriteTable(page, 1);
  return (await trace(browser, page, () => rewriteTable(page, CONTROL_REWRITES)))[1];
}

const spread = (tasks: number[]): string =>
  `${median(tasks).toFixed(0)} ms (${Math.min(...tasks).toFixed(0)}–${Math.max(...tasks).toFixed(0)})`;

async function rowsOf(browser: Browser, scenario: Scenario, forbidsWorkers: boolean): Promise<Row[]> {
  const runs: [number, number][] = [];
  while (runs.length < RUNS) runs.push(await measure(browser, scenario, forbidsWorkers));
  const [frame, tasks] = [median(runs.map(([frame]) => frame)), runs.map(([, task]) => task)];
  const name = `${scenario.name}${forbidsWorkers ? ", without workers" : ""}`;
  const rows: Row[] = [[`${name}: longest task`, spread(tasks), `${TASK_MS} ms`, Math.max(...tasks) <= TASK_MS]];
  if (scenario.timesFrames)
    rows.push([`${name}: median frame`, `${frame.toFixed(1)} ms`, "16.7 ms", frame <= FRAME_MS]);
  return rows;
}

export async function pageRows(browser: Browser): Promise<Row[]> {
  const startUps: number[] = [];
  for (let run = 0; run < 5; run++) {
    const [page, startUp] = await embed(browser, "<hanoi-tower></hanoi-tower>");
    startUps.push(startUp);
    await page.close();
  }
  const rows: Row[] = [["Script to first drawn board", `${median(startUps).toFixed(0)} ms`, "none", true]];
  const controls: number[] = [];
  for (const scenario of await scenarios()) {
    controls.push(await measureControl(browser));
    rows.push(...(await rowsOf(browser, scenario, false)));
    if (scenario.isJob) rows.push(...(await rowsOf(browser, scenario, true)));
  }
  const late = controls.filter((task) => task > TASK_MS).length;
  const control = `${spread(controls)}; ${late} of ${controls.length} runs over ${TASK_MS} ms`;
  return [...rows, ["Control, a plain page: longest task", control, "none", true]];
}
