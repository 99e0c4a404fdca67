import { App, expect, test } from "../../../support/app.ts";

for (const [fault, sabotage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "indexedDB", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
})) {
  test(`${fault} storage says so, and the page works`, async ({ page, site }) => {
    await page.addInitScript(sabotage);
    const app = new App(page);
    await app.visit(site.url);
    await expect(page.getByRole("alert")).toContainText("full or blocked");
    await expect.poll(app.generation).toBeGreaterThan(1n);
  });
}
