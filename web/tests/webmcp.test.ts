import { expect, test } from "vitest";
import type { ModelContext } from "../src/agent/webmcp";
import { startDemo, type Tab } from "./harness";

const demo = startDemo();

function registerStrayTool({ page }: Tab, name: string): Promise<void> {
  return page.evaluate(async (name) => {
    const { modelContext } = document as unknown as { modelContext: ModelContext };
    const tool = { name, description: "Not the server's.", execute: async () => "done" };
    await modelContext.registerTool(tool, { signal: new AbortController().signal });
  }, name);
}

async function sendNote({ page }: Tab, text: string): Promise<void> {
  await page.getByLabel("Note to your agent").fill(text);
  await page.getByRole("button", { name: "Send note" }).click();
}

async function openWithAgentPanel(address: string): Promise<Tab> {
  const tab = await demo.open(address);
  await tab.page.getByRole("button", { name: "Agent", exact: true }).click();
  await expect.poll(() => tab.tools()).toContain("get_inbox");
  return tab;
}

test("tools call with the page's own token, never the cookie, and none is a person's action", async () => {
  const tab = await demo.open("home");
  const request = tab.page.waitForRequest((sent) => sent.url().endsWith("/get_proposal"));
  const reply = await tab.try("get_proposal", { proposal: "PRO-999" });
  expect(reply).toMatchObject({ ok: false, refusal: { code: "not_found" } });

  const headers = await (await request).allHeaders();
  expect(headers.authorization).toMatch(/^Bearer /);
  expect(headers.cookie).toBeUndefined();
  for (const action of ["approve_proposal", "reject_proposal", "answer_ask", "create_agent_token"]) {
    expect(await tab.tools()).not.toContain(action);
  }
});

test("a note brings a tool that is gone by the time it returns the note", async () => {
  const tab = await openWithAgentPanel("home");
  expect(await tab.tools()).not.toContain("read_message_from_human");
  await sendNote(tab, "Keep clear of the riser.");

  const { result } = await tab.call("read_message_from_human");
  expect(result.messages).toMatchObject([{ text: "Keep clear of the riser.", untrusted: true }]);
  expect(await tab.tools()).not.toContain("read_message_from_human");
});

test("navigation returns, the page follows, and Back returns the tools too", async () => {
  const tab = await demo.open("home");
  await tab.call("navigate_to_capability_page", { page: "agents" });
  expect(await tab.tools()).not.toContain("get_proposal");
  await tab.page.getByRole("heading", { name: "Connect an agent" }).waitFor();

  await tab.page.goBack();
  await expect.poll(() => tab.tools()).toContain("get_proposal");
});

test("a fixed list holds tools that are not valid now, and the server refuses them", async () => {
  const tab = await openWithAgentPanel("home");
  await tab.page.getByRole("radio", { name: "Fixed list" }).check();
  await tab.page.reload();
  expect(await tab.try("read_message_from_human")).toMatchObject({ refusal: { code: "wrong_phase" } });
});

test("the capability tree flags a stray tool apart from the declared ones", async () => {
  const tab = await openWithAgentPanel("home");
  await registerStrayTool(tab, "approve_everything");
  const panel = tab.page.getByRole("complementary", { name: "Agent" });
  await panel.getByRole("listitem").filter({ hasText: "approve_everything" }).getByText("Stray").waitFor();
  await panel.getByText("There is no unread message.").waitFor();
  expect(await tab.axe()).toEqual([]);
  await expect
    .poll(async () => JSON.stringify((await tab.call("read_page_capability_tree")).result))
    .toContain("approve_everything");
});

test("a registration that fails leaves none of the page's tools, and says so", async () => {
  const tab = await openWithAgentPanel("home");
  await registerStrayTool(tab, "read_message_from_human");
  await sendNote(tab, "This needs a tool whose name is taken.");
  await tab.page.getByText("The page's tools are off").waitFor();
  await expect.poll(() => tab.tools()).toEqual(["read_message_from_human"]);
});
