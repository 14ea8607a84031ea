// The steps of a match, as its players take them.

import type { Player } from "./player.ts";

export const SMALL = "size=5x5 fleet=S3,P2";

/** Starts a match, and returns the link to send. */
export async function invite(player: Player, rules = SMALL, kind = "Match"): Promise<string> {
  await player.setUp("friends", rules);
  await player.follow(new RegExp(`^${kind} (Hide|Both)`));
  await player.page.getByLabel("Your name").fill("Ann");
  await player.press("Invite a friend");
  return player.page.getByLabel("The link").inputValue();
}

export async function join(player: Player, link: string, name = "Bo"): Promise<void> {
  await player.visit(link);
  await player.page.getByLabel("Your name").fill(name);
  await player.press("Join");
}

/** Puts the two ships of {@link SMALL} in the rows given, from the left edge. */
export async function place(player: Player, first: string, second: string): Promise<void> {
  await player.sees("Place your fleet");
  await player.cell(`${first}1`).click();
  await player.hears(`Submarine at ${first}1`);
  await player.cell(`${second}1`).click();
  await player.hears(`Patrol Boat at ${second}1`);
}

export async function ready(player: Player, first: string, second: string): Promise<void> {
  await place(player, first, second);
  await player.press("Ready");
}

/** A match in which Ann is to fire. Her ships are in rows A and C, and Bo's in B and E. */
export async function begin(ann: Player, bo: Player, rules = SMALL): Promise<void> {
  await join(bo, await invite(ann, rules));
  await ready(ann, "A", "C");
  await ready(bo, "B", "E");
  await Promise.all([ann.settle(), bo.settle()]);
}

export async function hasTurn({ page }: Player): Promise<void> {
  await page.waitForFunction(() => document.title.includes("Your turn"));
}

export async function shoot(player: Player, cell: string): Promise<void> {
  await hasTurn(player);
  await player.fire(cell);
}

/** Waits until the other player's shots have marked just these cells of this player's waters. */
export async function wasShotAt(player: Player, ...cells: string[]): Promise<void> {
  for (const cell of cells) await player.counts(`.own [data-cell="${cell}"]:not(.open)`, 1);
  await player.counts(".own .cell:is(.miss, .hit, .sunk)", cells.length);
}
