import { equal, match } from "node:assert/strict";
import { pack } from "./links.ts";
import { scenario } from "./scenario.ts";

scenario("custom rules are chosen with controls, checked and remembered", async ({ player }) => {
  const choose = (label: string, option: string) =>
    player.page.getByLabel(label, { exact: true }).selectOption(option);
  await player.advise();
  await player.press("Customise");
  await choose("Rows", "2");
  await choose("Columns", "7");
  await player.page.locator(".refused").waitFor();
  equal(await player.button("Use these rules").isDisabled(), true);
  await choose("Rows", "8");
  await choose("Placing", "Ships never touch");
  await choose("Turns", "A hit shoots again");
  await player.press("Use these rules");
  await player.sees("Game 1 Custom 8×7");
  match(await player.download("Shot list"), /8x7 fleet=C5,B4,S3,D3,P2 touch=none .*turns=again/);

  await player.press("Customise");
  await choose("3 long", "0");
  await choose("1 long", "2");
  await player.press("Use these rules");
  await player.sees("8×7, 5 ships");
  await choose("Rules", "Hasbro");
  await player.sees("Game 1 Hasbro Battleship");
  await player.page.reload();
  await choose("Rules", "Custom 8×7");
  await player.sees("Game 1 Custom 8×7");
  match(await player.download("Shot list"), /fleet=\w5,\w4,\w2,\w1,\w1 /);
});

scenario("rules that the entries do not suit are refused, and not shown", async ({ player }) => {
  await player.visit(`#open/${pack("J10 miss")}`);
  const rules = player.page.getByLabel("Rules", { exact: true });
  await rules.selectOption("sea8");
  await player.page.locator(".notice").getByText(/J10/).waitFor();
  await rules.locator("option:checked", { hasText: "Classic" }).waitFor({ state: "attached" });
});

scenario("custom rules with no ships say that", async ({ player }) => {
  await player.visit("#levels");
  await player.press("Customise");
  for (const length of [2, 3, 4, 5])
    await player.page.getByLabel(`${length} long`).selectOption("0");
  await player.sees("A fleet has from 1 to 32 ships, not 0.");
});
