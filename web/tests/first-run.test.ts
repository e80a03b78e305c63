// A new user's way from an empty server to a change order, on files that other programs wrote.
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { corpusFile, hasCorpus, startDemo } from "./harness";

const empty = startDemo({ flags: [], webmcp: false });

const jobs = [
  { name: "Reroute", models: ["models/revit-frame.ifc", "routes/revit-frame-services.ifc"], engineer: false },
  { name: "Opening", models: ["models/vdi-arch.ifc", "models/vdi-ducts.ifc"], engineer: true },
];

test.runIf(hasCorpus).each(jobs)("$name: from upload to the PDF", async ({ name, models, engineer }) => {
  const tab = await empty.open(`/signin?code=${await empty.server.signInCode("admin")}`, { as: null });
  const { page } = tab;
  const press = (label: string) => page.getByRole("button", { name: label, exact: true }).click();
  const turnTo = (label: string) =>
    page.getByRole("navigation").getByRole("link", { name: label, exact: true }).click();

  await tab.goto("/");
  await press("New project");
  await page.getByLabel("Name").fill(name);
  await press("Create project");
  await turnTo("Schedule");
  await page.getByLabel("Schedule file").setInputFiles(corpusFile("schedules/airport-terminal.xer"));
  await page.getByRole("button", { name: "Import update" }).waitFor();

  await turnTo("Models");
  await press("Choose IFC files");
  await page.getByLabel("IFC files", { exact: true }).setInputFiles(models.map(corpusFile));
  await page.getByText(/\d+ new clash/).waitFor();
  await page.keyboard.press("Escape");
  await tab.goto(`/p/${name.toLowerCase()}/models/CL-001`);
  await press("Open a decision");

  await press("Edit issue");
  await page.getByRole("combobox", { name: "Activities that the work holds up" }).fill("BA-P1-10");
  await page.getByRole("option", { name: /^BA-P1-10 / }).click();
  await press("Save");
  await press("Find routes");
  await page.getByRole("table", { name: "Routes" }).waitFor();
  await press("Add as options");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press("Select option A");
  await press("Simulate impact");
  await page.getByText(/The finish moves from/).waitFor();
  await tab.screenshots(`first-run-${name.toLowerCase()}`);

  if (engineer) {
    await press("Record acceptance");
    await page.getByLabel("Engineer", { exact: true }).fill("The engineer of record");
    await page.getByLabel("Document").fill("RFI 12");
    await press("Record");
  }
  await press("Prepare for approval");
  await press("Prepare");
  await press("Approve");
  await press("Draft the change order");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Change order PDF" }).click();
  expect((await readFile(await (await download).path())).subarray(0, 5).toString()).toBe("%PDF-");
});
