import { render } from "preact";
import { App } from "./App.tsx";
import { applyTheme } from "./platform/theme.ts";

applyTheme();
render(<App />, document.getElementById("app") ?? document.body);

// Browsers allow this only over HTTPS or on loopback. Elsewhere the page just needs its host.
navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(console.warn);
