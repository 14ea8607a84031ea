import { deepEqual, equal, ok } from "node:assert/strict";
import type { Player } from "./player.ts";
import { scenario } from "./scenario.ts";
import { becomes } from "./waiting.ts";

function choices({ page }: Player): Promise<string[]> {
  return page.locator(".known-game strong").allTextContents();
}

scenario("the advisor first asks which game, and shows each fleet", async ({ player }) => {
  await player.visit("#advisor");
  await player.sees("Which game?");
  deepEqual(await choices(player), [
    "Sea Battle 8×8",
    "Sea Battle 9×9",
    "Sea Battle 10×10",
    "Hasbro Battleship",
    "Russian paper rules",
    "German paper rules",
  ]);
  const ships = await player.page
    .locator(".fleet-picture")
    .evaluateAll((fleets) => fleets.map((fleet) => fleet.querySelectorAll(".hull").length));
  deepEqual(ships, [7, 8, 10, 5, 10, 10]);

  await player.press(/^Sea Battle 10×10/);
  await player.sees("Game 1 Sea Battle 10×10");
  await player.page.goBack();
  await player.press(/^Sea Battle 10×10.*Your last choice$/);
  await player.sees("Game 2 Sea Battle 10×10");

  await player.press("Back to all games");
  await player.page.getByText("Other rules, or your own").click();
  await player.page.getByLabel("Rules", { exact: true }).selectOption("salvo");
  await player.press("Start with these rules");
  await player.sees("Game 3 Salvo");
  await player.press("All games");
  await becomes(async () => (await choices(player))[0], "Salvo");
});

scenario("games go on side by side, each with its own name and undo", async ({ player }) => {
  await player.visit("#advisor");
  await player.press(/^Sea Battle 8×8/);
  await player.press("Miss");
  await player.hasCells(".miss", 1);
  await player.page.getByLabel("Name of this game").fill("<i>Mum</i>");
  await player.press("Rename");
  await player.sees("<i>Mum</i> Sea Battle 8×8");
  await player.press("Back to all games");
  await player.press(/^Hasbro/);
  await player.press("Hit");
  await player.hasCells(".hit", 1);

  await player.visit("#advisor");
  await player.page.reload();
  await player.follow(/^<i>Mum<\/i> Sea Battle 8×8 · 1 shot/);
  await player.press("Undo");
  await player.hasCells(":has(.mark)", 0);
  await player.page.goBack();
  player.page.once("dialog", (dialog) => dialog.dismiss());
  await player.press(/^Delete Game 2/);
  player.page.once("dialog", (dialog) => dialog.accept());
  await player.press(/^Delete <i>Mum/);
  await player.counts(player.button(/^Delete /), 1);
  await player.follow(/^Game 2 Hasbro Battleship · 1 shot/);
  await player.hasCells(".hit", 1);
});

scenario("a finished game offers the next, and is kept", async ({ player }) => {
  await player.advise("size=1x2 fleet=2");
  await player.page.getByLabel("Who is your opponent?").selectOption("people");
  await player.sees(/^People favour/);
  await player.press("Hit");
  await player.hasCells(".hit", 1);
  await player.press("Sunk");
  await player.press("Next game");
  await player.sees("Game 2 Custom 1×2");
  equal(await player.page.getByLabel("Who is your opponent?").inputValue(), "people");
  await player.press("Back to all games");
  const finished = player.page.getByRole("region", { name: "Finished" });
  await finished.getByRole("link", { name: /^Game 1 .*sunk in 2 shots/ }).waitFor();
});

scenario("a game that cannot be read is left as it is, and another begins", async ({ player }) => {
  const record = { id: "advisor", text: '{"advisor":99}', changed: 1, fromLink: false };
  const backup = { backup: "evil-battleship", format: 1, records: [record], settings: {} };
  await player.restore(JSON.stringify(backup));
  await player.hears("Restored");
  await player.visit("#advisor");
  await player.sees(/newer version/);
  await player.press(/^Sea Battle 8×8/);
  await player.sees("Game 2 Sea Battle 8×8");
  ok((await player.backUp()).includes(JSON.stringify(record.text)));
});
