// Assembles web/dist/ around a compiled engine. Usage: bundle.ts ENGINE.wasm

import { createHash } from "node:crypto";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { compressedSize, DIST, WEB } from "./dist.ts";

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

function digest(...contents: Buffer[]): string {
  return createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 12);
}

/** Bundles one entry point, with `constants` compiled in, and returns its file's name. */
async function bundle(entry: string, entryNames: string, constants: object = {}): Promise<string> {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const { metafile } = await build({ ...OPTIONS, entryPoints: [entry], entryNames, define });
  const [path] = Object.entries(metafile.outputs).find(([, file]) => file.entryPoint) ?? [];
  if (!path) throw new Error(`${entry} produced no file`);
  return basename(path);
}

const enginePath = process.argv[2];
if (!enginePath) throw new Error("usage: bundle.ts ENGINE.wasm");

await rm(DIST, { recursive: true, force: true });
await cp(join(WEB, "public"), DIST, { recursive: true });

// Each file is named for its content, so no cache can ever mix two builds.
const engine = await readFile(enginePath);
const ENGINE_URL = `engine-${digest(engine)}.wasm`;
await writeFile(join(DIST, ENGINE_URL), engine);
const WORKER_URL = await bundle("src/workers/engine.ts", "worker-[hash]");
const script = await bundle("src/main.tsx", "page-[hash]", { ENGINE_URL, WORKER_URL });
const styles = await bundle("src/styles/index.css", "page-[hash]");

const page = await readFile(join(WEB, "src/index.html"), "utf8");
await writeFile(
  join(DIST, "index.html"),
  page.replace("{script}", script).replace("{styles}", styles),
);

const licences = ["..", "node_modules/preact", "node_modules/@fontsource-variable/outfit"].map(
  (folder) => readFile(join(WEB, folder, "LICENSE"), "utf8"),
);
await writeFile(join(DIST, "licences.txt"), (await Promise.all(licences)).join("\n\n"));

const FILES = (await readdir(DIST)).sort();
const BUILD = digest(...(await Promise.all(FILES.map((file) => readFile(join(DIST, file))))));
await bundle("src/workers/offline.ts", "offline", { FILES, BUILD });

console.log(`Built ${DIST}: ${Math.ceil((await compressedSize()) / 1000)} KB with gzip`);
