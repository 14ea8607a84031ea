// The meter, the wake, the computer's words, sound and vibration.

import { deepEqual, equal, ok } from "node:assert/strict";
import type { Player } from "./player.ts";
import { PHONE, scenario } from "./scenario.ts";
import { forEachSmallPhone, isInView } from "./viewports.ts";
import { becomes } from "./waiting.ts";

/** Counts the voices that are started, and keeps each vibration. */
const SENSES = `{
  window.felt = { voices: 0, vibrations: [] };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    felt.voices++;
    start.call(this, when);
  };
  navigator.vibrate = (pattern) => felt.vibrations.push(pattern);
}`;

function felt({ page }: Player): Promise<{ voices: number; vibrations: number[][] }> {
  return page.evaluate("felt");
}

scenario("each miss moves the meter, and a dodge is seen and heard of", async ({ player }) => {
  const meter = player.page.getByRole("meter");
  await player.start({ level: "Solo", changes: "size=1x7 fleet=2" });
  await player.sees("5 hiding places");
  await player.fire("A2");
  await player.hears(/A2 miss\. Dodged! 2 hiding places ruled out\..* The computer says: /);
  await player.sees("−2 hiding places");
  const level = Number(await meter.getAttribute("aria-valuenow"));
  await player.fire("A7");
  ok(level > 0 && Number(await meter.getAttribute("aria-valuenow")) > level);
  deepEqual(await player.cells(".main-board .cell:has(.swirl)"), ["A2, miss, dodged"]);
  await player.hasCells("[data-ship]", 0);
  await player.sees(/^2 shots$/);
  await player.fire("A3", "A4");
  await player.hears("Fleet cornered!");
  equal(await meter.getAttribute("aria-valuenow"), "100");
});

scenario(
  "a lost ship is named in sight of both fleets, until the next shot",
  async ({ player }) => {
    const loss = player.page.locator(".calls").getByText(/^You lost your /);
    await player.start({ level: "Nightmare", changes: "size=7x7 fleet=C5,S3,P2" });
    while (!(await loss.isVisible())) await player.takeHint();
    await player.hears("You lost your ");
    await player.page.reload();
    await player.sees("2 of 3 afloat");
    await forEachSmallPhone(player.page, () =>
      isInView(player.page, ".main-board", ".own", ".loss"),
    );
    await player.counts(".banner", 0);
    await player.takeHint();
    await player.counts(loss, 0);
  },
);

scenario(
  "a tap enlarges the player's own board, and the next shot puts it back",
  async ({ player }) => {
    await player.start();
    await player.press("Enlarge your board");
    ok(((await player.page.locator(".own").boundingBox())?.width ?? 0) > 300);
    await player.fire("A1");
    await player.counts(".own.large", 0);
  },
);

scenario(
  "shots sound and vibrate until they are muted, which outlasts a reload",
  async ({ player, context }) => {
    await context.addInitScript(SENSES);
    await player.start({ level: "Solo" });
    await player.press("Hint");
    await player.fire("E5", "F6");
    await becomes(async () => (await felt(player)).vibrations.length, 2);
    const heard = await felt(player);
    ok(heard.voices > 0);
    await player.press("Undo");
    await player.sees("Took back F6.");
    await player.press("Mute sound and vibration");
    await player.fire("G7");
    await player.hears("G7 miss");
    deepEqual(await felt(player), heard);

    await player.page.reload();
    await player.fire("H8");
    await player.hears("H8 miss");
    deepEqual(await felt(player), { voices: 0, vibrations: [] });
    await player.press("Turn on sound and vibration");
    await player.fire("I9");
    await becomes(async () => (await felt(player)).vibrations.length, 1);
  },
  PHONE,
);
