// Redraws the picture of a shared link, from the built page's own first screen.

import { join } from "node:path";
import { launchChromium } from "./chromium.ts";
import { DIST, host, PREVIEW, WEB } from "./dist.ts";

const POSTER = `
  #app { justify-content: center; max-width: none; padding-inline: 44px; }
  main { flex: none; }
  .masthead { padding: 0; }
  .masthead a { gap: 14px; font-size: 30px; }
  .masthead img { width: 64px; height: 64px; }
  .masthead > :not(a), .doors, .pitch p { display: none; }
  .home { max-width: none; padding: 0; }
  .pitch { gap: 22px; padding: 18px 0 0; }
  .pitch h1 { font-size: 49px; }
  .trick { max-width: none; }`;

const [browser, site] = await Promise.all([launchChromium(), host(DIST, 0)]);
try {
  const page = await browser.newPage({
    viewport: { width: 600, height: 315 },
    deviceScaleFactor: 2,
    colorScheme: "dark",
    reducedMotion: "reduce",
    bypassCSP: true,
  });
  await page.goto(site.url, { waitUntil: "networkidle" });
  await page.addStyleTag({ content: POSTER });
  await page.screenshot({ path: join(WEB, "public", PREVIEW) });
} finally {
  await browser.close();
  site.server.close();
}
