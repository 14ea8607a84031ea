// The page and the terminal program are one game.

import { deepEqual } from "node:assert/strict";
import { nativeGame } from "./native.ts";
import { scenario } from "./scenario.ts";

const SHOTS = "A1 B3 C5 D7 E1 E2 E3 F4 G6 H8 D4 D5 C4 B6 G2 H3 F6 F7 A7 A8".split(" ");

/** A save holds every shot of both sides, and every layout that the computer has used. */
function sameGame(page: string, native: string): void {
  deepEqual(JSON.parse(page), JSON.parse(native));
}

for (const [level, rules, players] of [
  ["Race", "classic", "--level race"],
  ["Easy", "hasbro", "--defender fair --shooter random"],
  ["Normal", "german", "--defender fair --shooter hunt"],
  ["Hard", "russian", "--defender fair --placement learner --shooter learner"],
  ["Evil", "cubido", "--defender evil --shooter random"],
  ["Nightmare", "sea8", "--defender nightmare --shooter learner"],
  ["Solo", "sea9", "--defender evil --solo"],
] as const) {
  scenario(`a seed gives the native game: ${level}, ${rules}`, async ({ player }) => {
    await player.start({ level, rules, seed: 42 });
    const fired = [];
    for (const cell of SHOTS) {
      if (await player.isOver()) break;
      if (!(await player.cellsThat(".open")).includes(cell)) continue;
      await player.fire(cell);
      fired.push(cell);
    }
    const lines = level === "Solo" ? fired : ["random", ...fired];
    const native = nativeGame({ flags: `--seed 42 --rules ${rules} ${players}` }, lines);
    sameGame(await player.download("Save"), native);
  });
}

scenario("a save goes from the terminal to the page and back", async ({ player }) => {
  const flags = "--seed 7 --evil --shooter hunt";
  await player.open(nativeGame({ flags }, ["random", "A1", "B2"]));
  await player.press("Open the game");
  await player.fire("C3", "D4");
  const finishedInTerminal = nativeGame({ save: await player.download("Save") }, ["E5"]);
  sameGame(finishedInTerminal, nativeGame({ flags }, ["random", "A1", "B2", "C3", "D4", "E5"]));
});
