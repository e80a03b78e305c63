import { expect, test } from "vitest";
import { pages } from "../src/pages";
import { startDemo } from "./harness";

const demo = startDemo({ webmcp: false });

// One test turns through every page, so the usual guard against a hang is too near.
const hangMilliseconds = 600_000;

const items = [
  "decisions/DEC-001",
  "lookahead/WP-011",
  "logistics/SHIFT-4",
  "rooms/ROOM-003",
  "assets/CASE-001",
  "assets/CR-02",
];

test(
  "axe finds nothing serious on any page",
  async () => {
    const tab = await demo.open("home");
    const faults: string[] = [];
    for (const address of [...Object.keys(pages), ...items]) {
      await tab.goto(address);
      await tab.page.getByRole("heading", { level: 1 }).waitFor();
      faults.push(...(await tab.axe()).map((fault) => `${address}: ${fault}`));
    }
    expect(faults).toEqual([]);
  },
  hangMilliseconds,
);

test("a phone reaches every page from its rail", async () => {
  const tab = await demo.open("home", { phone: true, dark: true });
  const rail = tab.page.getByRole("navigation", { name: "Workspaces" });
  const inSight = await rail.getByRole("link").count();
  await rail.getByRole("button", { name: "Others" }).tap();
  await tab.page.getByRole("menu").waitFor();
  expect(inSight + (await tab.page.getByRole("menuitem").count())).toBe(Object.keys(pages).length);
  await tab.page.getByRole("menuitem", { name: "Agents" }).tap();
  await rail.locator("[aria-current]", { hasText: "Agents" }).waitFor();
  expect(await tab.axe()).toEqual([]);
});
