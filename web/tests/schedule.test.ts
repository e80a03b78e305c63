import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import scripts from "../src/schedule/scripts";
import { corpusFile, hasCorpus, playScript, startDemo } from "./harness";

const demo = startDemo();

async function pick(page: Page, label: string, text: string, code: string) {
  await page.getByRole("combobox", { name: label, exact: true }).fill(text);
  await page.getByRole("option", { name: new RegExp(`^${code}`) }).click();
}

async function bring(page: Page, name: string, content: string) {
  await page
    .getByLabel("Schedule file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

test("a manager asks why, by keyboard, and every view passes axe", async () => {
  const tab = await demo.open("schedule");
  const { page } = tab;
  await page.getByRole("searchbox", { name: "Find activities" }).fill("level 4 duct");
  await page.getByText("2 activities", { exact: true }).waitFor();
  await page.getByRole("treegrid").focus();
  for (const key of ["End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.getByText("because it can start after the finish of A4100 Level 4 framing").waitFor();
  await page.reload();
  await page.getByRole("row", { name: /A4110/, selected: true }).waitFor();
  expect(await tab.axe()).toEqual([]);

  for (const [name, text] of [
    ["Updates", "agree with those stored in the file"],
    ["Compare", "arose at"],
    ["Risk", "What drives it"],
    ["Health", "Critical path test"],
  ] as const) {
    await page.getByRole("tab", { name }).click();
    await page.getByText(text).first().waitFor();
    expect(await tab.axe()).toEqual([]);
  }
});

test("a delay is tried, approved and exported", async () => {
  const tab = await demo.open("schedule?tab=whatif");
  const { page } = tab;
  await pick(page, "Activities held up", "level 4 duct inst", "A4110");
  await page.getByLabel("Working days").fill("2");
  await page.getByText("The finish stays on").waitFor();
  await page.getByLabel("Working days").fill("5");
  await page.getByText("later (3 working days)").waitFor();
  await page.reload();
  await page.getByText("later (3 working days)").waitFor();
  await page.getByRole("figure").getByText("Added work").first().waitFor();
  expect(await tab.axe()).toEqual([]);

  await page.getByRole("button", { name: "Propose for the forecast" }).click();
  await page.getByLabel("Title").fill("Rework the ducts");
  await page.getByLabel("Reason").fill("They hit a beam.");
  await page.getByRole("button", { name: "Propose", exact: true }).click();
  await page.getByRole("button", { name: "Approve" }).click();
  await page.getByRole("tab", { name: "What if", exact: true }).waitFor();
  await page.getByRole("tab", { name: "Updates" }).click();
  await page.getByText("In force").waitFor();

  await page.getByRole("button", { name: "Export" }).click();
  await page.getByText("Nothing is lost").waitFor();
  const download = page.waitForEvent("download");
  await page.getByText(/^Download /).click();
  expect((await download).suggestedFilename()).toBe("riverside-update-2-forecast.xer");
});

test("the cheapest recovery is found by hand", async () => {
  const { page } = await demo.open("schedule?tab=recover");
  await page.getByLabel("Working days to win back").fill("2");
  await pick(page, "Activity to shorten", "punch", "A9920");
  await page.getByLabel("Days at most").fill("4");
  await page.getByLabel("Price a day").fill("1500");
  await page.getByRole("button", { name: "Find the cheapest way" }).click();
  await page.getByText("shorten A9920 by 2 days. At the prices given, that costs USD 3,000.00").waitFor();
  await page.reload();
  await page.getByText("shorten A9920 by 2 days").waitFor();

  await page.getByRole("button", { name: "Remove offer 1" }).click();
  await page
    .getByRole("button", { name: /^Offer A/ })
    .first()
    .click();
  expect(await page.getByLabel("Days at most").inputValue()).toBe("2");
});

test.each(scripts)("$title plays to its end", async (script) => {
  await playScript(await demo.open("home"), script);
});

test.runIf(hasCorpus)(
  "a manager picks one of a real file's projects, and learns that it was levelled",
  async () => {
    const { page } = await demo.open("schedule");
    await page.getByRole("button", { name: "Import update" }).click();
    await page.getByLabel("Schedule file").setInputFiles(corpusFile("schedules/ozbuild-all-projects.xer"));
    await page.getByRole("button", { name: "Import OZB-16" }).click();
    await page.getByText("probably levelled").waitFor();
  },
);

test("a bad file is refused, and 50,000 activities are drawn a screenful at a time", async () => {
  const { page } = await demo.open("schedule");
  await page.getByRole("button", { name: "Import update" }).click();
  await bring(page, "cut.xer", "ERMHDR\t19.12\n%T\tTASK\n");
  await page.getByText("the file is cut off").waitFor();

  const rows = Array.from(
    { length: 50_000 },
    (_, i) =>
      `T${i},Work ${i},${1 + (i % 7)},${i % 100 ? `T${i - 1}` : ""},Zone ${Math.floor(i / 100)},2027-03-01`,
  );
  await bring(page, "large.csv", ["ID,Name,Duration,Predecessors,WBS,Start", ...rows].join("\n"));
  await page.getByRole("button", { name: "Done" }).click({ timeout: 60_000 });
  await page.getByText("50,000 activities", { exact: true }).waitFor({ timeout: 60_000 });
  await page.getByRole("treegrid").press("End");
  await page.getByRole("row", { name: /T49999/ }).waitFor();
  expect(await page.getByRole("row").count()).toBeLessThan(80);
}, 120_000);
