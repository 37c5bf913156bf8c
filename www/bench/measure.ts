import { readFileSync } from "node:fs";
import type * as Core from "../generated/core";
import { fileUrl } from "../tools/browser";
import type { Engine } from "../types/engine";

export type Row = [job: string, result: string, target: string, isMet: boolean];

let copies = 0;
let latest: WebAssembly.Memory | undefined;

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(target, values: ConstructorParameters<typeof WebAssembly.Instance>) {
    const instance = new target(...values);
    latest = instance.exports.memory as WebAssembly.Memory;
    return instance;
  },
});

/** Wasm memory never shrinks, so this is the peak of the newest instance. */
export const megabytes = (): number => (latest?.buffer.byteLength ?? 0) / 1e6;

export async function freshEngine(): Promise<Engine> {
  return (await import(`${fileUrl("dist/engine.mjs")}?${copies++}`)).load();
}

/** The same wasm through its raw bindings, for what only the elements use. */
export async function freshCore(): Promise<typeof Core> {
  const core: typeof Core = await import(`${fileUrl("www/generated/core.js")}?${copies++}`);
  core.initSync({ module: readFileSync("www/generated/core.wasm") });
  return core;
}

/** The best of a few runs, in milliseconds. */
export function time(job: () => unknown, runs = 3): number {
  const once = (): number => {
    const start = performance.now();
    job();
    return performance.now() - start;
  };
  return Math.min(...Array.from({ length: runs }, once));
}

export function printTable(title: string, rows: Row[]): void {
  console.log(`\n${title}\n\n| Job | Result | Target | Met |\n|---|---|---|---|`);
  for (const [job, result, target, isMet] of rows)
    console.log(`| ${job} | ${result} | ${target} | ${isMet ? "yes" : "**no**"} |`);
}
