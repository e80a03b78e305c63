import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type axeCore from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import type { Accepted, ActionName, Input, Reply, Result } from "../../src/api/client";
import { repository } from "./binary";
import { accepted, demoProject, type Server } from "./server";

export const screens = {
  desktop: { width: 1440, height: 900 },
  phone: { width: 390, height: 844 },
};

const patienceMilliseconds = 60_000;

function chromiumPath(): string {
  const candidates = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("chromium is not on the PATH; install it or set CHROMIUM");
  return found;
}

// Chromium takes only the last --disable-features, so this list stands in for Playwright's.
const disabledFeatures = [
  // Every window would start two renderers for an address bar that nobody sees: a second to a tab.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "PreloadTopChromeWebUI",
  // These reach for the network.
  "AimEnabled",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // These get in the way of automation.
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "PaintHolding",
];

export function launch(webmcp: boolean): Promise<Browser> {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: [`--disable-features=${disabledFeatures.join()}`, ...(webmcp ? ["--enable-features=WebMCP"] : [])],
  });
}

export interface TabOptions {
  /** The user to sign in as, or null for nobody. */
  as?: string | null;
  phone?: boolean;
  dark?: boolean;
}

/** One person's browser, with the agent that lives in it. */
export class Tab {
  /** Uncaught exceptions and breaches of the content policy. A test fails on any. */
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
    page.on("console", (message) => {
      const isFault = message.type() === "error" && !message.text().startsWith("Failed to load resource");
      if (isFault) this.errors.push(message.text());
    });
  }

  static async open(
    browser: Browser,
    server: Server,
    address: string,
    options: TabOptions = {},
  ): Promise<Tab> {
    const { as = "manager", phone = false, dark = false } = options;
    const context = await browser.newContext({
      baseURL: server.url,
      viewport: phone ? screens.phone : screens.desktop,
      hasTouch: phone,
      colorScheme: dark ? "dark" : "light",
      reducedMotion: "reduce",
      locale: "en-US",
    });
    context.setDefaultTimeout(patienceMilliseconds);
    if (as) {
      const data = { code: await server.signInCode(as) };
      const response = await context.request.post("/api/v1/session", {
        data,
        headers: { Origin: server.url },
      });
      if (!response.ok()) throw new Error(`signing in as ${as} failed: ${await response.text()}`);
    }
    const tab = new Tab(await context.newPage());
    await tab.goto(address);
    return tab;
  }

  /** Loads a page of the demo, such as "decisions/DEC-001", or any path that starts with a slash. */
  async goto(address: string): Promise<void> {
    await this.page.goto(address.startsWith("/") ? address : `/p/${demoProject}/${address}`);
    await this.settled();
  }

  /** Waits until the page has drawn and nothing on it is loading. */
  async settled(): Promise<void> {
    await this.page.locator("#root > :not(.toasts, .loading)").first().waitFor({ state: "attached" });
    await this.page.locator(".loading").first().waitFor({ state: "detached" });
  }

  /** The names of the tools that Chromium's WebMCP offers now. */
  async tools(): Promise<string[]> {
    return (await this.page.webmcp.tools()).map((tool) => tool.name).sort();
  }

  /** Calls a tool through Chromium's WebMCP, once the page offers it. The open item needs no id. */
  async try<Name extends ActionName>(
    tool: Name,
    input: Partial<Input<Name>> = {},
  ): Promise<Reply<Result<Name>>> {
    const deadline = Date.now() + patienceMilliseconds;
    while (!(await this.tools()).includes(tool)) {
      if (Date.now() > deadline)
        throw new Error(`${tool} is not among the page's tools: ${await this.tools()}`);
      await sleep(100);
    }
    return (await this.page.webmcp.callTool(tool, input)) as Reply<Result<Name>>;
  }

  /** As `try`, but throws if the call is refused. */
  async call<Name extends ActionName>(
    tool: Name,
    input: Partial<Input<Name>> = {},
  ): Promise<Accepted<Result<Name>>> {
    return accepted(tool, await this.try(tool, input));
  }

  /** The serious and critical faults that axe finds on the page as it is, or in the part that a selector names. */
  async axe(within = "html"): Promise<string[]> {
    if (!(await this.page.evaluate(() => "axe" in window))) {
      await this.page.evaluate(await readFile("node_modules/axe-core/axe.min.js", "utf8"));
    }
    const { violations } = await this.page.evaluate(
      (part) => (window as unknown as { axe: typeof axeCore }).axe.run(part, { resultTypes: ["violations"] }),
      within,
    );
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 160)}: ${node.failureSummary}`),
      );
  }

  /** With HOLDPOINT_SCREENSHOTS set, saves the page at both sizes, light and dark, in .cache/screenshots. */
  async screenshots(name: string): Promise<string[]> {
    if (!process.env.HOLDPOINT_SCREENSHOTS) return [];
    const before = this.page.viewportSize() ?? screens.desktop;
    const files: string[] = [];
    for (const [screen, size] of Object.entries(screens)) {
      await this.page.setViewportSize(size);
      for (const colorScheme of ["dark", "light"] as const) {
        const file = path.join(repository, ".cache", "screenshots", `${name}-${screen}-${colorScheme}.png`);
        await this.page.emulateMedia({ colorScheme });
        // Canvases redraw a frame after a change of size or colour.
        await this.page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        await this.page.screenshot({ path: file });
        files.push(file);
      }
    }
    await this.page.setViewportSize(before);
    return files;
  }
}

/** The button with exactly this name. */
export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}
