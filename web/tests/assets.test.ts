import { expect, test } from "vitest";
import scripts from "../src/assets/scripts";
import { playScript, startDemo, type Tab } from "./harness";

const demo = startDemo();
const operator = { as: "operator" };

const card = ({ page }: Tab, name: string | RegExp) => page.getByRole("article", { name });
const press = ({ page }: Tab, name: string) => page.getByRole("button", { name, exact: true }).click();

async function reload(tab: Tab) {
  await tab.page.reload();
  await tab.settled();
}

test("an agent and an operator take a case to a work order, and it survives a reload", async () => {
  const tab = await demo.open("assets/CASE-001", operator);
  const { page } = tab;
  expect((await tab.call("read_case_context")).result.asset.tag).toBe("CR-02");
  expect(await tab.tools()).toHaveLength(11);

  await tab.call("select_case_component", { component: "condenser_fan" });
  expect(await tab.tools()).toHaveLength(13);
  await page.getByRole("button", { name: /Condenser fan intermittent/, pressed: true }).waitFor();
  const { version } = await tab.call("prepare_component_diagnostic", { observation: "The bearing is dry." });
  await card(tab, /OBS-1/).getByText("Prepared by agent").waitFor();
  await tab.call("clear_case_component_selection");
  expect(await tab.tools()).toHaveLength(11);

  const { result } = await tab.call("request_sensitive_action", {
    expected_version: version,
    action: "dispatch_technician",
    reason: "The room is warming.",
  });
  const apply = () => tab.try("apply_approved_action", { proposal: result.proposal });
  expect(await apply()).toMatchObject({ refusal: { code: "approval_required" } });
  expect(await tab.axe()).toEqual([]);
  await press(tab, "Approve");
  await page.getByText("Nothing has happened yet").waitFor();
  expect(await apply()).toMatchObject({ ok: true });
  expect(await apply()).toMatchObject({ refusal: { code: "already_applied" } });

  await reload(tab);
  await card(tab, /Dispatch a technician/)
    .getByText("Applied", { exact: true })
    .waitFor();
  await card(tab, /Dispatch a technician/)
    .getByRole("link", { name: /WO-/ })
    .waitFor();
  await card(tab, /OBS-1/).getByText("The bearing is dry.").waitFor();

  await tab.call("navigate_to_capability_page", { page: "asset-inspector" });
  await page.getByRole("heading", { name: "CR-02 Walk-in cold room" }).waitFor();
  const asset = await tab.call("read_asset_context");
  expect(await tab.tools()).toHaveLength(6);
  await tab.call("prepare_inspection_note", { expected_version: asset.version, note: "The fan rattles." });

  await reload(tab);
  await page.getByText("Draft, not saved").waitFor();
  expect(await page.getByLabel("Note", { exact: true }).inputValue()).toBe("The fan rattles.");
  expect((await tab.call("read_asset_context")).result.inspection).toEqual({
    draft: "The fan rattles.",
    draft_is_saved: false,
  });
  expect(await tab.axe()).toEqual([]);
});

test("a selection is one tab's, and typing outlasts a change of component", async () => {
  const tab = await demo.open("assets/CASE-001", operator);
  const other = await demo.open("assets/CASE-001", operator);
  const compressor = tab.page.getByRole("button", { name: "Compressor running" });
  await compressor.press("Enter");
  expect((await tab.call("read_selected_component")).result.id).toBe("compressor");
  expect(await other.tools()).toHaveLength(11);

  await press(tab, "Observation on Compressor");
  await tab.page.getByLabel("Observation on Compressor").fill("It runs hot.");
  await press(tab, "Clear selection");
  await reload(tab);
  await compressor.click();
  await press(tab, "Add observation");
  await card(tab, /Compressor/)
    .getByText("It runs hot.")
    .waitFor();
});

test("a selection whose tools the browser will not take is undone", async () => {
  const tab = await demo.open("assets/CASE-001", operator);
  await tab.page.evaluate(`document.modelContext.registerTool(
    { name: "read_selected_component", description: "Takes the name.", execute: async () => "" })`);
  await tab.try("select_case_component", { component: "compressor" });
  await tab.page.waitForURL((address) => !address.search.includes("component"));
  expect((await tab.call("list_case_components")).result.selected).toBeUndefined();
  expect(await tab.tools()).not.toContain("prepare_component_diagnostic");
});

test("an operator imports a list, and works a case by hand to its close", async () => {
  const tab = await demo.open("assets", operator);
  const { page } = tab;
  await press(tab, "Import");
  const buffer = Buffer.from("Asset No.;Description;Install date\nP-7;Sump pump;03/04/2026\n");
  await page
    .getByLabel("COBie workbook or asset list")
    .setInputFiles({ name: "pumps.csv", mimeType: "text/csv", buffer });
  await page.getByRole("alert").getByText("03/04/2026").waitFor();
  await page.getByLabel("Dates").selectOption("dmy");
  await press(tab, "Import the same file again");
  await page.getByText("1 asset added").waitFor();
  expect(await tab.axe()).toEqual([]);
  await press(tab, "Close");

  await press(tab, "Open a case");
  await page.getByLabel("Asset", { exact: true }).selectOption({ label: "P-7 · Sump pump" });
  await page.getByLabel("What is wrong").fill("The sump overflows");
  await press(tab, "Open case");
  await press(tab, "Edit case");
  await page.getByLabel("Assigned to").selectOption("engineer");
  await press(tab, "Save");
  await card(tab, "Work plan").getByRole("button", { name: "Write" }).click();
  await page.getByLabel("Your text").fill("Free the float switch.");
  await press(tab, "Keep this text");
  await card(tab, "Work plan").getByText("By hand").waitFor();
  await press(tab, "Propose an action");
  await page.getByLabel("Reason").fill("The pit is full.");
  await press(tab, "Propose");
  await press(tab, "Approve");
  await press(tab, "Apply");

  await page.getByRole("link", { name: /WO-/ }).click();
  await press(tab, "Start work");
  await press(tab, "Complete");
  await page.getByLabel("What was done").fill("Freed the float.");
  await press(tab, "Report complete");
  await press(tab, "Checked: close it");
  await page.getByText("Checked the work and closed it.").waitFor();
  expect(await tab.axe()).toEqual([]);

  await page.getByRole("link", { name: /CASE-/ }).click();
  await press(tab, "Close case");
  await page.getByLabel("How it was resolved").fill("The float had stuck.");
  await page.getByRole("dialog").getByRole("button", { name: "Close case" }).click();
  await page.getByRole("button", { name: "Reopen" }).waitFor();
});

test("on a phone, an asset with no diagram shows a tree that a person can extend", async () => {
  const tab = await demo.open("assets/KEF-1", { ...operator, phone: true });
  const { page } = tab;
  await press(tab, "Edit components");
  await press(tab, "Add component");
  const added = page.getByRole("group", { name: "component 6" });
  await added.getByLabel("Name").fill("Pulley");
  await added.getByLabel("Part of").selectOption("drive");
  await press(tab, "Save");
  const drive = page.getByRole("group", { name: "Component tree" }).getByRole("listitem").first();
  await drive.getByRole("button", { name: "Pulley" }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test.each(scripts)("$title plays to its end", async (script) => {
  await playScript(await demo.open("home"), script);
});
