import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, startDemo } from "./harness";

const demo = startDemo();

/** Presses a button, and then the one in the dialog that it opens. */
async function confirm(page: Page, opener: string, submit: string) {
  await button(page, opener).click();
  await page.getByRole("dialog").getByRole("button", { name: submit, exact: true }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("a subcontractor, an engineer, a manager and an owner take one decision to a signed change order", async () => {
  const decision = "DEC-001";
  const manager = await demo.open(`decisions/${decision}?view=compare`);
  const now = async () => ({
    expected_version: (await manager.call("get_decision_context", {})).version ?? 0,
  });
  const rationale = "It clears the beam.";
  await manager.call("evaluate_resolution_options", {
    ...(await now()),
    options: [
      { title: "Cut the web", rationale, cost: "24000", days: 2, touches: ["structure"] },
      { title: "Replace the beam", rationale, cost: "60000", days: 9 },
    ],
  });
  await manager.page.getByText("Beaten by A, which").waitFor();
  await button(manager.page, "Add").click();
  await manager.page.getByRole("menuitem", { name: "An option that I estimate" }).click();
  await manager.page.getByLabel("Title").fill("Box it in");
  await manager.page.getByText("Line by line").click();
  await manager.page.getByRole("combobox", { name: "Add from the rate book" }).fill("carp");
  await manager.page.getByRole("option", { name: /^Carpenter/ }).click();
  await manager.page.getByLabel("Quantity").fill("8");
  await manager.page.getByLabel("Working days").fill("1");
  await button(manager.page, "Add option").click();
  // 8 h at 41.25, with burden, overhead, profit, fee, insurance and bond.
  await manager.page.getByText("$565.44").first().waitFor();
  await button(manager.page, "Select option A").first().click();

  const sub = await demo.open(`decisions/${decision}`, { as: "hvac-sub" });
  await button(sub.page, "Quote").click();
  await sub.page.getByLabel("Reference").fill("Q-77");
  await sub.page.getByLabel("Quoted price").fill("26,000");
  await button(sub.page, "Record quote").click();
  await confirm(sub.page, "Confirm price", "Confirm price");
  expect(await sub.page.locator("body").innerText()).not.toContain("27,848.70");

  const engineer = await demo.open(`decisions/${decision}`, { as: "engineer" });
  await button(engineer.page, "Pin").click();
  await engineer.page.getByRole("application", { name: /^Plan of/ }).click();
  await engineer.page.getByLabel("Your comment").fill("@manager keep the opening at mid-depth.");
  await button(engineer.page, "Post").click();
  await engineer.page.locator("[data-comment]").waitFor();
  await confirm(engineer.page, "Sign off", "Sign off");

  await manager.page.getByText("keep the opening at mid-depth").waitFor();
  await button(manager.page, "Simulate impact").click();
  await confirm(manager.page, "Prepare for approval", "Prepare");
  await button(manager.page, "Approve").click();
  await button(manager.page, "Draft the change order").click();
  expect(await manager.axe()).toEqual([]);
  await manager.page.getByRole("link", { name: "Issue it" }).click();
  await button(manager.page, "Sign and issue").click();
  await button(manager.page, "Record their reply").waitFor();

  await engineer.page.getByRole("link", { name: "Signatures" }).click();
  await confirm(engineer.page, "Sign or return", "Sign");

  const owner = await demo.open("changes", { as: "owner" });
  expect(await owner.axe()).toEqual([]);
  await owner.page.getByRole("link", { name: "Supply duct D22 hits beam B14" }).click();
  await confirm(owner.page, "Sign or return", "Sign");
  await manager.page.getByText("Executed", { exact: true }).waitFor();
  // 26,000 with a fee of 5%, insurance of 1.1% and a bond of 0.9% is 27,848.70.
  await owner.page.getByText("18,690,188.88").waitFor();
  expect(await owner.axe()).toEqual([]);

  for (const tab of ["contract", "rates", "authority"]) {
    await manager.goto(`settings?tab=${tab}`);
    expect(await manager.axe()).toEqual([]);
  }
});

test("a mitigated option has one price wherever it is shown, and its worth is still there for the approver", async () => {
  const agent = await demo.server.agent();
  const opened = await agent.call("open_decision", {
    title: "A late duct",
    company: "hvac",
    activities: ["A4110"],
  });
  const { decision } = opened.result;
  const now = async () => ({
    decision,
    expected_version: (await agent.call("get_decision_context", { decision })).version ?? 0,
  });
  const rationale = "It fits.";
  await agent.call("evaluate_resolution_options", {
    ...(await now()),
    options: [
      { title: "Offset", rationale, cost: "3000", days: 9 },
      { title: "Rehang", rationale, cost: "9000", days: 9 },
    ],
  });
  await (await demo.server.person()).call("select_option", { ...(await now()), option: "A" });
  const plain = await agent.call("simulate_project_impact", await now());
  const mitigated = await agent.call("simulate_project_impact", {
    ...(await now()),
    mitigation: {
      title: "Overtime",
      evidence: "Offered.",
      cost: "500",
      shorten: [{ activity: "A4110", days: 2 }],
    },
  });
  await agent.call("prepare_change_decision", { ...(await now()), summary: "Offset it." });

  const { page } = await demo.open(`decisions/${decision}`); // with no plan, it opens on the comparison
  const written = (cost = "") => Number(cost).toLocaleString("en-US", { minimumFractionDigits: 2 });
  await page
    .getByRole("region", { name: "Options side by side" })
    .getByText(written(mitigated.result.cost))
    .waitFor();
  await page.getByText("and changes the price by").waitFor();
  expect(await page.locator("body").innerText()).not.toContain(written(plain.result.cost));
});

test("the contract's amounts are shown and taken with their thousands marked", async () => {
  const { page } = await demo.open("settings?tab=contract");
  expect(await page.getByLabel("Sum at award").inputValue()).toBe("18,450,000");
  await page.getByLabel("Contractor’s contingency").clear();
  await page.getByLabel("Contractor’s contingency").pressSequentially("1,420,000.50");
  await button(page, "Save sum and time").click();
  await page.getByText("Saved.").waitFor();
  const { result } = await (await demo.server.agent()).call("get_contract", {});
  expect(result.particulars.contingency).toBe("1420000.5");
});

test("an owner's extra with no decision is in the change log and on the home page", async () => {
  const manager = await demo.server.person("manager");
  const extra = {
    kind: "potential_change",
    title: "Twelve floor boxes",
    text: "Asked for on site.",
  } as const;
  const draft = await manager.call("draft_paper", { ...extra, amount: "4200", days: 0 });
  await manager.call("issue_paper", { paper: draft.result.id, expected_version: draft.version ?? 0 });

  const home = await demo.open("home");
  await home.page.getByText("Unsigned changes").waitFor();
  await home.screenshots("other-exposure");

  const tab = await demo.open("changes?tab=log");
  const row = tab.page
    .getByRole("table", { name: "Changes with no decision" })
    .getByRole("row", { name: extra.title });
  expect(await row.innerText()).toContain("$4,200.00");
  expect(await tab.axe()).toEqual([]);
  await tab.screenshots("other-changes");
  await row.getByRole("link").click();
  await tab.page.getByText("Asked for on site.").waitFor();
});
