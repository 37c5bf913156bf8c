import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../tests/server";
import { test as base, path } from "../tests/support";

export const HOSTS = path("examples/hosts");

/** A folder outside the checkout, and a server for its `out`. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "puzzle-lab-"));
    const host = await serve(join(folder, "out"));
    await use({
      folder,
      url: host.url,
      copy: (from, to = "") => cpSync(from, join(folder, to), { recursive: true }),
      run: (program, values, options) =>
        `${execFileSync(program, values, { cwd: folder, stdio: "pipe", maxBuffer: 1e8, ...options })}`,
    });
    host.close();
    rmSync(folder, { recursive: true, force: true });
  },
});
