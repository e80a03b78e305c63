// Each workspace's job from an empty project, with no agent and no pointer.
import { expect, test } from "vitest";
import { Keys, startDemo } from "./harness";

const empty = startDemo({ flags: [], webmcp: false });

async function startIn(workspace: string) {
  const tab = await empty.open(`/signin?code=${await empty.server.signInCode("admin")}`, { as: null });
  const { page } = tab;
  const keys = new Keys(page);
  await tab.goto("/");
  await keys.press("New project");
  await keys.type("Name", `${workspace} trial`);
  await keys.press("Create project");
  await keys.press(workspace, "link");
  await page.getByRole("heading", { level: 1, name: workspace }).waitFor();
  const sees = (text: string | RegExp) =>
    page.getByRole("main").getByText(text, { exact: true }).first().waitFor();
  return { page, keys, sees };
}

test("a field issue becomes a change order", async () => {
  const { page, keys, sees } = await startIn("Decisions");
  await keys.press("New decision");
  await keys.type("Title", "Kitchen exhaust meets a lintel");
  await keys.press("Open decision");
  await keys.press("More");
  await keys.press("Sketch the plan", "menuitem");
  await keys.press("Save sketch");
  await keys.press("Find routes");
  await keys.press("Add as options");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await keys.press(/^Select option/);
  await keys.press("Simulate impact");
  await keys.press("Prepare for approval");
  await keys.press("Prepare");
  await keys.press("Approve");
  await keys.press("Draft the change order");
  await sees("Change order PDF");
});

test("a package is blocked by its inspection, and then released", async () => {
  const { page, keys, sees } = await startIn("Lookahead");
  await keys.press("Add packages");
  await keys.press("By hand", "menuitem");
  await keys.type("Title", "Slab pour");
  await keys.type("Required inspections", "Rebar");
  await keys.press("Add package");
  await sees(/No Rebar inspection is on record/);
  await keys.press("More");
  await keys.press("Enter an inspection or other record", "menuitem");
  await keys.choose("Type", "Rebar");
  await keys.choose("Result", "Passed");
  await keys.type("Inspector", "The city");
  await keys.press("Enter");
  await keys.press("Propose release");
  await keys.type("Reason", "The rebar has passed.");
  await keys.reach(page.getByRole("dialog").getByRole("button", { name: "Propose release" }));
  await page.keyboard.press("Enter");
  await keys.press("Approve");
  await keys.press("Apply");
  await sees("Released");
});

test("a delivery list gets an order in which none is late", async () => {
  const { page, keys, sees } = await startIn("Logistics");
  const list = "Ref;Load;ETA;Due;Gate (min);Hoist (min)\nA;Board;7:00;12:00;5;60\nB;Duct;7:00;8:00;5;30\n";
  await keys.press("Import board");
  await keys.upload(/^Delivery list/, "Monday.csv", list);
  await keys.press("Import");
  await keys.press("Start shift");
  await sees("1 late");
  await keys.press("Find the best order");
  await keys.type("Reason", "The duct is due first.");
  await keys.press("Send for review");
  await keys.press("Confirm");
  await sees("Confirmed order");
  expect(await page.getByRole("figure", { name: "Normal shift" }).innerText()).toContain("None late");
});

test("a room is furnished until it breaks no rule", async () => {
  const { page, keys, sees } = await startIn("Rooms");
  await keys.press("New room");
  await keys.press("Create");
  await keys.press("Add furniture");
  await keys.press(/^Add Double bed/);
  await sees("0 errors, 1 warning");
  await keys.press(/^Add Ceiling light/);
  await sees("0 errors, 0 warnings");
  const plan = page.getByRole("group", { name: /^Plan\./ });
  await keys.reach(plan.getByRole("button", { name: /^Double bed/ }));
  await page.keyboard.press("p");
  await plan.getByRole("button", { name: /^Double bed.*pinned/ }).waitFor();
});

test("an incident becomes a work order", async () => {
  const { keys, sees } = await startIn("Assets");
  await keys.press("Add an asset");
  await keys.type("Tag", "P-7");
  await keys.type("Name", "Sump pump");
  await keys.press("Save");
  await sees(/P-7 Sump pump/);
  await keys.press("Open a case");
  await keys.type("What is wrong", "The sump overflows");
  await keys.press("Open case");
  await keys.press("Propose an action");
  await keys.type("Reason", "The pit is full.");
  await keys.press("Propose");
  await keys.press("Approve");
  await keys.press("Apply");
  await keys.press(/WO-/, "link");
  await sees("Start work");
});
