// When the engine does not run at all, as opposed to refusing a request.

import { signal } from "@preact/signals";

export class EngineFailure extends Error {}

/** The latest failure. The frame shows it over any screen, so that none waits without a word. */
export const engineTrouble = signal<string | null>(null);
/** Whatever failed follows this count, and asks again when it rises. */
export const retries = signal(0);

export function retry(): void {
  engineTrouble.value = null;
  retries.value++;
}
