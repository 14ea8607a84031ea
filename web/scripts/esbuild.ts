// Turns the sources into scripts and styles that browsers run.

import { basename } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { DIST, WEB } from "./dist.ts";

const OPTIONS = {
  absWorkingDir: WEB,
  outdir: DIST,
  bundle: true,
  minify: true,
  metafile: true,
  // The first versions with WebAssembly's vector instructions, compression streams and :has().
  target: ["chrome111", "firefox121", "safari16.4"],
  loader: { ".woff2": "file" },
} satisfies BuildOptions;

/** Bundles one entry point, with `constants` compiled in, and returns its file's name. */
export async function bundle(
  entry: string,
  entryNames: string,
  constants: object = {},
): Promise<string> {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const { metafile } = await build({ ...OPTIONS, entryPoints: [entry], entryNames, define });
  const [path] = Object.entries(metafile.outputs).find(([, file]) => file.entryPoint) ?? [];
  if (!path) throw new Error(`${entry} produced no file`);
  return basename(path);
}

/** The script of the engine's worker, which the page carries inside its own. */
export async function workerSource(): Promise<string | undefined> {
  const entryPoints = ["src/workers/engine.ts"];
  return (await build({ ...OPTIONS, entryPoints, write: false })).outputFiles[0]?.text;
}
