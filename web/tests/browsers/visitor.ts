// Firefox and WebKit, driven through WebDriver by the roles and names that a person goes by.

import { ok } from "node:assert/strict";
import type { TestContext } from "node:test";
import { Builder, By, type WebDriver, type WebElement } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote";
import { DIST, host } from "../../scripts/dist.ts";
import { conditions } from "../conditions.ts";
import { becomes, eventually, PATIENCE_MS } from "../waiting.ts";

const BROWSERS = {
  Firefox: { driver: "geckodriver", browserName: "firefox" },
  WebKit: { driver: "WebKitWebDriver", browserName: "MiniBrowser" },
};

const ROLES = {
  button: "self::button",
  link: "self::a",
  gridcell: "@role='gridcell'",
};

export class Visitor {
  private constructor(
    private readonly browser: WebDriver,
    private readonly url: string,
  ) {}

  /** A new profile of a browser, and a host for the page. Both end with the test. */
  static async start(t: TestContext, name: keyof typeof BROWSERS): Promise<Visitor> {
    const { driver, browserName } = BROWSERS[name];
    const site = await host(DIST, 0);
    const server = new DriverService.Builder(driver).setLoopback(true).build();
    let browser: WebDriver | undefined;
    t.after(async () => {
      site.server.close().closeAllConnections();
      await Promise.resolve(browser?.quit()).finally(() => server.kill());
    });
    const builder = new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await server.start(PATIENCE_MS));
    browser = await builder.withCapabilities({ browserName }).build();
    return new Visitor(browser, site.url);
  }

  /** The same browser, with the page at another address. */
  at(url: string): Visitor {
    return new Visitor(this.browser, url);
  }

  /** Loads the page afresh. */
  async visit(hash = ""): Promise<void> {
    await this.browser.get("about:blank");
    await this.browser.get(this.url + hash);
    await this.browser.executeScript(conditions());
  }

  async run(script: string): Promise<void> {
    await this.browser.executeScript(script);
  }

  /** The first available control with this role and name, or with more after a comma. */
  #find(role: keyof typeof ROLES, name: string): Promise<WebElement> {
    const label = "concat(normalize-space(@aria-label | self::*[not(@aria-label)]), ',')";
    const available = "not(@disabled or @aria-disabled='true')";
    const path = `//*[${ROLES[role]}][starts-with(${label}, '${name},')][${available}]`;
    return this.browser.findElement(By.xpath(path));
  }

  /** All that a screen reader would say for a control. */
  async label(role: keyof typeof ROLES, name: string): Promise<string> {
    return (
      (await eventually(async () => (await this.#find(role, name)).getAttribute("aria-label"))) ??
      ""
    );
  }

  /** Waits until no move is being worked out, and no font is about to shift the controls. */
  settle(): Promise<void> {
    const script =
      "return document.fonts.status === 'loaded' && !document.querySelector('[aria-busy=true]')";
    return becomes(() => this.browser.executeScript(script), true);
  }

  async press(role: keyof typeof ROLES, name: string): Promise<void> {
    // A click that throws has not been made.
    await eventually(async () => {
      const control = await this.#find(role, name);
      await this.settle();
      await control.click();
    });
  }

  /** Waits until the page's text matches. */
  sees(pattern: RegExp): Promise<RegExpExecArray> {
    return eventually(async () => {
      const text = await this.browser.executeScript<string>("return document.body.innerText");
      const found = pattern.exec(text);
      ok(found, `${pattern} is not in: ${text}`);
      return found;
    });
  }
}
