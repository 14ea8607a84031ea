import { match } from "node:assert/strict";
import type { Player } from "./player.ts";
import { scenario } from "./scenario.ts";

scenario("the computer learns a finished game, shows it, and forgets it", async ({ player }) => {
  await player.start({ level: "Hard", changes: "size=4x4 fleet=3,2" });
  await player.playOut();
  await player.visit("#opponents");
  await player.sees(/1 game studied/);
  const profile = await player.download("Save as a file");
  match(profile, /^\{"profile":2,"name":"me"/);

  await player.press("Forget");
  await player.press("Yes, forget all these games");
  await player.sees("Nothing has been learnt yet.");
  // Looking at the game again teaches nothing.
  await player.page.goBack();
  await player.button("Play again").waitFor();
  await player.rest();
  await player.page.goForward();
  await player.sees("Nothing has been learnt yet.");
  const file = { name: "me.json", mimeType: "text/plain", buffer: Buffer.from(profile) };
  await player.page.getByLabel("Add a profile from a file").setInputFiles(file);
  await player.sees(/1 game studied/);

  await player.setUp("levels", "classic size=4x4 fleet=3,2");
  await player.press("Play");
  await player.press("Suggest");
  await player.page.locator(".button.primary").getByText("Start").waitFor();
  await player.press("Rate");
  await player.sees(/(Weakest|least strong) is the /);
  await player.press("Start");
  await player.sees(/has studied 1 game of yours/);

  const game = player.page.url();
  await player.visit("#opponents");
  await player.press("Forget");
  await player.press("Yes, forget all these games");
  await player.sees("Nothing has been learnt yet.");
  await player.page.goto(game);
  await player.sees(/starts with no game of yours/);
});

async function nameFriend(player: Player, name: string): Promise<void> {
  await player.page.getByLabel("Who is your opponent?").selectOption("A friend, by name…");
  await player.page.getByLabel("Your friend's name").pressSequentially(name);
  await player.press("Add this friend");
}

scenario("a friend gains a game only by its button, and can lose it again", async ({ player }) => {
  await player.open("rules size=1x4 fleet=P2\nA1 miss\nA2 hit\nA3 sunk P\n");
  await player.press("Open in the advisor");
  await nameFriend(player, "<b>Sam</b>");
  await player.sees(/^No earlier game under these rules yet/);
  await player.press("Add this game to <b>Sam</b>'s games");
  await player.sees("1 game studied, with no clear habit.");
  await nameFriend(player, "Bo");
  await player.button("Add this game to Bo's games").waitFor();
  await player.press("Where to hide my fleet");
  await player.sees(/^Hide your fleet here: Patrol Boat A/);

  await player.follow("What has been learnt");
  const empty = player.page.getByText("No game has been added yet.");
  await player.counts(empty, 1);
  await player.page.locator(".card", { hasText: "<b>Sam</b>" }).getByText("Games").click();
  await player.sees(/^Game 1, .*P:A2-A3$/);
  await player.press("Remove game 1");
  await player.press("Yes, remove game 1");
  await player.counts(empty, 2);
});

scenario("a friend's shots and an unfinished game say where to hide", async ({ player }) => {
  await player.open("rules size=1x6 fleet=P2\nA1 miss\n");
  await player.press("Open in the advisor");
  await nameFriend(player, "Sam");
  await player.page.getByText("Their shots at my fleet (0)").click();
  const board = player.page.getByRole("grid", { name: "Their shots at my fleet" });
  for (const [cell, count] of Object.entries({ A1: 1, A3: 2, A6: 3 })) {
    await board.locator(`[data-cell="${cell}"]`).click();
    await player.sees(`Their shots at my fleet (${count})`);
  }
  await player.press("Add this unfinished game to Sam's games");
  await player.sees("now among Sam's games");
  await board.locator('[data-cell="A6"]').click();
  await player.press("Update this game in Sam's games");
  await player.press("Where to hide my fleet");
  await player.sees(/where this opponent shot in 1 game\.$/);

  await player.follow("What has been learnt");
  await player.page.locator(".card", { hasText: "Sam" }).getByText("Games").click();
  await player.sees(/^Game 1, .*not sunk after 1 shot; they fired 2$/);
});
