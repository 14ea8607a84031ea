// The ways that a game or a position leaves the page.

import { ask } from "../engine/ask.ts";
import { href, type Screen } from "../state/route.ts";
import { mention, notice } from "../ui/notices.ts";

export function download(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Copies a link that carries `text`, or shows it where the clipboard is out of reach. */
export async function copyLink(screen: Screen, text: string, after = ""): Promise<void> {
  const address = (packed: string) => new URL(href(screen, packed + after), location.href).href;
  const link = ask("pack", { text }).then(address);
  try {
    // Safari allows a write only during the tap itself, so call this before any `await`.
    const content = link.then((url) => new Blob([url], { type: "text/plain" }));
    content.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
    mention("Link copied.");
  } catch {
    notice.value = { text: "Copy this link:", toCopy: await link, lasting: true };
  }
}
