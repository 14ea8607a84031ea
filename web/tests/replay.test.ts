import { deepEqual, equal, ok } from "node:assert/strict";
import type { Player } from "./player.ts";
import { PHONE, scenario } from "./scenario.ts";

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
  ok(await player.button("Next dodge").isDisabled());
  await player.press("Done");
  await player.sees(/^Fleet sunk/);
});

scenario(
  "the replay plays by itself, and its ships slide",
  async ({ player }) => {
    await openReplay(player);
    await player.page.evaluate(`new Promise((slid) =>
      addEventListener("transitionrun", ({ target }) => target.matches(".berth") && slid()))`);
    await player.button("Pause").waitFor();
  },
  { ...PHONE, reducedMotion: "no-preference" },
);

scenario("the demonstration plays itself, can be paused, and is not kept", async ({ player }) => {
  await player.page.clock.install();
  await player.visit();
  await player.follow("Watch it dodge");
  await player.sees(/^2 shots/);
  await player.press("Pause");
  await player.press("Step");
  await player.page.waitForTimeout(1000);
  const shots = await player.cellsThat(":has(.mark)");
  await player.page.clock.runFor(10_000);
  deepEqual(await player.cellsThat(":has(.mark)"), shots);
  equal((await player.cellsThat("[data-ship]")).length, 17);
  deepEqual(JSON.parse(await player.backUp()).records, []);
});
