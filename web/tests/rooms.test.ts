import { expect, test } from "vitest";
import scripts from "../src/rooms/scripts";
import { playScript, startDemo } from "./harness";

const demo = startDemo();

/** Opens a new plan of a scene, so that no test depends on another. */
async function open(scene: "visit" | "empty") {
  const person = await demo.server.person();
  const { room } = (await person.call("create_room_plan", { scene })).result;
  const tab = await demo.open(`rooms/${room}`);
  const { page } = tab;
  const scores = (score: number) =>
    page.getByRole("status", { name: "Score" }).getByText(String(score), { exact: true }).waitFor();
  const read = () => person.call("get_room", { room, detail: "full" });
  return {
    tab,
    page,
    scores,
    read,
    shape: (name: RegExp) => page.getByRole("group", { name: /^Plan\./ }).getByRole("button", { name }),
  };
}

test("a person's drag is never blocked, shows what it breaks, and can be mended or undone", async () => {
  const { tab, page, scores, read, shape } = await open("visit");
  await scores(90);
  const plant = await shape(/^Plant/).boundingBox();
  const door = await shape(/^Door 1/).boundingBox();
  if (!plant || !door) throw new Error("The plan is not drawn.");
  await page.mouse.move(plant.x + plant.width / 2, plant.y + plant.height / 2);
  await page.mouse.down();
  await page.mouse.move(door.x + door.width + plant.width, door.y + door.height / 2, { steps: 3 });
  await page.getByText(/Score here.*Door blocked/).waitFor();
  await page.mouse.up();
  const blocked = page.getByRole("listitem").filter({ hasText: "Door blocked" });
  await blocked.waitFor();
  const { x, y } = (await read()).result.items?.[6] ?? {};
  expect([Number(x) % 10, Number(y) % 10]).toEqual([0, 0]);
  expect(await tab.axe()).toEqual([]);

  await blocked.getByRole("button", { name: /^Put the plant/ }).click();
  await scores(90);
  await page.keyboard.press("Control+z");
  await blocked.waitFor();
});

test("the keyboard moves, turns and pins a piece, and a run of keys is one step", async () => {
  const { page, scores, read, shape } = await open("visit");
  await shape(/^Rug/).focus();
  await page.keyboard.press("Enter");
  await page.getByRole("region", { name: "Selection" }).getByText("Rug").waitFor();
  for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowDown");
  await scores(95);
  await shape(/^Rug.*200 cm from the north/).waitFor();
  await shape(/^Plant/).focus();
  await page.keyboard.press("r");
  await page.keyboard.press("p");
  await shape(/^Plant.*facing west; pinned/).waitFor();
  expect((await read()).result.items?.[6]).toMatchObject({ rotation: 90, pinned: true });
});

test("an agent's tools follow the goal, and its work and its words show on the plan", async () => {
  const { tab, page, scores, read, shape } = await open("visit");
  const fetched = () =>
    page.evaluate(
      () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("Scene")).length,
    );
  expect(await tab.tools()).not.toContain("access_check");
  await tab.call("set_profile", { profile: "accessibility", expected_version: (await read()).version ?? 0 });
  expect(await tab.tools()).toContain("access_check");
  await scores(41);

  await tab.call("say", { text: "<b>It is 90 cm</b> from here to the screen.", about: ["sofa", "tv"] });
  await page.getByRole("log").getByText("<b>It is 90 cm</b>").waitFor();
  await page.getByRole("log").getByText("200 cm, not 90 cm").waitFor();
  await tab.call("show", { highlight: ["bookshelf"] });
  expect(await shape(/^Bookshelf/).getAttribute("data-pointed")).toBe("true");

  // An agent outside the browser can direct the page too, and only now is 3D fetched.
  expect(await fetched()).toBe(0);
  const room = new URL(page.url()).pathname.split("/").at(-1);
  await (await demo.server.agent()).call("show", { room, from: "sofa", eye: 115 });
  await page.getByLabel(/^3D view from Sofa, with the eyes at 115 cm/).waitFor();
  expect(await fetched()).toBeGreaterThan(0);
});

test("a room is shaped, furnished and shared by hand, and the link needs no account", async () => {
  const { tab, page, shape } = await open("empty");
  await shape(/^Door 1/).press("Enter");
  await page.getByLabel("West to east").fill("500");
  await page.getByRole("group", { name: "Door 1" }).getByLabel("Opens").selectOption("Outward");
  expect(await tab.axe()).toEqual([]);
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await page.getByRole("button", { name: "Add furniture" }).click();
  await page.getByRole("button", { name: /^Add Double bed/ }).click();
  await shape(/^Double bed/).waitFor();
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("link", { name: "Open it in a new tab" }).getAttribute("href");

  const stranger = await demo.open("/signin", { as: null, phone: true });
  await stranger.page.goto(link ?? "");
  await stranger.page.getByRole("group", { name: /500 by 360 cm.*double bed/ }).waitFor();
  expect(await stranger.axe()).toEqual([]);
  expect(await stranger.page.context().cookies()).toEqual([]);
});

test.each(scripts)("$title plays to its end", async (script) => {
  await playScript(await demo.open("rooms"), script);
});
