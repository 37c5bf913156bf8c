import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { minify } from "terser";
import { unpack } from "../src/engine/lzma";
import { type Bundle, bundle } from "./bundle";

const NOTICE =
  "/*! Puzzle Lab, MIT licence. Includes Lit (c) 2017 Google LLC, BSD-3-Clause, and Rust crates: see NOTICES.txt. */";

/** `engine/self.ts` explains both. */
const WRAPPER = { banner: { js: `${NOTICE}\n(function puzzleLab(){` }, footer: { js: "})();" } };
const PAGE_ONLY = ["stopUnlessInPage();", 'if(typeof customElements>"u")return;'] as const;

export async function buildLibrary(): Promise<Record<"puzzle-lab.js" | "engine.mjs", string>> {
  const [wasm, lzma] = await Promise.all([
    readFile("www/generated/core.wasm"),
    readFile("www/generated/core.wasm.lzma"),
  ]);
  if (!wasm.equals(unpack(lzma.toString("latin1"), wasm.length)))
    throw new Error("The packed wasm does not unpack to itself.");
  const packed = lzma.toString("base64");
  const modules = { wasm: `export const packed = "${packed}", length = ${wasm.length}` };
  const elements = await bundle("puzzle-lab.ts", modules, WRAPPER);
  const engine = await bundle("engine/api.ts", modules, { format: "esm", banner: { js: NOTICE } });

  if (!elements.code.includes(PAGE_ONLY[0])) throw new Error("The bundle has lost the mark where a worker stops.");
  const script = await squeeze(elements.code.replace(...PAGE_ONLY));
  reportSize({ ...elements, code: script }, packed);
  return { "puzzle-lab.js": script, "engine.mjs": engine.code };
}

/** A second minifier takes off another 1.5 KB gzipped. */
async function squeeze(script: string): Promise<string> {
  return (await minify(script, { ecma: 2020, compress: { passes: 2 }, format: { ascii_only: true } })).code ?? script;
}

/** The wasm is measured alone. The other parts share the rest in proportion to their minified bytes. */
function reportSize({ code, metafile }: Bundle, packed: string): void {
  const gzipped = (text: string): number => gzipSync(text).length;
  const kilobytes = (bytes: number): string => (bytes / 1000).toFixed(1);
  const parts = new Map<string, number>();
  for (const [path, { bytesInOutput }] of Object.entries(Object.values(metafile.outputs)[0]?.inputs ?? {})) {
    const part = /^www\/src\/(\w+)\//.exec(path)?.[1] ?? (path.includes("node_modules") ? "Lit" : "engine");
    if (path !== "built:wasm") parts.set(part, (parts.get(part) ?? 0) + bytesInOutput);
  }
  const ratio = (gzipped(code) - gzipped(packed)) / [...parts.values()].reduce((sum, bytes) => sum + bytes);
  const shares = [...parts].map(([part, bytes]) => `${part} ${kilobytes(bytes * ratio)}`);
  console.log(
    `puzzle-lab.js is ${kilobytes(gzipped(code))} KB gzipped: wasm ${kilobytes(gzipped(packed))}, ${shares.join(", ")}`,
  );
}
