// Folds the built page into one HTML file, which a browser will run from a disk.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { InnerFiles } from "../src/platform/oneFile.ts";
import { DIST, TYPES, visitorsFiles } from "./dist.ts";

const readText = (name: string) => readFile(join(DIST, name), "utf8");

async function packed(name: string): Promise<InnerFiles[string]> {
  const base64 = await readFile(join(DIST, name), "base64");
  return { type: TYPES[extname(name)] ?? "", base64 };
}

async function dataUrl(name: string): Promise<string> {
  const { type, base64 } = await packed(name);
  return `data:${type};base64,${base64}`;
}

async function withFonts(styles: string): Promise<string> {
  const names = [...styles.matchAll(/[\w-]+\.woff2/g)].map(([name]) => name);
  const urls = await Promise.all(names.map(dataUrl));
  return styles.replace(/(?:\.\/)?([\w-]+\.woff2)/g, (_, name) => urls[names.indexOf(name)] ?? "");
}

/** The policy lets only this script and these styles run, and the page reach nothing outside it. */
function policy(script: string, styles: string): string {
  const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return [
    "default-src blob: data:",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(styles)}`,
    "worker-src blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

export async function foldedPage(): Promise<string> {
  const names = await visitorsFiles();
  const own = (kind: string) => names.find((it) => it.startsWith("page-") && it.endsWith(kind));
  const [scriptName, stylesName] = [own(".js"), own(".css")];
  if (!scriptName || !stylesName) throw new Error("Run web/build first.");
  // esbuild has escaped whatever would end these two elements early.
  const script = await readText(scriptName);
  const styles = await withFonts(await readText(stylesName));
  const icon = await dataUrl("icon.svg");
  const fetched = names.filter((name) => /\.(wasm|txt|svg)$/.test(name));
  const files: InnerFiles = {};
  for (const name of fetched) files[name] = await packed(name);

  // Functions give the new text, since `$` means something in a string that replaces.
  return (await readText("index.html"))
    .replace(/\s*<(link|script|meta (name="needs"|property="og:image))\b.*/g, "")
    .replace(/content="default-src .*?"/, () => `content="${policy(script, styles)}"`)
    .replaceAll('href="./"', 'href=""')
    .replace("</head>", () => `<link rel="icon" href="${icon}" /><style>${styles}</style></head>`)
    .replace("</body>", () => {
      const data = `<script type="application/json" id="files">${JSON.stringify(files)}</script>`;
      return `${data}<script>${script}</script></body>`;
    });
}
