import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startDemo } from "./harness";

process.env.HOLDPOINT_ALLOW_INTERNAL = "127.0.0.1";
const demo = startDemo();

// Just enough of Procore for the page. The strict fakes are in the Go tests.
const updated_at = "2026-03-02T10:00:00Z";
const lists: Record<string, object> = {
  token: { access_token: "token" },
  me: { name: "Holdpoint app" },
  companies: [{ id: 7 }],
  projects: [{ id: 42, name: "Riverside Tower" }],
  potential_rfi_managers: [{ id: 5, name: "Project engineer" }],
  submittals: [{ id: 1, number: "03-9", title: "Mix for WP-001", status: { name: "Code B" }, updated_at }],
};
let rfisMade = 0;
const procore = createServer((request, response) => {
  const name = request.url?.split("?")[0]?.split("/").at(-1) ?? "";
  const made = request.method === "POST" && name === "rfis" && { id: ++rfisMade, number: "31" };
  response.end(JSON.stringify(made || (lists[name] ?? [])));
});
beforeAll(() => new Promise<void>((resolve) => procore.listen(0, "127.0.0.1", resolve)));
afterAll(() => void procore.close());

test("a manager connects, maps a status, and sends an approved RFI", async () => {
  const tab = await demo.open("settings?tab=connections", { as: "manager" });
  const { page } = tab;
  const dialog = page.getByRole("dialog");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
  const address = `http://127.0.0.1:${(procore.address() as AddressInfo).port}`;

  await press("Connect a system");
  await dialog.getByRole("combobox").selectOption("procore");
  await dialog.getByLabel("Address").fill(address);
  await dialog.getByLabel("Client ID").fill("app");
  await dialog.getByLabel("Client secret").fill("not-for-the-page");
  await dialog.getByLabel("Company ID").fill("7");
  expect(await dialog.getByLabel("Address").inputValue()).toBe(address);
  expect(await tab.axe()).toEqual([]);
  await press("Connect");

  await press("Choose the project");
  await dialog.getByRole("combobox").selectOption("42");
  await dialog.getByLabel("Send writes").check();
  await press("Save");
  await page.getByText("Some statuses have no meaning yet").waitFor();
  await press("Settings");
  await dialog.getByLabel("RFI manager").selectOption("5");
  await dialog.getByLabel("Submittals: Code B").selectOption("met_with_notes");
  expect(await tab.axe()).toEqual([]);
  await press("Save");
  await page.getByText("Some statuses have no meaning yet").waitFor({ state: "hidden" });

  await tab.call("propose_vendor_write", {
    connection: "CON-001",
    kind: "rfi",
    title: "Sleeve at B14",
    text: "May it pass the web?",
  });
  expect(rfisMade).toBe(0);
  await press("Approve");
  await page.getByText("Confirmed").waitFor();
  expect(rfisMade).toBe(1);
  expect(await tab.axe()).toEqual([]);
  await tab.screenshots("connections");

  await press("Disconnect");
  await dialog.getByLabel("Also erase").check();
  await press("Disconnect and purge");
  await page.getByText("Disconnected", { exact: true }).waitFor();
});
