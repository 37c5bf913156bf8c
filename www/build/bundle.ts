import { readFile } from "node:fs/promises";
import { type BuildOptions, build, type Metafile, type Plugin, transform } from "esbuild";

export interface Bundle {
  code: string;
  metafile: Metafile;
}

async function minifyStyles(path: string): Promise<string> {
  return (await transform(await readFile(path, "utf8"), { loader: "css", minify: true })).code.trim();
}

/** Style sheets become strings, and `built:NAME` becomes the module given under that name. */
function assets(modules: Record<string, string>): Plugin {
  return {
    name: "assets",
    setup(bundler) {
      bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({
        path: path.slice("built:".length),
        namespace: "built",
      }));
      bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: modules[path] }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await minifyStyles(path),
        loader: "text",
      }));
      // Indentation inside templates is the one thing that the minifier must keep and no one needs.
      bundler.onLoad({ filter: /www[\\/]src.*\.ts$/ }, async ({ path }) => ({
        contents: (await readFile(path, "utf8")).replace(/\n +/g, "\n"),
        loader: "ts",
      }));
    },
  };
}

export async function bundle(
  entry: string,
  modules: Record<string, string> = {},
  options: BuildOptions = {},
): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    entryPoints: [`www/src/${entry}`],
    bundle: true,
    minify: true,
    // These are private to wasm-bindgen's glue.
    mangleProps: /^__(wbg_ptr|wrap|destroy_into_raw)$/,
    target: "es2022",
    legalComments: "none",
    plugins: [assets(modules)],
    ...options,
    metafile: true,
    write: false,
  });
  // Pure ASCII, so that a page with another encoding cannot garble it. esbuild leaves templates and patterns alone.
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  return { code: (outputFiles[0]?.text ?? "").replace(/[\u0080-\uffff]/g, escaped), metafile };
}

export const defaultExport = (value: unknown): string => `export default ${JSON.stringify(value)}`;
