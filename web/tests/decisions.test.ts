import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import scripts from "../src/decisions/scripts";
import { button, playScript, startDemo } from "./harness";

const demo = startDemo();

async function middleOfPlan(page: Page) {
  const box = await page.getByRole("application", { name: /^Plan of/ }).boundingBox();
  if (!box) throw new Error("the plan is not shown");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function drag(page: Page, from: { x: number; y: number }, by: { x: number; y: number }) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + by.x, from.y + by.y, { steps: 4 });
  await page.mouse.up();
}

test("an agent and a person take the clash to a change order", async () => {
  const tab = await demo.open("decisions/DEC-001");
  const watcher = await demo.open("decisions/DEC-001", { as: "superintendent" });
  const { page } = tab;
  const now = async () => ({ expected_version: (await tab.call("get_decision_context", {})).version ?? 0 });
  expect(await tab.tools()).not.toContain("draft_change_order");
  await tab.screenshots("decision-new");

  const { routes } = (await tab.call("suggest_routes", {})).result;
  const options = routes.slice(0, 3).map(({ title, points }) => ({
    title,
    route: points,
    rationale: "It clears the beam <b>with room to spare</b>.",
    assumptions: ["The ceiling is open."],
    risks: ["Other trades may want the space."],
    confidence: 0.7,
  }));
  await tab.call("evaluate_resolution_options", { ...(await now()), options });
  // No waiting here: a tool returns only once the page shows its work and the list has followed.
  expect(await page.locator("[data-route]").count()).toBe(3);
  expect(await tab.tools()).toContain("revise_resolution_option");
  await page.getByText("<b>with room to spare</b>").waitFor();

  await button(page, "Rectangle").click();
  const middle = await middleOfPlan(page);
  await drag(page, { x: middle.x - 25, y: middle.y - 25 }, { x: 50, y: 50 });
  await page.getByLabel("Label").fill("Electrical riser");
  await button(page, "Add constraint").click();
  await page.getByText("Blocks A").waitFor();
  await watcher.page.getByText("Needs revision").waitFor();
  expect(await button(page, "Select option A").count()).toBe(0);
  await tab.screenshots("decision-constraint");
  expect(await tab.axe()).toEqual([]);

  const refused = await tab.try("revise_resolution_option", {
    ...(await now()),
    option: "A",
    route: routes[0]?.points,
  });
  const fix = refused.ok ? undefined : refused.refusal.fixes?.[0];
  await tab.call("revise_resolution_option", {
    option: "",
    expected_version: 0,
    ...(fix?.arguments as object),
  });

  await page.getByText("Compare", { exact: true }).click();
  const table = page.getByRole("region", { name: "Options side by side" });
  await table.getByRole("button", { name: "Reject option C" }).click();
  await page.getByLabel("Reason").fill("The sprinkler main goes there.");
  await page.getByRole("dialog").getByRole("button", { name: "Reject" }).click();
  expect(JSON.stringify(await tab.call("read_message_from_human", {}))).toContain("sprinkler main");
  await tab.screenshots("decision-compare");
  expect(await tab.axe()).toEqual([]);
  await table.getByRole("button", { name: "Select option B" }).click();
  await page.getByText("Option selected").waitFor();

  await tab.call("simulate_project_impact", await now());
  await tab.call("prepare_change_decision", {
    ...(await now()),
    summary: "Reroute around the beam and the riser.",
  });
  await page.getByText("Section", { exact: true }).click();
  await page.reload();
  await page.getByRole("application", { name: "Section along option B" }).waitFor();
  await tab.screenshots("decision-approval");
  expect(await tab.axe()).toEqual([]);
  await button(page, "Approve").click();

  await button(page, "Draft the change order").waitFor();
  await tab.call("draft_change_order", await now());
  await watcher.page.getByRole("link", { name: "Change order PDF" }).waitFor();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Change order PDF" }).click();
  expect((await readFile(await (await download).path())).subarray(0, 5).toString()).toBe("%PDF-");
  await page.getByText("3D", { exact: true }).click();
  await tab.settled();
  await tab.screenshots("decision-ordered");
});

test("a person with no model and no agent draws a constraint and adjusts a route with the arrow keys", async () => {
  const tab = await demo.open("decisions");
  const { page } = tab;
  await tab.screenshots("decision-list");
  await button(page, "New decision").click();
  await page.getByLabel("Title").fill("Kitchen exhaust meets a lintel");
  await button(page, "Open decision").click();
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Sketch the plan" }).click();
  expect(await tab.axe()).toEqual([]);
  await tab.screenshots("decision-sketch-form");
  await button(page, "Save sketch").click();
  await button(page, "Find routes").click();
  await page.getByRole("table", { name: "Routes" }).waitFor();
  await tab.screenshots("decision-routes");
  await button(page, "Add as options").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await button(page, "Polygon").click();
  await page.getByRole("application", { name: /^Plan of/ }).focus();
  for (const key of ["ArrowDown", "Enter", "ArrowUp", "ArrowUp", "Enter", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await button(page, "Finish").click();
  await page.getByLabel("Label").fill("Hood");
  await page.keyboard.press("Enter");
  await page.getByText(/^Blocks A/).waitFor();
  await page.getByRole("button", { name: /^Constraint Hood/ }).focus();
  for (let presses = 0; presses < 50; presses++) await page.keyboard.press("ArrowUp");
  await page.getByText(/^Blocks/).waitFor({ state: "detached" });

  await page.getByRole("button", { name: /^[A-E] Offset .* south/ }).click();
  await button(page, "Adjust route").click();
  const cost = page.locator(".stat").first();
  const before = await cost.innerText();
  await page.getByRole("button", { name: /^Middle leg/ }).focus();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press("ArrowDown");
  await expect.poll(() => cost.innerText()).not.toBe(before);
  await tab.screenshots("decision-route-editor");
  await button(page, "Save route").click();

  await page.getByRole("button", { name: /^Select option/ }).click();
  await button(page, "Simulate impact").click();
  await page.getByText("The decision names no schedule activity").waitFor();
  await button(page, "Prepare for approval").click();
  await button(page, "Prepare").click();
  await button(page, "Approve").click();
  await button(page, "Draft the change order").click();
  await page.getByText("Reserved", { exact: true }).waitFor();
});

test.each(scripts)("$title plays to its end", async (script) => {
  await playScript(await demo.open("home"), script);
});
