import { expect, test } from "vitest";
import { startDemo, type Tab } from "./harness";

const demo = startDemo({ webmcp: false });

/** Gives the tab a passkey device, and returns the switch for its check of the user. */
async function plugIn({ page }: Tab) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  const { authenticatorId } = await devtools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return (isUserVerified: boolean) =>
    devtools.send("WebAuthn.setUserVerified", { authenticatorId, isUserVerified });
}

const press = ({ page }: Tab, name: string) => page.getByRole("button", { name, exact: true }).click();

test("someone is invited, joins, and is locked out when removed", async () => {
  const manager = await demo.open("settings?tab=people");
  await press(manager, "Invite someone");
  await manager.page.getByRole("dialog").getByLabel("Name").fill("Site inspector");
  await press(manager, "Invite");
  const link = await manager.page.getByText(/\/join#/).innerText();
  expect(await manager.axe()).toEqual([]);

  const guest = await demo.open(link.slice(link.indexOf("/join#")), { as: null });
  await press(guest, "Join");
  await guest.page.getByText("You have no passkey yet").waitFor();
  expect(await guest.axe()).toEqual([]);

  await press(manager, "Manage Site inspector");
  await manager.page.getByRole("menuitem", { name: "Remove" }).click();
  await press(manager, "Remove");
  await guest.page.getByText("There is no project").first().waitFor();
});

test("with passkeys required, an approval takes a verified one and nothing less", async () => {
  const tab = await demo.open("settings?tab=account");
  const verifyUser = await plugIn(tab);
  await press(tab, "Add a passkey");
  await press(tab, "Continue");
  await tab.page.getByRole("cell", { name: "Not yet" }).waitFor();
  await tab.page.getByRole("tab", { name: "Proof and record" }).click();
  await press(tab, "Require passkeys");
  await tab.page.getByText("Passkey required").waitFor();
  expect(await tab.axe()).toEqual([]);

  const clicker = await demo.server.person("manager");
  const { version = 0 } = await clicker.call("get_package", { package: "WP-018" });
  const reason = "Nothing holds it.";
  const ticket = await clicker.call("propose_release", {
    package: "WP-018",
    expected_version: version,
    reason,
  });
  const proposal = (await clicker.call("get_proposal", { proposal: ticket.result.proposal })).result;
  expect(
    await clicker.try("approve_proposal", { proposal: proposal.id, digest: proposal.digest }),
  ).toMatchObject({
    refusal: { code: "approval_required" },
  });

  await tab.page.context().clearCookies();
  await tab.goto(`${proposal.subject.page}/${proposal.subject.id}`);
  await press(tab, "Use a passkey");
  const approve = tab.page.getByRole("button", { name: /^Approve/ }).first();
  await approve.waitFor();
  await verifyUser(false);
  await approve.click();
  await tab.page.getByText("No passkey was given.").waitFor();
  await verifyUser(true);
  await approve.click();
  const word = async () =>
    (await clicker.call("get_proposal", { proposal: proposal.id })).result.word?.by.user;
  await expect.poll(word, { timeout: 60_000 }).toBe("manager");
  const proofsAndCheckpoint = /\t2\t\d+$/;
  expect(await demo.server.command("verify", "--format", "tsv")).toMatch(proofsAndCheckpoint);
});

test("an MCP client is let in from the consent page", async () => {
  const redirect = `${demo.server.url}/healthz`;
  const registered = await fetch(`${demo.server.url}/oauth/register`, {
    method: "POST",
    body: JSON.stringify({ client_name: "Desk agent", redirect_uris: [redirect] }),
  });
  const query = new URLSearchParams({
    client_id: (await registered.json()).client_id,
    redirect_uri: redirect,
    response_type: "code",
    code_challenge: "c".repeat(43),
    code_challenge_method: "S256",
  });
  const tab = await demo.open(`/oauth/authorize?${query}`);
  await tab.page.getByText("Desk agent").waitFor();
  expect(await tab.axe()).toEqual([]);
  await press(tab, "Allow");
  await tab.page.waitForURL(/healthz\?code=/);

  await tab.goto("settings?tab=server");
  await tab.page.getByRole("button", { name: "Add a webhook" }).waitFor();
  expect(await tab.axe()).toEqual([]);
});
