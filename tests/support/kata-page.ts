/** Drives the kata page as a learner would. */
import type { Page } from "@playwright/test";
import { writeLink } from "../../web/kata/link.ts";
import { test as base, expect } from "./app.ts";

export { expect };

export class KataPage {
  constructor(readonly page: Page) {}

  get editor() {
    return this.page.getByRole("textbox", { name: /^(Your program|Votre programme)$/ });
  }

  get tally() {
    return this.page.locator("#tests").getByRole("status");
  }

  /** The test that is shown in full. */
  get card() {
    return this.page.locator("#tests .test");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async visit(url: string) {
    await this.page.goto(url);
    await expect(this.page.getByRole("navigation")).toBeVisible();
  }

  async goTo(stage: string) {
    await this.page.getByRole("navigation").getByTitle(stage, { exact: true }).click();
    await expect(this.page.locator("#task h2")).toHaveText(stage);
  }

  /** Follows a link to one of the twelve combinations, which must be new to this visit. */
  async require({ grid, zombies, colours, edges }) {
    const chosen = {
      infinite: edges === "infinite",
      zombies,
      colours,
      hexagons: grid === "hex",
      "3d": grid === "3d",
    };
    const requirements = Object.keys(chosen).filter((name) => chosen[name]);
    await this.page.evaluate((hash) => location.assign(hash), writeLink({ stage: "patterns", requirements }));
    await expect(this.page.locator("nav .on")).toHaveCount(requirements.length);
    await expect(this.page.locator("#task h2")).toHaveText("Patterns");
    if (requirements.length > 0) await expect(this.tally).toHaveText(/tests to pass/);
  }

  /** Replaces the program, as pasting would. */
  async write(code: string) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }

  code = async () => (await this.editor.locator(".cm-line").allTextContents()).join("\n");

  /** The learner's board and the true one, as text grids. */
  boards = () =>
    this.page.locator("#board [role=img]").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

  /** Runs the tests, and waits for their results. */
  async run(code?: string) {
    if (code !== undefined) await this.write(code);
    await this.page.keyboard.press("ControlOrMeta+Enter");
    await expect(this.page.locator(".results")).toHaveAttribute("aria-busy", "false", { timeout: 40_000 });
  }
}

export const test = base.extend<{ kata: KataPage }>({
  viewport: { width: 1366, height: 700 },
  kata: async ({ page, site }, use) => {
    const kata = new KataPage(page);
    await kata.visit(`${site.url}kata.html`);
    await use(kata);
  },
});
