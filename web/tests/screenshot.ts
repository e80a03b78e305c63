// Saves pages of the demo at both sizes, light and dark, and prints what axe finds on them:
//
//   npm run screenshot -- [--as USER] decisions/DEC-001 lookahead
import { parseArgs } from "node:util";
import buildBinary from "./harness/binary";
import { launch, Tab } from "./harness/browser";
import { Server } from "./harness/server";

const { values, positionals } = parseArgs({ options: { as: { type: "string" } }, allowPositionals: true });

process.env.HOLDPOINT_SCREENSHOTS = "1";
buildBinary();
const browser = await launch(true);
const server = await Server.start();
try {
  for (const address of positionals.length > 0 ? positionals : ["home"]) {
    const tab = await Tab.open(browser, server, address, values);
    const files = await tab.screenshots(address.replace(/\W+/g, "-"));
    console.log([...files, ...(await tab.axe()), ...tab.errors].join("\n"));
    await tab.page.context().close();
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
