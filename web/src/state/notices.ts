// What the page says outside any one screen.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  toCopy?: { what: string; text: string };
  /** Whether it stays until the player does something else, instead of fading. */
  lasting: boolean;
}

export const notice = signal<Notice | null>(null);
/** The last few things said to a screen reader. Each is new, even if its words are not. */
export const spoken = signal<{ id: number; text: string }[]>([]);

export function announce(text: string): void {
  const id = (spoken.value.at(-1)?.id ?? 0) + 1;
  spoken.value = [...spoken.value.slice(-2), { id, text }];
}

/** Leaves nothing for the next screen, or the next player, to read. */
export function hush(): void {
  spoken.value = [];
  if (notice.peek()?.lasting) notice.value = null;
}

export function mention(text: string): void {
  notice.value = { text, lasting: false };
}

export function tell(text: string): void {
  notice.value = { text, lasting: true };
}

export function report(error: unknown): void {
  tell(error instanceof Error ? error.message : String(error));
}

/** Does something that the player asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  if (notice.value?.lasting) notice.value = null;
  try {
    await action();
  } catch (error) {
    report(error);
  }
}
