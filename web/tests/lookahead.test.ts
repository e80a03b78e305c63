import { expect, test } from "vitest";
import scripts from "../src/lookahead/scripts";
import { playScript, startDemo } from "./harness";

const demo = startDemo();

const pixel = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

test("the superintendent takes the pour from blocked to released", async () => {
  const tab = await demo.open("lookahead", { as: "superintendent" });
  const { page } = tab;
  const dialog = page.getByRole("dialog");
  await page.getByText(/Rebar inspection IN-052 .* is Partial/).waitFor();
  expect(await tab.axe()).toEqual([]);

  await page.getByRole("tab", { name: "Registers" }).click();
  const today = new Intl.DateTimeFormat("sv", { timeZone: "America/Chicago" }).format(new Date());
  const exported = `Weekly export\nNo;Paket;Type;Section;Result;Date\nIN-060;wp 001;Rebar;grid c-e;OK;${today}\n`;
  await page
    .getByLabel("Import registers")
    .setInputFiles({ name: "inspections.csv", mimeType: "text/csv", buffer: Buffer.from(exported) });
  await dialog.getByLabel("Header for Package").selectOption("Paket");
  await dialog.getByLabel("Meaning of OK").selectOption("met");
  expect(await tab.axe()).toEqual([]);
  await dialog.getByRole("button", { name: "Import 1 row" }).click();
  await dialog.getByRole("link", { name: "WP-001" }).click();

  await page.getByRole("button", { name: "Show evidence" }).click();
  expect(await page.locator("li[aria-current]").innerText()).toContain("moves 150 mm east");
  await page.getByRole("button", { name: "Plan on revision D" }).click();
  await page.getByText("Nothing on record stands in the way", { exact: true }).waitFor();

  const { version } = await tab.call("get_package");
  await tab.call("propose_release", { expected_version: version, reason: "Both holds are cleared." });
  await page.getByRole("button", { name: "Approve" }).click();
  expect(await tab.axe()).toEqual([]);
  await page.getByRole("button", { name: "Apply" }).click();
  await page.getByRole("list", { name: "The four states" }).getByText("Released", { exact: true }).waitFor();
  expect(await tab.tools()).not.toContain("accept_work");
});

test("a phone holds a note and its photo while offline, and sends it once", async () => {
  const tab = await demo.open("lookahead?view=field&package=WP-007", { as: "concrete-sub", phone: true });
  const { page } = tab;
  await page.getByLabel("What you saw").fill("The props have arrived.");
  await page.context().setOffline(true);
  await page.getByLabel("Photos").setInputFiles({ name: "props.png", mimeType: "image/png", buffer: pixel });
  await page.getByRole("button", { name: "Save note" }).click();
  await page.getByText("Held on this device").waitFor();
  expect(await tab.axe()).toEqual([]);

  // The tab is closed before the signal returns.
  await page.goto("about:blank");
  await page.context().setOffline(false);
  await tab.goto("lookahead/WP-007");
  const photo = page.getByRole("img", { name: /^Photo 1 of/ });
  await photo.scrollIntoViewIfNeeded();
  await expect.poll(() => photo.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(1);
  await page.getByText("Held on this device").waitFor({ state: "detached" });
  expect((await tab.call("list_observations")).result.observations).toHaveLength(1);
});

test("a subcontractor answers for its own work, and sees no other", async () => {
  const tab = await demo.open("lookahead/CON-005", { as: "concrete-sub" });
  const { page } = tab;
  await page.getByRole("button", { name: "Acknowledge", exact: true }).click();
  await page.getByRole("button", { name: "Change the promise" }).waitFor();
  expect(await page.getByText("cold room").count()).toBe(0);
  expect(await tab.axe()).toEqual([]);

  await page.getByRole("tab", { name: "Weekly plan" }).click();
  const task = page.getByRole("row", { name: /strip and reshore/ });
  await task.getByRole("button", { name: "Promise" }).click();
  await task.getByText("Promised").waitFor();
  expect(await page.getByText("duct insulation").count()).toBe(0);
  expect(await tab.axe()).toEqual([]);
});

test("reports and measures", async () => {
  const tab = await demo.open("lookahead/DR-001");
  await tab.page.getByText("list the other contractors' rates").waitFor();
  await tab.page.getByRole("button", { name: "Record it" }).click();
  await tab.page.getByText("Recorded", { exact: true }).waitFor();
  expect(await tab.axe()).toEqual([]);
  await tab.page.getByRole("tab", { name: "Measures" }).click();
  await tab.page.getByRole("img", { name: /^Percent plan complete, by week: .*75%/ }).waitFor();
  expect(await tab.axe()).toEqual([]);
});

test.each(scripts)("$title plays to its end", async (script) => {
  await playScript(await demo.open("home"), script);
});
