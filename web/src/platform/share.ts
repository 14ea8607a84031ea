// Handing a text to someone else. Call these in the tap itself, before any `await`.

import { mention, notice } from "../ui/notices.ts";

export const canShare = "share" in navigator;

/** Copies the text, or shows it where the clipboard is out of reach. */
export async function copy(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    mention(`${what} copied.`);
  } catch {
    notice.value = { text: "Copy this:", toCopy: text, lasting: true };
  }
}

/** Offers the text to the device's other apps, or else copies it. */
export async function share(what: string, text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name !== "AbortError") await copy(what, text);
  }
}
