// Light or dark: as the device says, unless the player has chosen the other.

import { computed, signal } from "@preact/signals";
import { setSetting, setting } from "./settings.ts";

type Theme = "light" | "dark";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const askDevice = (): Theme => (prefersDark.matches ? "dark" : "light");
const deviceTheme = signal(askDevice());

export const theme = computed((): Theme => {
  const chosen = setting("theme");
  return chosen === "light" || chosen === "dark" ? chosen : deviceTheme.value;
});

export function chooseTheme(chosen: Theme): void {
  setSetting("theme", chosen === deviceTheme.value ? null : chosen);
}

export function applyTheme(): void {
  prefersDark.addEventListener("change", () => {
    deviceTheme.value = askDevice();
  });
  theme.subscribe((value) => document.documentElement.setAttribute("data-theme", value));
}
