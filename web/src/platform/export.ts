// The ways that a game or a position leaves the page.

import { href, type Screen } from "../state/route.ts";
import { mention, notice } from "../ui/notices.ts";
import { pack } from "./link.ts";

export function download(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Copies a link that carries `text`, or shows it where the clipboard is out of reach. */
export async function copyLink(screen: Screen, text: string): Promise<void> {
  const link = new URL(href(screen, await pack(text)), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    mention("Link copied.");
  } catch {
    notice.value = { text: "Copy this link:", toCopy: link, lasting: true };
  }
}
