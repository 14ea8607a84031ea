// Reloads, tabs and a game's link.

import { deepEqual, equal } from "node:assert/strict";
import { scenario } from "./scenario.ts";

scenario("a reload resumes the game and grants no extra turn", async ({ player }) => {
  await player.start({ level: "Normal" });
  await player.fire("A1", "B2", "C3");
  const before = await player.cells(".cell");
  await player.page.reload();
  deepEqual(await player.cells(".cell"), before);

  // Whether or not this shot beats the reload, it comes with the computer's reply.
  await player.cell("D4").click();
  await player.page.reload();
  await player.fire("E5");
  const shotsAt = async (board: string) => (await player.cells(`${board} :has(> .mark)`)).length;
  equal(await shotsAt(".own"), await shotsAt(".main-board"));
  equal(JSON.parse(await player.download("Save")).helped, false);
});

scenario("two tabs share a game, and a new game loses nothing", async ({ player, newTab }) => {
  await player.start();
  const other = await newTab();
  await other.visit();
  await other.page.getByRole("link", { name: /^Continue/ }).click();
  await other.fire("A1");
  await player.sees("1 shot");
  await player.fire("B2");
  await other.sees("2 shots");

  await other.start({ level: "Easy" });
  await player.page.reload();
  await player.sees("2 shots");
});

scenario("a link carries a finished game", async ({ player }) => {
  await player.start({ changes: "size=4x4 fleet=3,2" });
  await player.playOut();
  const [link, ending] = [await player.copy("Link"), await player.cells(".cell")];
  await player.forget();
  await player.visit(link);
  await player.sees(/^Shared game/);
  deepEqual(await player.cells(".cell"), ending);
});

scenario(
  "turned letters last through a reload, the best line, the replay and the review",
  async ({ player }) => {
    const showsLetters = () => player.page.locator(".top-axis").first().getByText("A").waitFor();
    await player.visit("#puzzle/1");
    await player.page.getByText("Rules, keys and saving").click();
    await player.press("Turn the letters");
    await showsLetters();
    await player.page.reload();
    await showsLetters();
    await player.playOut();
    await player.rest();
    await player.press("Best line");
    await player.sees(/^A best line/);
    await showsLetters();
    await player.press("Replay");
    await player.sees(/^Turn 0/);
    await showsLetters();
    await player.press("Done");
    await player.follow(/^Review/);
    await player.counts(".verdict", 0);
    await showsLetters();
  },
);
