// Assembles web/dist/ around a compiled engine. Usage: bundle.ts ENGINE.wasm [--quick]

import { createHash } from "node:crypto";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { catalogue } from "../src/words/catalogue.ts";
import { builtMenu, compressedSize, DIST, WEB } from "./dist.ts";
import { bundle, workerSource } from "./esbuild.ts";
import { licences } from "./licences.ts";
import { catalogueSource } from "./locales.ts";
import { shrink } from "./shrink.ts";

function digest(...contents: Uint8Array[]): string {
  return createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 12);
}

const enginePath = process.argv[2];
if (!enginePath) throw new Error("usage: bundle.ts ENGINE.wasm");

await rm(DIST, { recursive: true, force: true });
await cp(join(WEB, "public"), DIST, { recursive: true });

// Each file is named for its content, so no cache can ever mix two builds.
const compiled = await readFile(enginePath);
const engine = process.argv[3] === "--quick" ? compiled : shrink(compiled);
const ENGINE_URL = `engine-${digest(engine)}.wasm`;
await writeFile(join(DIST, ENGINE_URL), engine);
const WORKER_SOURCE = await workerSource();
const MENU = await builtMenu();
const CATALOGUE = await catalogueSource();
const constants = { CATALOGUE, ENGINE_URL, MENU, WORKER_SOURCE };
const script = await bundle("src/main.tsx", "page-[hash]", constants);
const styles = await bundle("src/styles/index.css", "page-[hash]");

const word = catalogue(CATALOGUE);
const blanks: Record<string, string> = {
  script,
  styles,
  needs: [script, styles, ENGINE_URL].join(" "),
};
const fill = (_: string, id: string) => blanks[id] ?? word({ id, arguments: {} });
for (const name of ["index.html", "app.webmanifest"]) {
  const template = await readFile(join(WEB, "src", name), "utf8");
  await writeFile(join(DIST, name), template.replace(/\{([a-z-]+)\}/g, fill));
}

await writeFile(join(DIST, "licences.txt"), await licences());

const FILES = (await readdir(DIST)).sort();
const BUILD = digest(...(await Promise.all(FILES.map((file) => readFile(join(DIST, file))))));
await bundle("src/workers/offline.ts", "offline", { FILES, BUILD });

console.log(`Built ${DIST}: ${Math.ceil((await compressedSize()) / 1000)} KB with gzip`);
