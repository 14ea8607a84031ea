import { deepEqual, equal, ok } from "node:assert/strict";
import { TODAY } from "./conditions.ts";
import { holdEngine } from "./mishaps.ts";
import type { Player } from "./player.ts";
import { PHONE, scenario } from "./scenario.ts";
import { becomes } from "./waiting.ts";

async function layouts(player: Player): Promise<number> {
  return Number((await player.sees(/^[\d,]+ layouts?$/)).replace(/\D/g, ""));
}

async function openReplay(player: Player): Promise<number> {
  await player.start({ level: "Solo", changes: "size=5x5 fleet=3,2" });
  await player.playOut();
  const [dodges] = (await player.sees(/The fleet dodged \d+ times/)).match(/\d+/) ?? [];
  await player.press("Replay");
  await player.sees("Where the ships lay at the start.");
  return Number(dodges);
}

scenario("the replay shows each dodge, while the count falls", async ({ player }) => {
  const dodges = await openReplay(player);
  // With reduced motion, nothing moves until it is asked to.
  await player.button("Watch").waitFor();
  for (let dodge = 0; dodge < dodges; dodge++) {
    await player.press("Next dodge");
    const turn = await player.page.getByLabel("Turn").inputValue();
    await player.sees(`Turn ${turn} of`);
    await player.sees(/slipped away/);
    const [shot = ""] = await player.cellsThat(".last:not([data-ship])");
    const after = await layouts(player);
    await player.press("Back");
    await player.sees(`Turn ${Number(turn) - 1} of`);
    ok((await player.cellsThat("[data-ship]")).includes(shot));
    ok((await layouts(player)) > after);
    await player.press("Step");
  }
  await becomes(() => player.button("Next dodge").isDisabled(), true);
  await player.press("Done");
  await player.sees(/^Fleet sunk/);
});

scenario("Done adds nothing to the history", async ({ player }) => {
  await openReplay(player);
  await player.page.reload();
  await player.press("Done");
  await player.sees(/^Fleet sunk/);
  await player.page.goBack();
  await player.sees("Levels and rules");
});

scenario(
  "the replay plays by itself, and its ships slide",
  async ({ player }) => {
    await player.visit();
    const release = await holdEngine(player, '"frame":1');
    await openReplay(player);
    await player.button("Pause").waitFor();
    await player.page.evaluate(`addEventListener("transitionrun", ({ target }) => {
      window.slid ||= target.matches(".berth");
    })`);
    await release();
    await becomes(() => player.page.evaluate("window.slid"), true);
  },
  { ...PHONE, reducedMotion: "no-preference" },
);

scenario("the demonstration plays itself, can be paused, and is not kept", async ({ player }) => {
  await player.page.clock.install({ time: TODAY });
  await player.visit("#more");
  const release = await holdEngine(player, '"advance"', 2);
  await player.follow("Watch it dodge");
  await player.sees(/^2 shots/);
  await player.press("Pause");
  await player.press("Step");
  await release();
  await player.sees(/^3 shots/);
  await player.rest();
  await holdEngine(player, '"advance"');
  await player.page.clock.runFor(10_000);
  equal(await player.page.evaluate("held"), 0, "a paused game asked for a move");
  await player.hasCells(":is(.miss, .hit, .sunk)", 3);
  await player.hasCells("[data-ship]", 17);
  deepEqual(JSON.parse(await player.backUp()).records, []);
});
