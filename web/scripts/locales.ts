// The catalogue in locales/, which has a folder for each language.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { WEB } from "./dist.ts";

const LOCALES = join(WEB, "../locales");

/** English comes first. */
export async function languageTags(): Promise<string[]> {
  const folders = (await readdir(LOCALES, { withFileTypes: true })).filter((it) =>
    it.isDirectory(),
  );
  return [...new Set(["en", ...folders.map(({ name }) => name).sort()])];
}

/** The text of each entry in those of a language's files that are wanted, by its id. */
export async function entries(
  tag: string,
  isWanted = (_name: string) => true,
): Promise<Map<string, string>> {
  const names = (await readdir(join(LOCALES, tag))).filter((it) => it.endsWith(".ftl")).sort();
  const read = (name: string) => readFile(join(LOCALES, tag, name), "utf8");
  const text = (await Promise.all(names.filter(isWanted).map(read))).join("\n");
  // An entry runs on over the lines that are indented or empty.
  const found = text.matchAll(/^([\w-]+) *=.*(\r?\n( .*)?)*/gm);
  return new Map([...found].map(([entry, id = ""]) => [id, entry.trimEnd()]));
}

/** All but the terminal's entries. English stands in while a translation is being written. */
export async function catalogueSource(tag: string): Promise<string> {
  const forPage = (tag: string) => entries(tag, (name) => !name.startsWith("terminal"));
  return [...new Map([...(await forPage("en")), ...(await forPage(tag))]).values()].join("\n");
}
