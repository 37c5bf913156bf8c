import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { inlineScript } from "../src/site/inline-script";
import { DAILY_BASES, DAILY_DIGITS } from "../src/site/ladder";
import type { Engine } from "../types/engine";
import { bundle, defaultExport } from "./bundle";
import { compileLessons } from "./lessons";

type Files = Record<string, string | Buffer>;

const MAX_CHALLENGE_PAIRS = 20;

function optima({ kaprekar, memory }: Engine): object {
  const slowest = (digits: number, base: number): [string, object] => {
    const { stepsHistogram, cycles } = kaprekar.census({ digits, base });
    return [`${digits} ${base}`, { most: stepsHistogram.length - 1, start: cycles[0]?.members[0] }];
  };
  return {
    steps: Object.fromEntries(DAILY_DIGITS.flatMap((digits) => DAILY_BASES.map((base) => slowest(digits, base)))),
    turns: Array.from({ length: MAX_CHALLENGE_PAIRS + 1 }, (_, pairs) => pairs && memory.solitaire({ pairs }).worst),
  };
}

function singleFile(files: Files, notices: string): string {
  const inline = (_: string, name: string): string => inlineScript(`${files[name]}`);
  return `${files["index.html"]}`
    .replace(/ *<link rel="apple-touch-icon".*\n/, "")
    .replace('href="icon.svg"', `href="data:image/svg+xml,${encodeURIComponent(`${files["icon.svg"]}`)}"`)
    .replace(/<script src="(.*?)"><\/script>/g, inline)
    .concat(`<!--\n${notices.replaceAll("--", "- -")}-->\n`);
}

async function serviceWorker(files: Files): Promise<string> {
  const hash = (content: string | Buffer): string => createHash("sha256").update(content).digest("base64");
  const hashes = Object.entries(files).map(([name, content]) => [name, `sha256-${hash(content)}`] as const);
  const release = {
    version: hash(hashes.join()).slice(0, 16),
    files: Object.fromEntries(hashes.map(([name, sum]) => [name, name.endsWith(".js") ? sum : ""])),
  };
  return (await bundle("site/service-worker.ts", { release: defaultExport(release) })).code;
}

export async function buildSite(library: string, engine: Engine, notices: string): Promise<Files> {
  const modules = { lessons: defaultExport(await compileLessons(engine)), optima: defaultExport(optima(engine)) };
  const banner = {
    js: "/*! Puzzle Lab, MIT licence. Includes Lit (c) 2017 Google LLC, BSD-3-Clause: see NOTICES.txt. */",
  };
  const files: Files = {
    "puzzle-lab.js": library,
    "site.js": (await bundle("site/main.ts", modules, { banner })).code,
    "embed.js": (await bundle("embed/main.ts")).code,
  };
  for (const name of await readdir("www/static")) files[name] = await readFile(`www/static/${name}`);
  return { ...files, "service-worker.js": await serviceWorker(files), "puzzle-lab.html": singleFile(files, notices) };
}
