// The part of the catalogue that the page needs.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { WEB } from "./dist.ts";

/** Every file but the terminal's, without its comments. */
export async function catalogueSource(): Promise<string> {
  const folder = join(WEB, "../locales/en");
  const names = (await readdir(folder)).filter((name) => !name.startsWith("terminal")).sort();
  const files = await Promise.all(names.map((name) => readFile(join(folder, name), "utf8")));
  return files.join("\n").replace(/^#.*\n/gm, "");
}
