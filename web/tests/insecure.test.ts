// On a home network there is no HTTPS, and browsers keep much from such a page.

import { deepEqual, equal, match } from "node:assert/strict";
import { invite } from "./matches.ts";
import type { Player } from "./player.ts";
import { refereed } from "./refereed.ts";

/** What a button puts on the clipboard, which only a paste can read here. */
async function copied(player: Player, button: string): Promise<string> {
  await player.press(button);
  await player.hears(/ copied\.$/);
  const other = await player.page.context().newPage();
  await other.setContent("<textarea></textarea>");
  await other.locator("textarea").press("ControlOrMeta+V");
  return other.locator("textarea").inputValue();
}

refereed("without HTTPS, games are played, kept, shared and backed up", async ({ ann, bo }) => {
  await ann.start({ level: "Solo", changes: "size=5x5 fleet=S3,P2" });
  const kept = `[isSecureContext, crypto.subtle, crypto.randomUUID, navigator.clipboard,
    navigator.share, navigator.serviceWorker, navigator.locks, navigator.storage].filter(Boolean)`;
  deepEqual(await ann.page.evaluate(kept), []);
  await ann.fire("C3");
  await ann.page.reload();
  await ann.sees("1 shot");
  await ann.playOut();
  await ann.rest();
  match(await copied(ann, "Share"), /^Evil Battleship, .*: \d+ shots/);

  await ann.page.locator("summary").click();
  await bo.visit(await copied(ann, "Link"));
  await bo.follow(/^Review/);
  await bo.sees(/^\d+ shots, 5 hits/);

  await bo.restore(await ann.backUp());
  await bo.hears(/^Restored \d+ item/);
  const link = await invite(ann);
  equal(await copied(ann, "Copy the link"), link);
});

refereed("a text that the browser will not copy is shown whole", async ({ ann }) => {
  const link = await invite(ann);
  await ann.page.evaluate("document.execCommand = () => false");
  await ann.press("Copy the link");
  equal(await ann.page.getByRole("alert").getByRole("textbox").inputValue(), link);
});
