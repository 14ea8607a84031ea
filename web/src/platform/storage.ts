// The browser's storage, which may be blocked, full, or changed by another tab at any time.

import { Observable } from "../ui/observable.ts";

const PREFIX = "evil-battleship/";

/** What the browser refused to keep. It lasts as long as the page, so play can go on. */
const unsaved = new Map<string, string>();

/** Why something is not being kept, for as long as that is so. */
export const storageTrouble = new Observable<string | null>(null);

function orIfBlocked<T>(fallback: T, use: () => T): T {
  try {
    return use();
  } catch {
    return fallback;
  }
}

export function read(key: string): string | null {
  return unsaved.get(key) ?? orIfBlocked(null, () => localStorage.getItem(PREFIX + key));
}

export function write(key: string, value: string): void {
  unsaved.set(key, value);
  flush();
}

export function remove(key: string): void {
  unsaved.delete(key);
  orIfBlocked(undefined, () => localStorage.removeItem(PREFIX + key));
  flush();
}

function flush(): void {
  try {
    for (const [key, value] of unsaved) {
      localStorage.setItem(PREFIX + key, value);
      unsaved.delete(key);
    }
    storageTrouble.value = null;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    storageTrouble.value = `This browser's storage is ${full ? "full" : "blocked"}`;
  }
}

export function keys(): string[] {
  const stored = orIfBlocked([], () => Object.keys(localStorage))
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])];
}

/** Calls `listener` when another tab changes `key`, until the returned function is called. */
export function watch(key: string, listener: () => void): () => void {
  const filter = (event: StorageEvent) => event.key === PREFIX + key && listener();
  addEventListener("storage", filter);
  return () => removeEventListener("storage", filter);
}
