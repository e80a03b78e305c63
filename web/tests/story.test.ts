import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { story } from "../src/home/story";
import { playScript, startDemo } from "./harness";

const demo = startDemo({ webmcp: false });
// The story turns through every page, so the usual guard against a hang is too near.
const hangMilliseconds = 600_000;

async function follow(page: Page, link: string | RegExp, address: RegExp) {
  await page.getByRole("main").getByRole("link", { name: link }).first().click();
  await page.waitForURL(address);
}

async function search(page: Page, words: string, hit: RegExp, address: RegExp) {
  await page.getByRole("banner").getByRole("button", { name: "Search" }).click();
  await page.getByRole("combobox", { name: "Search" }).fill(words);
  await page.getByRole("option", { name: hit }).first().click();
  await page.waitForURL(address);
}

test(
  "one duct goes through every workspace, and each link leads both ways",
  async () => {
    const tab = await demo.open("home");
    const { page } = tab;
    await playScript(tab, story);
    await page
      .getByRole("main")
      .getByText(/^Approved /)
      .waitFor();

    const [clash, decision, work] = [/models\/CL-/, /decisions\/DEC-001/, /lookahead\/WP-011/];
    const [activity, delivery] = [/schedule\?activity=A4110/, /logistics\/SHIFT-4\?job=WP-011\.1/];
    const [room, asset] = [/rooms\/ROOM-/, /assets\/AST-/];

    await follow(page, "Open office south", room);
    await follow(page, "Show in the model", /models\?element=/);
    await follow(page, "VAV-4-02", asset);
    await follow(page, "Show in the model", /models\?element=/);
    await follow(page, "Open office south", room);
    await follow(page, "VAV-4-02", asset);
    await follow(page, "DEC-001", decision);
    await page.getByText("Equipment on its system").click();
    await follow(page, "VAV-4-02", asset);
    await follow(page, "DEC-001", decision);
    await follow(page, /D22.*B14/, clash);
    await follow(page, "Go to DEC-001", decision);
    await follow(page, "A4110", activity);
    await follow(page, /^Supply duct D22 hits/, decision);
    await follow(page, "Level 4 duct installation", work);
    await follow(page, "A4110", activity);
    await follow(page, "Level 4 duct installation", work);
    await follow(page, "Level 8 pour day", delivery);
    await follow(page, "WP-011", work);
    await follow(page, /Open office south$/, room);
    await follow(page, "Level 4 duct installation", work);
    await follow(page, /^Supply duct D22 hits/, decision);

    await search(page, "D22", /Clash$/, clash);
    await search(page, "D22", /Decision$/, decision);
    await search(page, "D22", /Element$/, /models\?element=/);
    await search(page, "level 4 duct inst", /Activity$/, activity);
    await search(page, "level 4 duct inst", /Package$/, work);
    await search(page, "duct fittings", /Delivery$/, delivery);
    await search(page, "office south", /Room$/, room);
    await search(page, "vav-4-02", /Asset$/, asset);
    expect(await tab.axe()).toEqual([]);
  },
  hangMilliseconds,
);
