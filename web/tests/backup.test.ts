// A restore adds what is missing, and says only what happened.

import { deepEqual, equal } from "node:assert/strict";
import type { TextRecord } from "../src/platform/records.ts";
import { fixture } from "./fixtures.ts";
import { fillStorage } from "./mishaps.ts";
import type { Player } from "./player.ts";
import { scenario } from "./scenario.ts";

const BACKUP = fixture("page/backup-1.json");
const UNFINISHED = "#game/my3cp355-jkjh";

/** The fixture, with these records too. */
function backupWith(texts: Record<string, string>): string {
  const backup = JSON.parse(BACKUP);
  for (const [id, text] of Object.entries(texts)) {
    backup.records.push({ id, text, changed: 1, fromLink: false });
  }
  return JSON.stringify(backup);
}

function results(...scores: [puzzle: string, first: number][]): string {
  const result = (first: number) => ({ first, helped: false, on_its_day: false, best: first });
  const puzzles = Object.fromEntries(scores.map(([id, first]) => [id, result(first)]));
  return JSON.stringify({ results: 1, puzzles, bests: {} });
}

async function records(player: Player, prefix = ""): Promise<TextRecord[]> {
  const all: TextRecord[] = JSON.parse(await player.backUp()).records;
  return all.filter(({ id }) => id.startsWith(prefix));
}

scenario("a backup restores everything, and overwrites nothing", async ({ player }) => {
  await player.restore(BACKUP);
  await player.hears("Restored 3 items.");
  deepEqual(JSON.parse(await player.backUp()), JSON.parse(BACKUP));

  await player.visit(UNFINISHED);
  await player.fire("A1");
  await player.restore(BACKUP);
  await player.hears("Restored 1 item.");
  await player.restore(BACKUP);
  await player.hears("here already");
  await player.visit(UNFINISHED);
  await player.sees("6 shots");
});

scenario("restoring merges results, and this browser's first scores stand", async ({ player }) => {
  await player.restore(backupWith({ results: results(["1", 30]) }));
  await player.hears("Restored 4 items.");
  await player.restore(backupWith({ results: results(["1", 30]) }));
  await player.hears("here already");
  await player.restore(backupWith({ "results/stray": results(["1", 25], ["2", 28]) }));
  await player.hears("Restored 1 item.");
  const [kept, ...others] = await records(player, "results");
  const { puzzles } = JSON.parse(kept?.text ?? "");
  deepEqual([puzzles[1].first, puzzles[1].best, puzzles[2].first, others], [30, 25, 28, []]);
});

scenario("a newer record is kept aside, and blocks nothing", async ({ player }) => {
  const newer = { results: '{"results":99}', "profile/me": '{"profile":99}' };
  await player.restore(backupWith(newer));
  await player.hears(/^Restored 3 items\. 2 items are kept unread/);
  await player.restore(backupWith({ results: results(["1", 30]) }));
  await player.hears("Restored 1 item.");
  await player.visit("#puzzles");
  await player.sees("1 solved");
  const texts = (await records(player)).map(({ text }) => text);
  for (const text of Object.values(newer)) equal(texts.includes(text), true, text);
});

scenario("a damaged item is left out, and the rest is restored", async ({ player }) => {
  await player.restore(BACKUP.replace('"fromLink": true', '"fromLink": 1').replace('"dark"', "7"));
  await player.hears("Restored 2 items. 2 items in the file are damaged, and were left out.");
  equal((await records(player)).length, 2);
});

scenario("a restore that storage refuses says so, and is stored later", async ({ player }) => {
  await player.goHome();
  const makeRoom = await fillStorage(player);
  await player.restore(BACKUP);
  await player.hears(/^The backup is open in this tab, but is not stored, because storage is full/);
  await makeRoom();
  await player.press("Save again");
  await player.counts(".warning", 0);
  await player.page.reload();
  equal((await records(player)).length, 3);
});

scenario("a file that is no sound backup is refused, with its cause", async ({ player }) => {
  for (const [file, cause] of [
    [BACKUP.slice(0, -40), /cut short/],
    [BACKUP.replace('"format": 1', '"format": 2'), /newer version/],
    ['{"format":1}', /not a backup/],
  ] as const) {
    await player.restore(file);
    await player.sees(cause);
  }
  deepEqual(await records(player), []);
});
