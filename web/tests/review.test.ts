import { equal } from "node:assert/strict";
import { releasedLinks } from "./fixtures.ts";
import { pack } from "./links.ts";
import { holdEngine } from "./mishaps.ts";
import { scenario } from "./scenario.ts";
import { forEachSmallPhone, isInView } from "./viewports.ts";
import { becomes } from "./waiting.ts";

const LOG = "E5 miss\nA1 miss\nD4 hit\nJ10 miss\nD5 hit\nD6 miss\nD3 hit\nD2 miss\nC4 miss";

scenario("shots appear as one worker judges them, and leaving ends it", async ({ player }) => {
  const { page } = player;
  await player.visit();
  await holdEngine(player, '"index":3');
  await page.evaluate(`{
    const { postMessage, terminate } = Worker.prototype;
    window.judges = new Set();
    Worker.prototype.postMessage = function (job) {
      if (job.request.startsWith('{"review"')) judges.add(this);
      postMessage.call(this, job);
    };
    Worker.prototype.terminate = function () { judges.delete(this); terminate.call(this); };
  }`);
  await player.visit(`#review/${pack(LOG)}`);
  await player.sees("Judged 3 of 9 shots");
  await player.press("Next shot");
  await player.sees(/^A1 had [\d.]+% when/);
  equal(await page.evaluate("judges.size"), 1);
  await page.goBack();
  await becomes(() => page.evaluate("judges.size"), 0);
});

scenario(
  "a crowded board's first shots show at once as estimates, then counted",
  async ({ player }) => {
    await player.visit();
    const release = await holdEngine(player, '{"review":');
    await player.visit(`#review/${pack("rules german\nB3 miss\nE6 miss")}`);
    await player.sees("Judged 0 of 2 shots");
    await player.press("Next shot");
    await player.sees(/^E6 had ~/);
    await player.sees(/^about /);
    await release();
    await player.sees("20,716,267,592,805");
  },
);

scenario("a tap anywhere on a bar of the chart lands on that shot", async ({ player }) => {
  await player.visit(releasedLinks.review);
  await player.sees("Skill");
  const bars = player.page.locator(".timeline > span");
  for (const index of [0, 1, 13, 27, 28]) {
    for (const share of [0.15, 0.85]) {
      const { width = 0 } = (await bars.nth(index).boundingBox()) ?? {};
      await bars.nth(index).click({ position: { x: width * share, y: 9 } });
      await player.sees(`Before shot ${index + 1} of 29`);
    }
  }
  await player.page.getByRole("slider").press("ArrowLeft");
  await player.sees("Before shot 28 of 29");
});

scenario("choosing a mistake brings it into view on small phones", async ({ player }) => {
  await player.visit(`#review/${pack(LOG)}`);
  await forEachSmallPhone(player.page, async () => {
    await player.press(/^Shot 4: J10 had/);
    await player.sees("Before shot 4 of 9");
    await isInView(player.page, ".main-board", ".step", ".timeline");
    await player.press("Next shot");
  });
});

scenario("either side of a game is reviewed, and its link keeps the side", async ({ player }) => {
  await player.visit(releasedLinks.game);
  await player.page.waitForURL(/#game\//);
  await player.visit(`${player.page.url().replace("#", "#review/")}/first`);
  await player.sees("29 shots, 17 hits; the fleet was sunk.");
  await player.press("Computer's shots");
  await player.sees(/^28 shots, .* still afloat/);
  const link = await player.copy("Link");
  await player.page.goto("about:blank");
  await player.page.goto(link);
  await player.sees(/^28 shots, /);

  await player.visit("#review/game/gone/first");
  await player.sees(/was deleted/);
  await player.visit(`#review/${pack("rules cubido\nB2 hit\nC3 hit")}`);
  await player.sees(/shot 2, C3 hit/);
});
