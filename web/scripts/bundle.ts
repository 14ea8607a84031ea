// Assembles web/dist/ around a compiled engine. Usage: bundle.ts ENGINE.wasm [--quick]

import { createHash } from "node:crypto";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { catalogue } from "../src/words/catalogue.ts";
import type { Language } from "../src/words/files.ts";
import { builtMenu, DIST, largestDownload, PREVIEW, visitorsFiles, WEB } from "./dist.ts";
import { bundle, workerSource } from "./esbuild.ts";
import { licences } from "./licences.ts";
import { catalogueSource, languageTags } from "./locales.ts";
import { shrink } from "./shrink.ts";

function digest(...contents: Uint8Array[]): string {
  return createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 12);
}

const readTemplate = (name: string) => readFile(join(WEB, "src", name), "utf8");

/** Writes the words and the manifest of one language. `fill` words a template's blanks in it. */
async function writeEdition(tag: string) {
  const source = await catalogueSource(tag);
  const word = catalogue(tag, source);
  const fill = (template: string, blanks: Record<string, string> = { language: tag }) =>
    template.replace(/\{([a-z-]+)\}/g, (_, id) => blanks[id] ?? word({ id, arguments: {} }));
  const language: Language = {
    tag,
    name: word({ id: "language-name", arguments: {} }),
    words: `words-${digest(Buffer.from(source))}.${tag}.txt`,
    manifest: `app.${tag}.webmanifest`,
  };
  await writeFile(join(DIST, language.words), source);
  await writeFile(join(DIST, language.manifest), fill(await readTemplate("app.webmanifest")));
  return { language, fill };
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
const editions = await Promise.all((await languageTags()).map(writeEdition));
const LANGUAGES = editions.map(({ language }) => language);
const constants = { LANGUAGES, ENGINE_URL, MENU, WORKER_SOURCE };
const script = await bundle("src/main.tsx", "page-[hash]", constants);
const styles = await bundle("src/styles/index.css", "page-[hash]");

const needs = [script, styles, ENGINE_URL, ...LANGUAGES.map(({ words }) => words)].join(" ");
const page = (await readTemplate("index.html")).replace(
  /<!-- In each language -->(.*)<!-- End -->/s,
  (_, lines) => editions.map(({ fill }) => fill(lines)).join(""),
);
// Many apps show a link's picture only if its address is whole.
const preview = process.env.PAGE_URL ? new URL(PREVIEW, process.env.PAGE_URL).href : PREVIEW;
const blanks = { script, styles, needs, preview };
await writeFile(join(DIST, "index.html"), editions[0]?.fill(page, blanks) ?? "");

await writeFile(join(DIST, "licences.txt"), await licences());

const FILES = await visitorsFiles();
const BUILD = digest(...(await Promise.all(FILES.map((file) => readFile(join(DIST, file))))));
await bundle("src/workers/offline.ts", "offline", { FILES, BUILD });

console.log(
  `Built ${DIST}: ${Math.ceil((await largestDownload()) / 1000)} KB with gzip for a visitor`,
);
