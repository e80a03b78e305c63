import type { Locator, Page } from "playwright-core";

const mostPresses = 200;

/** A person with no pointer, who reaches every control from wherever the focus is. */
export class Keys {
  constructor(private readonly page: Page) {}

  /** Moves the focus to a control with Tab, and with the arrows inside a menu or a row of tabs. */
  async reach(control: Locator): Promise<void> {
    for (let presses = 0; presses < mostPresses; presses++) {
      const key = await control.evaluate((target) => {
        if (target === document.activeElement) return null;
        const group = target.closest("[role=menu], [role=tablist]");
        if (!group?.contains(document.activeElement)) return "Tab";
        return group.role === "menu" ? "ArrowDown" : "ArrowRight";
      });
      if (!key) return;
      await this.page.keyboard.press(key);
    }
    throw new Error(`the keyboard does not reach ${control}`);
  }

  async press(name: string | RegExp, role: "button" | "link" | "menuitem" | "tab" = "button"): Promise<void> {
    const control = this.page.getByRole(role, { name, exact: true, disabled: false }).first();
    await this.reach(control);
    await this.page.keyboard.press("Enter");
  }

  async type(label: string, text: string): Promise<void> {
    await this.reach(this.page.getByRole("textbox", { name: label, exact: true }));
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
  }

  /** Picks an option of a list by typing its first letters. */
  async choose(label: string, start: string): Promise<void> {
    await this.reach(this.page.getByRole("combobox", { name: label, exact: true }));
    await this.page.keyboard.type(start);
  }

  async upload(label: string | RegExp, name: string, text: string): Promise<void> {
    const choosing = this.page.waitForEvent("filechooser");
    await this.press(label);
    await (await choosing).setFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
  }
}
