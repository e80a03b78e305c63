import { describe, expect, test } from "vitest";
import { startDemo } from "./harness";

describe("in a browser without WebMCP", () => {
  const demo = startDemo({ webmcp: false });

  test("a sign-in link opens the project once, and signing out closes it", async () => {
    const link = `/signin?code=${await demo.server.signInCode("manager")}`;
    const tab = await demo.open(link, { as: null });
    const { page } = tab;
    await page.getByRole("heading", { name: "Project home" }).waitFor();
    expect(page.url()).not.toContain("code=");
    await tab.settled();
    expect(await tab.axe()).toEqual([]);

    await page.getByRole("banner").getByRole("button").last().click();
    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await page.getByRole("heading", { name: "Sign in" }).waitFor();
    await tab.goto(link);
    await page.getByRole("alert").waitFor();
    expect(await tab.axe()).toEqual([]);
  });

  test("a link to a page leads there after signing in", async () => {
    const { page } = await demo.open("agents", { as: null });
    await page
      .getByLabel("Sign-in link or code")
      .fill(await demo.server.command("login-link", "--as", "engineer"));
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Connect an agent" }).waitFor();
  });

  test("search finds items and opens a page by keyboard alone", async () => {
    const tab = await demo.open("home");
    const { page } = tab;
    await page.keyboard.press("Control+k");
    await page.getByRole("combobox", { name: "Search" }).fill("no such thing");
    await page.getByText("Nothing matches").waitFor();
    await page.getByRole("combobox", { name: "Search" }).fill("d22 b14");
    await page.getByRole("option", { name: "D22 hits B14" }).first().waitFor();
    await page.getByRole("combobox", { name: "Search" }).fill("agen");
    await page.getByRole("option", { name: "Agents" }).waitFor();
    expect(await tab.axe()).toEqual([]);
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Connect an agent" }).waitFor();
  });

  test("Enter opens what was typed last, not a hit left from the search before", async () => {
    const { page } = await demo.open("home");
    await page.keyboard.press("Control+k");
    const box = page.getByRole("combobox", { name: "Search" });
    await box.fill("A4110");
    await page.getByRole("option", { name: "A4110" }).first().waitFor();
    await box.fill("DEC-001");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(page.url()).toContain("/decisions/DEC-001");
  });

  test("a token made on the page works, shows in a second browser, and stops when revoked", async () => {
    const [first, second] = [await demo.open("agents"), await demo.open("agents", { dark: true })];
    await first.page.getByRole("button", { name: "New token" }).first().click();
    await first.page.getByLabel("Name").fill("Site laptop");
    await first.page.getByRole("button", { name: "Create token" }).click();
    const settings = first.page.getByRole("tabpanel").filter({ hasText: /hp_\w+/ });
    const token = /hp_\w+/.exec(await settings.innerText())?.[0];
    const status = async () => {
      const request = { method: "POST", headers: { Authorization: `Bearer ${token}` }, body: "{}" };
      return (await fetch(`${demo.server.url}/api/v1/projects/riverside/actions/get_project`, request))
        .status;
    };
    expect(await status()).toBe(200);

    await second.page
      .getByRole("row", { name: "Site laptop" })
      .getByRole("button", { name: "Revoke" })
      .click();
    expect(await second.axe()).toEqual([]);
    await second.page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
    await first.page.getByRole("row", { name: "Site laptop" }).waitFor({ state: "detached" });
    expect(await status()).toBe(401);
  });

  test("the recorder shows a refusal live, survives a reload, and catches up after a crash", async () => {
    const tab = await demo.open("home", { phone: true });
    const { page } = tab;
    const agent = await demo.server.agent();
    const recorder = page.getByRole("region", { name: "Flight recorder" });
    await page.getByRole("button", { name: "Recorder" }).click();
    await agent.try("get_proposal", { proposal: "PRO-999" });
    await recorder.locator("summary", { hasText: /Refused.*agent.*get_proposal/ }).click();
    await recorder.getByText('{"proposal":"PRO-999"}').waitFor();
    expect(await tab.axe()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await page.reload();
    await recorder.getByText("get_proposal").first().waitFor();
    await demo.server.kill();
    await page.getByText("The connection is lost").waitFor();
    await demo.server.resume();
    await agent.try("get_receipt", { receipt: "RCT-999" });
    await recorder.getByText("get_receipt").first().waitFor();
    await page.getByText("The connection is lost").waitFor({ state: "detached" });
  });
});

describe("on the first run", () => {
  const demo = startDemo({ webmcp: false, flags: [] });

  test("the printed link leads to a new project", async () => {
    await expect.poll(() => demo.server.log).toContain("/signin?code=");
    const { page } = await demo.open(/\/signin\?code=\S+/.exec(demo.server.log)?.[0] ?? "", { as: null });
    await page.getByRole("button", { name: "New project" }).click();
    await page.getByLabel("Name", { exact: true }).fill("Łódź <b>depot</b>");
    await page.getByLabel("Currency").selectOption("PLN");
    await page.getByRole("button", { name: "Create project" }).click();
    await page.getByRole("heading", { name: "Set up the project" }).waitFor();
    expect(await page.title()).toBe("Project home · Łódź <b>depot</b> · Holdpoint");
  });
});
