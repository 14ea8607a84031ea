// The licence notices of everything that the page carries.

import { execFileSync } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { WEB } from "./dist.ts";

const WASM_TARGET = "wasm32-unknown-unknown";

/** The folders of the packages that are not only for development, direct or not. */
async function packageFolders(): Promise<string[]> {
  const lock = JSON.parse(await readFile(join(WEB, "package-lock.json"), "utf8"));
  const packages: Record<string, { dev?: boolean }> = lock.packages;
  return Object.keys(packages).filter((folder) => folder !== "" && !packages[folder]?.dev);
}

async function packageNotice(folder: string): Promise<string> {
  const read = (name: string) => readFile(join(WEB, folder, name), "utf8");
  const { name, version, author, license } = JSON.parse(await read("package.json"));
  const file = (await readdir(join(WEB, folder))).find((it) => /^licen[cs]e/i.test(it));
  if (file) return `${name} ${version}\n\n${await read(file)}`;
  // Some packages only name their licence.
  const text = await readFile(join(WEB, "licences", `${license}.txt`), "utf8");
  return `${name} ${version}, by ${author}\n\n${text}`;
}

export async function licences(): Promise<string> {
  const own = await readFile(join(WEB, "../LICENSE"), "utf8");
  const packages = await Promise.all((await packageFolders()).map(packageNotice));
  const script = [join(WEB, "../scripts/licences.py"), "evil-battleship-web", WASM_TARGET];
  const crates = execFileSync("python3", script, { encoding: "utf8" });
  return [`Evil Battleship\n\n${own}`, ...packages, crates].join(`\n${"-".repeat(80)}\n`);
}
