import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import scripts from "../src/models/scripts";
import { corpusFile, hasCorpus, playScript, startDemo, type Tab } from "./harness";

const demo = startDemo();

const button = ({ page }: Tab, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const selected = ({ page }: Tab, name: string) => page.getByRole("article", { name, exact: true });

test("a clash is found, seen in plan and section, accepted, and sent out and back as BCF", async () => {
  const tab = await demo.open("models");
  const { page } = tab;
  await page.locator('[data-mark="CL-003"] .viewer-mark-target').click();
  await page.getByRole("heading", { name: "T01 hits B18" }).waitFor();
  await page.getByRole("radio", { name: "Section" }).check();
  await page.getByRole("application", { name: "Section" }).getByText("CL-003").waitFor();
  expect(await tab.axe()).toEqual([]);

  await button(tab, "Accept…").click();
  await page.getByLabel("Why it may stay").fill("The web opening is on the steel drawings.");
  await button(tab, "Accept").click();
  await page.getByRole("heading", { name: /Accepted by Project manager/ }).waitFor();
  expect((await tab.call("get_clash")).result.status).toBe("accepted");
  expect(await tab.tools()).not.toContain("accept_clash");

  await button(tab, "Export").click();
  const saving = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "BCF 3.0" }).click();
  const buffer = await readFile(await (await saving).path());
  await tab.goto("models?tab=topics");
  await page.getByLabel("BCF files").setInputFiles({ name: "back.bcf", mimeType: "application/zip", buffer });
  await button(tab, /CL-003 T01 hits B18/).click();
  await page.getByText("Accepted: The web opening is on the steel drawings.").waitFor();
  const snapshot = page.getByRole("img", { name: /What the author saw/ });
  await expect
    .poll(() => snapshot.evaluate((image: HTMLImageElement) => image.naturalWidth), { timeout: 30_000 })
    .toBe(640);
  expect(await tab.axe()).toEqual([]);
});

test("person and agent share one selection, by keyboard, in plan and 3D", async () => {
  const tab = await demo.open("models");
  const { page } = tab;
  const downloads: string[] = [];
  page.on("request", (request) => downloads.push(request.url()));
  await tab.call("show_element", { element: "VAV-4-02" });
  await selected(tab, "VAV-4-02").waitFor();
  await tab.settled();

  // The plan is now centred on the unit, so Enter picks it again once it is cleared.
  await button(tab, "Clear the selection").click();
  await selected(tab, "VAV-4-02").waitFor({ state: "detached" });
  await page.getByRole("application").press("Enter");
  await selected(tab, "VAV-4-02").waitFor();
  await expect
    .poll(async () => await tab.try("get_element"), { timeout: 30_000 })
    .toMatchObject({ result: { name: "VAV-4-02" } });
  expect(downloads.join()).not.toContain("get_meshes");

  await tab.goto("models/CL-002?view=3d");
  await button(tab, "Measure").waitFor();
  await page.getByRole("application").press("Enter");
  await page.getByRole("article", { name: /^(D22|B14)$/ }).waitFor();
  await button(tab, "Measure").click();
  await page.getByRole("application").press("Enter");
  await page.getByRole("application").press("ArrowLeft");
  await page.getByRole("application").press("Enter");
  await page.getByText(/mm on plan/).waitFor();
  expect(await tab.axe()).toEqual([]);
});

test("a saved test is made by hand, and a clash opens a decision", async () => {
  const tab = await demo.open("models?tab=tests", { phone: true });
  const { page } = tab;
  await button(tab, "New test").click();
  await page.getByRole("radio", { name: "Clearance" }).check();
  await page
    .getByRole("group", { name: /Test these/ })
    .getByLabel("Model")
    .selectOption("Plumbing");
  await page
    .getByRole("group", { name: /Against these/ })
    .getByLabel("Class")
    .selectOption("Column");
  expect(await tab.axe()).toEqual([]);
  await button(tab, "Save and run").click();
  await page.getByText("1 clash from 1 problem").waitFor();
  await button(tab, /P07 hits C29/).click();
  await button(tab, "Open a decision").click();
  await page.waitForURL(/decisions\/DEC-/);
});

test("a file that is no model is refused by name", async () => {
  const tab = await demo.open("models");
  await button(tab, "Import models").click();
  const file = {
    name: "level-4.ifc",
    mimeType: "text/plain",
    buffer: Buffer.from("ISO-10303-21;\nHEADER;\nFILE_NA"),
  };
  await tab.page.getByLabel("IFC files").setInputFiles(file);
  await tab.page
    .getByRole("alert")
    .getByText(/level-4.ifc/)
    .waitFor();
  expect((await tab.call("list_models")).result.models).toHaveLength(5);
});

test.each(scripts)("$title plays to its end", async (script) => {
  await playScript(await demo.open("home"), script);
});

test.runIf(hasCorpus)("two real models show their clashes as soon as they are in", async () => {
  const tab = await demo.open("models");
  await button(tab, "Import models").click();
  const files = ["models/revit-frame.ifc", "routes/revit-frame-services.ifc"].map(corpusFile);
  await tab.page.getByLabel("IFC files").setInputFiles(files);
  await tab.page.getByText("24 elements. 15 new clashes.").waitFor();
});
