// Firefox and WebKit, driven through WebDriver by the roles and names that a person goes by.

import type { TestContext } from "node:test";
import { Builder, By, error, type WebDriver, type WebElement } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote";
import { DIST, host } from "../../scripts/dist.ts";
import { AT_A_PERSONS_PACE } from "../pace.ts";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const POLL_MS = 20;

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

  /** Loads the page afresh. */
  async visit(hash = ""): Promise<void> {
    await this.browser.get("about:blank");
    await this.browser.get(this.url + hash);
    await this.browser.executeScript(AT_A_PERSONS_PACE);
  }

  /** Waits for the first available control with this role and name, or with more after a comma. */
  find(role: keyof typeof ROLES, name: string): Promise<WebElement> {
    const label = "concat(normalize-space(@aria-label | self::*[not(@aria-label)]), ',')";
    const available = "not(@disabled or @aria-disabled='true')";
    const path = `//*[${ROLES[role]}][starts-with(${label}, '${name},')][${available}]`;
    return this.#until(`the ${role} ${name}`, () => this.browser.findElement(By.xpath(path)));
  }

  /** All that a screen reader would say for a control. */
  label(role: keyof typeof ROLES, name: string): Promise<string> {
    return this.#until(name, async () => (await this.find(role, name)).getAttribute("aria-label"));
  }

  async press(role: keyof typeof ROLES, name: string): Promise<void> {
    await this.#until(`a tap on ${name}`, async () => {
      await (await this.find(role, name)).click();
      return true;
    });
  }

  /** Waits until the page's text matches. */
  sees(pattern: RegExp): Promise<RegExpExecArray> {
    return this.#until(String(pattern), async () =>
      pattern.exec(await this.browser.executeScript("return document.body.innerText")),
    );
  }

  #until<T>(what: string, look: () => Promise<T | null>): Promise<T> {
    const redrawing = [error.NoSuchElementError, error.StaleElementReferenceError];
    const again = (cause: Error) => {
      if (!redrawing.some((kind) => cause instanceof kind)) throw cause;
      return null;
    };
    const found = () => look().catch(again);
    return this.browser.wait(found, PATIENCE_MS, `Waiting for ${what}`, POLL_MS) as Promise<T>;
  }
}
