import { render } from "preact";
import { App } from "./App.tsx";
import { loadEngine } from "./engine/pool.ts";
import { followLanguage, preferredLanguage } from "./platform/language.ts";
import { openStore } from "./platform/store.ts";
import { guardTaps } from "./platform/taps.ts";
import { applyTheme } from "./platform/theme.ts";
import { keepJoined } from "./state/joining.ts";
import { language } from "./words/say.ts";

async function start(root: HTMLElement): Promise<void> {
  guardTaps();
  await followLanguage();
  // Whatever the screen, since an update may take this build's engine off the host.
  loadEngine();
  language.subscribe(({ tag }) => {
    // Browsers allow this only over HTTPS or on loopback. Elsewhere the page just needs its host.
    const worker = `offline.js?language=${tag}`;
    navigator.serviceWorker?.register(worker, { updateViaCache: "none" }).catch(console.warn);
  });
  await openStore();
  keepJoined();
  root.replaceChildren();
  render(<App />, root);
}

const root = document.getElementById("app") ?? document.body;
applyTheme();
const isOnDisk = location.protocol === "file:";
// Until the words arrive, index.html speaks for the page.
for (const line of root.querySelectorAll("p")) {
  line.hidden = line.lang !== preferredLanguage.value.tag || line.matches(".on-disk") !== isOnDisk;
}
if (!isOnDisk) start(root).catch(console.error);
