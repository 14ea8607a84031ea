// What earlier releases left with their users.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "../scripts/dist.ts";

export function fixture(path: string): string {
  return readFileSync(join(WEB, "../tests/data", path), "utf8");
}

const [game = "", position = "", review = ""] = fixture("released-page/links.txt").split("\n");

export const releasedLinks = { game, position, review };
