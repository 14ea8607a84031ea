import { render } from "preact";
import { App } from "./App.tsx";
import { loadEngine } from "./engine/pool.ts";
import { openStore } from "./platform/store.ts";
import { guardTaps } from "./platform/taps.ts";
import { applyTheme } from "./platform/theme.ts";
import { keepJoined } from "./state/joining.ts";
import { say } from "./words/say.ts";

async function start(root: HTMLElement): Promise<void> {
  guardTaps();
  // Whatever the screen, since an update may take this build's engine off the host.
  loadEngine();
  // Browsers allow this only over HTTPS or on loopback. Elsewhere the page just needs its host.
  navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(console.warn);
  await openStore();
  keepJoined();
  root.replaceChildren();
  render(<App />, root);
}

const root = document.getElementById("app") ?? document.body;
applyTheme();
if (location.protocol === "file:") root.querySelector("p")?.replaceChildren(say("page-from-disk"));
else start(root);
