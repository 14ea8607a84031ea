// The ways that a game or a position leaves the page.

import { ask } from "../engine/ask.ts";
import { say } from "../words/say.ts";
import { mention, notice } from "./notices.ts";
import { href, type Screen } from "./route.ts";

export function download(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * Copies a text, or shows it where the clipboard is out of reach. Safari allows a write only during
 * the tap itself, so call this before any `await`.
 */
export async function copy(what: string, text: string | Promise<string>): Promise<void> {
  try {
    const content = Promise.resolve(text).then((it) => new Blob([it], { type: "text/plain" }));
    content.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
    mention(say("page-copied", { what }));
  } catch {
    notice.value = {
      text: say("page-copy-this"),
      toCopy: { what, text: await text },
      lasting: true,
    };
  }
}

/** Copies a link that carries `text`. */
export function copyLink(screen: Screen, text: string, after = ""): Promise<void> {
  const address = (packed: string) => new URL(href(screen, packed + after), location.href).href;
  return copy(say("page-link"), ask("pack", { text }).then(address));
}

export const canShare = "share" in navigator;

/** Offers a text to the device's other apps, or else copies it. */
export async function share(what: string, text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name !== "AbortError") await copy(what, text);
  }
}
