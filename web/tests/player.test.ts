import { expect, test } from "vitest";
import scripts from "../src/home/scripts";
import { story } from "../src/home/story";
import { playScript, startDemo } from "./harness";

const demo = startDemo({ webmcp: false });

test.each(scripts.filter((script) => script !== story))(
  "$title plays to its end, and leaves the real project alone",
  async (script) => {
    const tab = await demo.open("home");
    await playScript(tab, script);
    expect(tab.page.url()).toMatch(/\/p\/scratch-\w+\/agents$/);

    const agent = await demo.server.agent();
    const { lines } = (await agent.call("read_flight_recorder", { limit: 200 })).result;
    expect(lines.map((line) => line.action)).not.toContain("send_message_to_agent");
    await tab.page.getByRole("link", { name: "Back to my project" }).click();
    await tab.page.waitForURL("/p/riverside/home");
  },
);

test("the player keeps its place across a reload, and goes on after the viewer's own click", async () => {
  const tab = await demo.open("home");
  const { page } = tab;
  await page.getByRole("button", { name: "Watch an agent" }).click();
  await page.getByRole("button", { name: "Play: What an agent may" }).click();
  const player = page.getByRole("region", { name: "Agent player" });
  await player.getByRole("button", { name: "Pause" }).click();
  for (const step of [1, 2, 3]) {
    await page
      .locator(`.player[data-step="${step}"][data-state="done"]`)
      .getByRole("button", { name: "Next" })
      .click();
  }
  await player.getByText("Your turn").waitFor();
  await page.reload();
  await player.getByText("Your turn").waitFor();
  expect(await tab.axe()).toEqual([]);

  await page.getByRole("button", { name: "Agent", exact: true }).click();
  await page.getByLabel("Note to your agent").fill("Mind the sprinkler main.");
  await page.getByRole("button", { name: "Send note" }).click();
  await player.getByText("Your turn").waitFor({ state: "detached" });
  await page.locator('.player[data-step="5"][data-state="done"]').waitFor();
});
