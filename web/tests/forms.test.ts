// What happens to a person's work in a form while the project and the connection change under it.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, startDemo } from "./harness";

const demo = startDemo({ webmcp: false });

async function draftRfi(title: string) {
  const agent = await demo.server.agent();
  const { result, version = 0 } = await agent.call("draft_paper", { kind: "rfi", title, text: "Which one?" });
  return { agent, paper: result.id, at: { paper: result.id, expected_version: version } };
}

/** Keeps the page's requests to an address waiting, until the returned function is called. */
async function holdBack(page: Page, address: RegExp): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(address, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

test("the fix on a refusal's toast is applied in the open project", async () => {
  const { paper, at } = await draftRfi("Door hardware");
  const { page } = await demo.open(`changes/${paper}`);
  const fix = { label: "Reword it", action: "edit_paper", arguments: { ...at, text: "Lever or knob?" } };
  const refusal = { code: "precondition_failed", message: "It is unclear.", fixes: [fix] };
  await page.route(/actions\/issue_paper/, (route) => route.fulfill({ status: 409, json: { refusal } }));
  await button(page, "Issue").click();
  const answer = page.waitForResponse(/actions\/edit_paper/);
  await button(page, "Reword it").click();
  expect((await answer).status()).toBe(200);
  await page.getByText("Lever or knob?").waitFor();
});

const outage = { code: "source_unavailable", message: "The database does not answer." };

test.each([
  { cause: "a proxy's error page", reads: 3, answer: { status: 502, body: "<h1>Bad Gateway</h1>" } },
  { cause: "a lost database", reads: 1, answer: { status: 503, json: { refusal: outage } } },
])("what was typed outlasts $cause", async ({ reads, answer }) => {
  const { agent, paper, at } = await draftRfi("Slab edge");
  const { page } = await demo.open(`changes/${paper}`);
  await button(page, "Edit").click();
  await page.getByLabel("Title").fill("Slab edge at grid C");
  let failures = 0;
  await page.route(/actions\/get_paper/, async (route) => {
    await route.fulfill(answer);
    failures++;
  });
  await agent.call("edit_paper", { ...at, text: "Which detail?" });
  await expect.poll(() => failures, { timeout: 15_000 }).toBe(reads); // the read and its retries
  await page.unrouteAll();
  await draftRfi("Any change makes the page read again");
  await page.locator(".changes-text", { hasText: "Which detail?" }).waitFor();
  expect(await page.getByLabel("Title").inputValue()).toBe("Slab edge at grid C");
});

test("saving a draft keeps what an agent changed in another field meanwhile", async () => {
  const { agent, paper, at } = await draftRfi("Roof drain");
  const { page } = await demo.open(`changes/${paper}`);
  await button(page, "Edit").click();
  await page.getByLabel("Title").fill("Roof drain RD-2");
  await agent.call("edit_paper", { ...at, text: "Which outlet size?" });
  await page.locator(".changes-text", { hasText: "Which outlet size?" }).waitFor();
  await button(page, "Save draft").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const { result } = await agent.call("get_paper", { paper });
  expect(result).toMatchObject({ title: "Roof drain RD-2", text: "Which outlet size?" });
});

test("saving an issue keeps what an agent changed in another field meanwhile", async () => {
  const agent = await demo.server.agent();
  const { result, version = 0 } = await agent.call("open_decision", { title: "A late duct" });
  const { decision } = result;
  const { page } = await demo.open(`decisions/${decision}`);
  await button(page, "Edit issue").click();
  await page.getByLabel("What was found").fill("It is on back order.");
  await agent.call("configure_decision_context", { decision, expected_version: version, title: "Duct D9" });
  await page.locator("h1", { hasText: "Duct D9" }).waitFor();
  await button(page, "Save").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const { full } = (await agent.call("get_decision_context", { decision, detail: "full" })).result;
  expect(full?.issue).toMatchObject({ title: "Duct D9", brief: "It is on back order." });
});

test("a form waits for the file that is being attached", async () => {
  const { paper } = await draftRfi("Curb height");
  const { page } = await demo.open(`changes/${paper}`);
  await button(page, "Edit").click();
  await page.getByText("Attachments").click();
  const release = await holdBack(page, /\/files\?/);
  const file = { name: "survey.txt", mimeType: "text/plain", buffer: Buffer.from("150 mm") };
  await page.getByLabel("Attach files").setInputFiles(file);
  await page.getByText("Uploading survey.txt").waitFor();
  expect(await button(page, "Save draft").isDisabled()).toBe(true);
  release();
  await button(page, "Save draft").click();
  await page.getByRole("link", { name: "survey.txt" }).waitFor();
});

test("a refusal is still told when its form has gone", async () => {
  const { agent, paper, at } = await draftRfi("Stair nosing");
  const { page } = await demo.open(`changes/${paper}`);
  await button(page, "Edit").click();
  await page.getByLabel("Title").fill("Stair nosing colour");
  const release = await holdBack(page, /actions\/edit_paper/);
  await button(page, "Save draft").click();
  await button(page, "Close").click();
  await agent.call("edit_paper", { ...at, text: "Which profile?" });
  release();
  await page.locator(".toast", { hasText: "is at version" }).waitFor({ timeout: 15_000 });
});

test("a date that is emptied in a draft is gone", async () => {
  const { agent, paper, at } = await draftRfi("Stair nosing");
  await agent.call("edit_paper", { ...at, due: "2031-03-04" });
  const { page } = await demo.open(`changes/${paper}`);
  await button(page, "Edit").click();
  await page.getByLabel("Reply due").fill("");
  await button(page, "Save draft").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await agent.call("get_paper", { paper })).result.due).toBeUndefined();
});
