// Redraws the README's picture from the built page.

import { join } from "node:path";
import { conditions } from "../tests/conditions.ts";
import { Player } from "../tests/player.ts";
import { launchChromium } from "./chromium.ts";
import { DIST, host, WEB } from "./dist.ts";

const PHONE = { width: 360, height: 740 };

const [browser, site] = await Promise.all([launchChromium(), host(DIST, 0)]);

async function photograph(
  colorScheme: "light" | "dark",
  pose: (player: Player) => Promise<unknown>,
) {
  const page = await browser.newPage({
    viewport: PHONE,
    deviceScaleFactor: 1.5,
    isMobile: true,
    reducedMotion: "reduce",
    colorScheme,
  });
  await page.addInitScript(conditions());
  const player = new Player(page, site.url);
  await pose(player);
  await player.rest();
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(0, 0);
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

try {
  const pictures = [
    await photograph("light", (player) => player.goHome()),
    await photograph("dark", async (player) => {
      await player.goHome();
      await player.press(/^Play/);
      await player.settle();
      const water = await player.cellsThat(".open");
      await player.fire(...water.filter((_, index) => index % 4 === 3).slice(0, 7));
    }),
    await photograph("light", async (player) => {
      await player.open(
        "rules russian\nC3 miss\nH8 miss\nE6 miss\nB8 hit\nC8 sunk\nG2 miss\nF9 miss",
      );
      await player.press("Open in the advisor");
      await player.sees(/^Shoot /);
    }),
  ];
  const page = await browser.newPage({ deviceScaleFactor: 1.5 });
  await page.setContent(`
    <style>
      div { display: inline-flex; gap: 20px; }
      img { width: ${PHONE.width}px; border: 2px solid #7b8aa0; border-radius: 22px; }
    </style>
    <div>${pictures.join("")}</div>`);
  const path = join(WEB, "../docs/images/web.png");
  await page.locator("div").screenshot({ path, omitBackground: true });
} finally {
  await browser.close();
  site.server.close();
}
