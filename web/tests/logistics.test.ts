import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import scripts from "../src/logistics/scripts";
import { playScript, startDemo } from "./harness";

const demo = startDemo();
const patiently = { timeout: 30_000 };

const rail = (page: Page) => page.getByRole("list", { name: "Running order" });
const card = (page: Page, job: string) => rail(page).locator(`[data-job="${job}"]`);
const truck = (page: Page, job: string) =>
  page.getByRole("region", { name: "Floor" }).locator(`[data-job="${job}"]`);
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function expectOrder(page: Page, order: string) {
  const shown = () =>
    rail(page)
      .locator("[data-job]")
      .evaluateAll((cards) => cards.map((each) => each.dataset.job).join(""));
  await expect.poll(shown, patiently).toBe(order);
}

async function drag(page: Page, from: Locator, to: Locator) {
  await from.hover();
  await page.mouse.down();
  await to.hover();
  await page.mouse.up();
}

test("a dispatcher drags and keys an order, confirms it and undoes it", async () => {
  const tab = await demo.open("logistics/SHIFT-1");
  const { page } = tab;
  const standing = async () => (await tab.call("inspect_board")).result.order.join("");
  await press(page, "Start shift");

  await drag(page, card(page, "B"), card(page, "P"));
  await expectOrder(page, "BPAR");
  await drag(page, card(page, "R"), truck(page, "P"));
  await expectOrder(page, "BRPA");
  await drag(page, truck(page, "A"), card(page, "B"));
  await expectOrder(page, "ABRP");

  await truck(page, "A").focus();
  await page.keyboard.press("End");
  await expectOrder(page, "BRPA");
  await page.keyboard.press("ArrowLeft");
  await expectOrder(page, "BRAP");
  await card(page, "P").focus();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expectOrder(page, "BRPA");
  await page.getByRole("figure", { name: "One berth lost" }).getByText("Score 94").waitFor();

  await page.getByLabel("Reason").fill("Switchgear first.");
  await press(page, "Send for review");
  await page.getByText("Proposed order, not confirmed").waitFor();
  expect(await standing()).toBe("PABR");
  expect(await tab.axe()).toEqual([]);
  await press(page, "Confirm");
  await page.getByText("Confirmed order").waitFor();
  expect((await tab.call("inspect_board")).result.receipt?.reason).toBe("Switchgear first.");

  await press(page, "Undo");
  await expectOrder(page, "PABR");
  expect(await standing()).toBe("BRPA");
  await press(page, "Confirm");
  await page.getByText("Current order", { exact: true }).waitFor();
  expect(await standing()).toBe("PABR");
});

test("the 3D floor loads only when a station is opened", async () => {
  const { page } = await demo.open("logistics/SHIFT-2");
  const threeChunks = () =>
    page.evaluate(async () => {
      const names = performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .filter((name) => name.endsWith(".js"));
      const texts = await Promise.all(names.map(async (name) => (await fetch(name)).text()));
      return texts.filter((text) => text.includes("THREE.WebGLRenderer")).length;
    });
  await truck(page, "C").waitFor();
  expect(await threeChunks()).toBe(0);
  await page.getByRole("button", { name: /^Open Prep in 3D/ }).click();
  const scene = page.getByRole("img", { name: /^3D floor/ });
  for (const label of ["C · due 10", "Handoff at 2", "Down"]) await scene.getByText(label).waitFor();
  expect(await threeChunks()).toBe(1);
});

test("without WebGL the floor is text, and the board and tools still work", async () => {
  const tab = await demo.open("logistics");
  const { page } = tab;
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await tab.goto("logistics/SHIFT-2?station=Dispatch");
  const floor = page.getByRole("region", { name: "Text floor" });
  await floor.getByText("This browser cannot draw 3D").waitFor();
  await floor.getByText("Dispatch 2: Down").waitFor();
  await press(page, "Next slot");
  await floor.getByText("Dispatch 1: L until 5, then done. Due 9").waitFor();

  await card(page, "S").press("ArrowLeft");
  await expectOrder(page, "CSLTH");
  await floor.getByText("Dispatch 1: S until 5, then done. Due 6").waitFor();
  expect((await tab.call("find_bottleneck")).result.disrupted.bottleneck).toBe("Dispatch");
  expect(await tab.axe()).toEqual([]);
});

test("an imported board is edited, breaks down, and is resequenced around started work", async () => {
  const tab = await demo.open("logistics");
  const { page } = tab;
  const list = "Ref;Load;ETA;Due;Gate (min);Hoist (min)\nA;Duct;7:00;8:00;5;30\nB;Board;7:10;12:00;5;60\n";
  await press(page, "Import board");
  await page
    .getByLabel("Delivery list")
    .setInputFiles({ name: "Monday.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
  await page.getByText("2 deliveries").waitFor();
  await press(page, "Import");

  await press(page, "Edit board");
  await press(page, "Add delivery");
  await page.getByLabel("ID", { exact: true }).fill("C");
  await page.getByLabel("Arrives from").fill("7:15");
  await page.getByLabel("Deadline").fill("9:45 am");
  expect(await tab.axe()).toEqual([]);
  await press(page, "Save");
  await page.getByRole("cell", { name: "09:45" }).waitFor();
  await press(page, "Show the board");

  await press(page, "Start shift");
  await press(page, "Record");
  await page.getByRole("menuitem", { name: "Breakdown" }).click();
  const dialog = page.getByRole("dialog", { name: "Record a breakdown" });
  await dialog.getByLabel("Resource").selectOption("Hoist");
  await dialog.getByLabel("From").fill("7:08");
  await dialog.getByLabel("Expected back").fill("8:30");
  await dialog.getByRole("button", { name: "Record" }).click();
  await card(page, "C").getByText("Missed").waitFor();

  await card(page, "C").press("Home");
  await expectOrder(page, "ACB");
  await press(page, "Cancel");
  await press(page, "Find the best order");
  await page.getByText("This order is proven best.").waitFor();
  await expectOrder(page, "ACB");
  await card(page, "C").getByText("On time").waitFor();
});

test.each(scripts)("$title plays to its end", async (script) => {
  await playScript(await demo.open("home"), script);
});

test("a finger drags a truck to another bay", async () => {
  const { page } = await demo.open("logistics/SHIFT-3", { phone: true });
  const trucks = page.locator(".logistics-truck");
  const first = await trucks.first().getAttribute("data-job");
  const from = await trucks.first().boundingBox();
  const to = await trucks.nth(1).boundingBox();
  if (!from || !to) throw new Error("the floor shows no two trucks");

  const screen = await page.context().newCDPSession(page);
  const along = (share: number) => [
    { x: from.x + from.width / 2 + share * (to.x - from.x), y: from.y + from.height / 2 },
  ];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: along(0) });
  for (const share of [0.3, 0.6, 1]) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: along(share) });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => trucks.nth(1).getAttribute("data-job")).toBe(first);
});
