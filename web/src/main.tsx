import { render } from "preact";
import { App } from "./App.tsx";
import { loadEngine } from "./engine/pool.ts";
import { followLanguage, preferredLanguage } from "./platform/language.ts";
import { isOneFile } from "./platform/oneFile.ts";
import { openStore } from "./platform/store.ts";
import { guardTaps } from "./platform/taps.ts";
import { applyTheme } from "./platform/theme.ts";
import { keepJoined } from "./state/joining.ts";
import type { Language } from "./words/files.ts";
import { language } from "./words/say.ts";

/** Browsers allow this only over HTTPS or on loopback. Elsewhere the page just needs its host. */
function keepForOffline({ tag }: Language): void {
  const worker = `offline.js?language=${tag}`;
  navigator.serviceWorker?.register(worker, { updateViaCache: "none" }).catch(console.warn);
}

async function start(root: HTMLElement): Promise<void> {
  guardTaps();
  await followLanguage();
  // Whatever the screen, since an update may take this build's engine off the host.
  loadEngine();
  if (!isOneFile) language.subscribe(keepForOffline);
  await openStore();
  keepJoined();
  root.replaceChildren();
  render(<App />, root);
}

const root = document.getElementById("app") ?? document.body;
applyTheme();
// A page on a disk may not load the files beside it.
const isStranded = location.protocol === "file:" && !isOneFile;
// Until the words arrive, index.html speaks for the page.
for (const line of root.querySelectorAll("p")) {
  line.hidden =
    line.lang !== preferredLanguage.value.tag || line.matches(".on-disk") !== isStranded;
}
if (!isStranded) start(root).catch(console.error);
