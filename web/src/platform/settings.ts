// Small choices, such as the theme. They are needed before anything is drawn and the last one
// made may simply win, so they are kept in localStorage.

import { signal } from "@preact/signals";
import { readLocal, writeLocal } from "./local.ts";
import { isSessionKey } from "./migration.ts";

const stored = () => new Map([...readLocal()].filter(([key]) => !isSessionKey(key)));

export const settings = signal<ReadonlyMap<string, string>>(stored());

addEventListener("storage", () => {
  settings.value = stored();
});

/** A component or an effect that reads a setting follows it. */
export function setting(name: string): string | undefined {
  return settings.value.get(name);
}

/** Null goes back to the default. */
export function setSetting(name: string, value: string | null): void {
  const next = new Map(settings.peek());
  if (value === null) next.delete(name);
  else next.set(name, value);
  settings.value = next;
  writeLocal(name, value);
}
