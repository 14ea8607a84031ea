// The page as one file, alone in a folder.

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import { foldedPage } from "../scripts/fold.ts";

/** The address of a copy of the release's file that $ONE_FILE names, or else of the build. */
export async function pageOnDisk(t: TestContext): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "battleship-"));
  t.after(() => rm(folder, { recursive: true }));
  const { ONE_FILE } = process.env;
  const file = join(folder, "Evil Battleship (1).html");
  await writeFile(file, await (ONE_FILE ? readFile(ONE_FILE) : foldedPage()));
  return pathToFileURL(file).href;
}
