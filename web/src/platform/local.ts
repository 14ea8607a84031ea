// This page's part of localStorage, which may be blocked or full.

const PREFIX = "evil-battleship/";

export function readLocal(): Map<string, string> {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return new Map(ours.map(([key, value]) => [key.slice(PREFIX.length), value]));
  } catch {
    return new Map();
  }
}

/** Null removes the key. A refusal is let pass, so nothing that matters may be kept here. */
export function writeLocal(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch (error) {
    console.warn(error);
  }
}
