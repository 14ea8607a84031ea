// A browser opens only six connections to a host, for all its tabs together, and a tab that waits
// for news holds one. So only the tabs that were used last may wait, and the rest ask now and then.

import { signal } from "@preact/signals";

const LINES = 3;
const THIS_TAB = Math.random();

const otherTabs = new BroadcastChannel("evil-battleship/lines");
/** The tabs that have taken a line since this one did. */
const later = new Set<number>();

export const hasLine = signal(false);

otherTabs.onmessage = ({ data: tab }) => {
  if (later.add(tab).size >= LINES) hasLine.value = false;
};

export function takeLine(): void {
  later.clear();
  hasLine.value = true;
  otherTabs.postMessage(THIS_TAB);
}
