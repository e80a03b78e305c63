// What a browser test needs: a real server with the demo project, and real Chromium.
import path from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launch, Tab, type TabOptions } from "./browser";
import { Server } from "./server";

export { button, Tab } from "./browser";
export { Keys } from "./keys";
export { playScript } from "./player";
export { Caller, Server } from "./server";

export interface Demo {
  readonly server: Server;
  /** Opens a page, such as "decisions/DEC-001", in a browser profile of its own. */
  open(address: string, options?: TabOptions): Promise<Tab>;
}

interface DemoOptions {
  /** False for a browser without WebMCP. */
  webmcp?: boolean;
  /** The flags of `holdpoint serve`, in place of --demo. */
  flags?: readonly string[];
}

/** Starts one server and one Chromium for the enclosing file or `describe`. Tabs close after each test. */
export function startDemo({ webmcp = true, flags }: DemoOptions = {}): Demo {
  let server: Server;
  let browser: Browser;
  const tabs: Tab[] = [];

  beforeAll(async () => {
    server = await Server.start(flags);
    browser = await launch(webmcp);
  });

  afterEach(async () => {
    const opened = tabs.splice(0);
    const errors = opened.flatMap((tab) => tab.errors);
    await Promise.all(opened.map((tab) => tab.page.context().close()));
    expect(errors, "errors in the page").toEqual([]);
  });

  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  return {
    get server() {
      return server;
    },
    async open(address, options) {
      const tab = await Tab.open(browser, server, address, options);
      tabs.push(tab);
      return tab;
    },
  };
}

/** Whether the real files are at hand, for `test.runIf(hasCorpus)`. */
export const hasCorpus = Boolean(process.env.HOLDPOINT_CORPUS);

export function corpusFile(name: string): string {
  return path.join(process.env.HOLDPOINT_CORPUS ?? "", name);
}
