// Which screen is showing. It is kept after the # of the address, which no host ever sees.

import { signal } from "@preact/signals";

export type Screen = "" | "place" | "game" | "advisor" | "review" | "open";

export interface Route {
  screen: string;
  detail: string;
}

function current(): Route {
  const [screen = "", ...rest] = location.hash.slice(1).split("/");
  return { screen, detail: rest.join("/") };
}

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});

export function href(screen: Screen, detail = ""): string {
  return `#${screen}${detail && "/"}${detail}`;
}

export function go(screen: Screen, detail = ""): void {
  location.assign(href(screen, detail));
}

/** Like {@link go}, from a screen that Back should skip. */
export function forward(screen: Screen, detail = ""): void {
  location.replace(href(screen, detail));
}
