import { render } from "preact";
import { App } from "./App.tsx";
import { openStore } from "./platform/store.ts";
import { guardTaps } from "./platform/taps.ts";
import { applyTheme } from "./platform/theme.ts";

applyTheme();
guardTaps();
openStore().then(() => {
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(<App />, root);
});

// Browsers allow this only over HTTPS or on loopback. Elsewhere the page just needs its host.
navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(console.warn);
