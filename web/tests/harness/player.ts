import type { Script } from "../../src/agent/script";
import type { Tab } from "./browser";

/**
 * Plays every step of a script through the "Watch an agent" player, on a scratch copy of the demo,
 * pressing "Do it for me" at each pause. It throws at the first step that goes wrong, and leaves
 * the tab on the scratch copy for further checks.
 */
export async function playScript({ page }: Tab, script: Script): Promise<void> {
  await page.getByRole("button", { name: "Watch an agent" }).first().click();
  await page.getByRole("button", { name: `Play: ${script.title}`, exact: true }).click();
  const player = page.getByRole("region", { name: "Agent player" });

  for (let step = 1; step <= script.steps.length; step++) {
    const atRest = page.locator(`.player[data-step="${step}"]:not([data-state="running"])`);
    const state = await atRest.getAttribute("data-state");
    if (state === "waiting") {
      await player.getByRole("button", { name: "Do it for me" }).click();
      await page.locator(`.player:not([data-step="${step}"][data-state="waiting"])`).waitFor();
    }
    await page.locator('.player:not([data-state="running"])').waitFor();
    if ((await player.getAttribute("data-state")) === "failed") {
      throw new Error(`"${script.title}" failed:\n${await player.innerText()}`);
    }
    // The player would move on by itself, after time to read.
    await page.evaluate((shown) => {
      const next = `.player[data-step="${shown}"][data-state="done"] [data-next]`;
      document.querySelector<HTMLElement>(next)?.click();
    }, step);
  }
  await page.locator('.player[data-state="finished"]').waitFor();
}
