// The ways that a game or a position leaves the page.

import { ask } from "../engine/ask.ts";
import { writeClipboard } from "../platform/clipboard.ts";
import { publicAddress } from "../platform/referee.ts";
import { say } from "../words/say.ts";
import { mention, notice } from "./notices.ts";
import { href, type Screen } from "./route.ts";

export function download(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Copies a text, or shows it where the browser refuses. Call this before any `await`. */
export async function copy(what: string, text: string | Promise<string>): Promise<void> {
  try {
    await writeClipboard(text);
    mention(say("page-copied", { what }));
  } catch {
    notice.value = {
      text: say("page-copy-this"),
      toCopy: { what, text: await text },
      lasting: true,
    };
  }
}

/** A page on a disk has no address that others could follow, and its path is private. */
export const hasAddress = location.protocol !== "file:";

/** The whole of an address that starts with `#`, as another device would reach it. */
export function outward(address: string): string {
  if (!hasAddress) return `battleship:${address}`;
  return new URL(address, publicAddress ?? location.href).href;
}

export function isForThisDevice(link: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
}

/** Copies a link that carries `text`. */
export function copyLink(screen: Screen, text: string, after = ""): Promise<void> {
  const address = (packed: string) => outward(href(screen, packed + after));
  return copy(say("page-link"), ask("pack", { text }).then(address));
}

export const canShare = "share" in navigator;

/** Offers a text to the device's other apps, or else copies it. */
export async function share(what: string, text: string): Promise<void> {
  if (!canShare) return copy(what, text);
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name !== "AbortError") await copy(what, text);
  }
}
