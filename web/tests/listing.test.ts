// Whatever is stored can be found again, told from its neighbours, and deleted by name.

import { match } from "node:assert/strict";
import { fixture } from "./fixtures.ts";
import { scenario } from "./scenario.ts";

scenario("every fleet that was sent is kept", async ({ player }) => {
  for (let sent = 0; sent < 7; sent++) {
    await player.visit("#challenge");
    await player.press("Place my fleet");
    await player.shuffle();
    await player.page.locator(".console .primary").click();
    await player.sees("Your fleet is hidden");
  }
  await player.visit("#games");
  await player.counts(player.button(/^Delete /), 7);
});

scenario(
  "a fleet that was placed and not started is offered on the first screen",
  async ({ player }) => {
    await player.choose({});
    await player.shuffle();
    await player.visit();
    await player.follow(/^Continue/);
    await player.hasCells("[data-ship]", 17);
  },
);

scenario("an old unfinished game comes before any number of finished ones", async ({ player }) => {
  const backup = JSON.parse(fixture("page/backup-1.json"));
  const finished = backup.records.find(({ id }: { id: string }) => id === "game/my3cofso-zjyl");
  for (let day = 1; day <= 20; day++) {
    const changed = finished.changed + day * 86_400_000;
    backup.records.push({ ...finished, id: `game/${day}`, changed, fromLink: false });
  }
  await player.restore(JSON.stringify(backup));
  await player.hears("Restored 23 items.");
  await player.page
    .getByRole("region", { name: "To continue" })
    .getByText(/5 shots/)
    .waitFor();
  await player.visit();
  await player.follow(/^Continue.*5 shots/);
  await player.settle();
});

scenario("a copy is marked, and the question before deleting names it", async ({ player }) => {
  await player.start();
  await player.fire("A1");
  const backup = await player.backUp();
  await player.page.goBack();
  await player.fire("B2");
  await player.restore(backup);
  const question = player.page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.accept();
    return dialog.message();
  });
  await player.press(/^Delete .*Copy/);
  match(await question, /^Delete Evil · Classic \(Copy · 1 shot · .*A1 · .*2027.*\)\?/);
  await player.counts(player.button(/^Delete /), 1);
  await player.sees(/2 shots · .*B2/);
});

scenario("a restored position of the advisor is listed, with what it holds", async ({ player }) => {
  await player.advise();
  await player.sees(/^Shoot /);
  await player.press("Miss");
  await player.hasCells(".miss", 1);
  await player.restore(fixture("page/backup-1.json"));
  await player.follow(/^Game 1 Copy · Classic · 3 marks/);
  await player.hasCells(":has(.mark)", "B2 E5 H8");
  await player.visit("#advisor/1");
  await player.hasCells(":has(.mark)", 1);
});
