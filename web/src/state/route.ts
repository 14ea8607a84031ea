// Which screen is showing. It is kept after the # of the address, which no host ever sees.

import { signal } from "@preact/signals";

export type Screen =
  | ""
  | "levels"
  | "ladder"
  | "more"
  | "friends"
  | "one-screen"
  | "challenge"
  | "invite"
  | "join"
  | "match"
  | "place"
  | "send"
  | "game"
  | "replay"
  | "demonstration"
  | "puzzles"
  | "puzzle"
  | "games"
  | "advisor"
  | "opponents"
  | "review"
  | "open";

export interface Route {
  screen: string;
  detail: string;
}

function current(): Route {
  const [screen = "", ...rest] = location.hash.slice(1).split("/");
  return { screen, detail: rest.join("/") };
}

/** Its value is a new object for each visit to a screen. */
export const route = signal(current());

function arrive(): void {
  route.value = current();
}

addEventListener("hashchange", arrive);
// Back from another site can bring the page out of the browser's memory just as it was.
addEventListener("pageshow", ({ persisted }) => persisted && arrive());

export function href(screen: Screen, detail = ""): string {
  return `#${screen}${detail && "/"}${detail}`;
}

export function go(screen: Screen, detail = ""): void {
  const from = location.hash;
  location.assign(href(screen, detail));
  if (location.hash !== from) history.replaceState({ from }, "");
}

/** Leaves a screen for the one that it belongs to, and adds nothing to the history. */
export function goBack(screen: Screen, detail = ""): void {
  if (history.state?.from === href(screen, detail)) history.back();
  else forward(screen, detail);
}

/** Like {@link go}, from a screen that Back should skip. */
export function forward(screen: Screen, detail = ""): void {
  history.replaceState(history.state, "", href(screen, detail));
  arrive();
}

/** A way to travel once some work is done, which does nothing if the player has left meanwhile. */
export function unlessLeft(travel = go): typeof go {
  const visit = route.peek();
  return (screen, detail) => {
    if (route.peek() === visit) travel(screen, detail);
  };
}
