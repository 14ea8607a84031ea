// Light or dark: as the device says, unless the player has chosen the other.

import { Observable } from "../ui/observable.ts";
import * as storage from "./storage.ts";

type Theme = "light" | "dark";

const KEY = "theme";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const deviceTheme = (): Theme => (prefersDark.matches ? "dark" : "light");

function current(): Theme {
  const chosen = storage.read(KEY);
  return chosen === "light" || chosen === "dark" ? chosen : deviceTheme();
}

export const theme = new Observable(current());

export function chooseTheme(chosen: Theme): void {
  if (chosen === deviceTheme()) storage.remove(KEY);
  else storage.write(KEY, chosen);
  theme.value = chosen;
}

export function applyTheme(): void {
  prefersDark.addEventListener("change", () => {
    theme.value = current();
  });
  theme.subscribe((value) => document.documentElement.setAttribute("data-theme", value));
}
