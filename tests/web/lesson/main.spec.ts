import { expect, test } from "../../support/app.ts";
import { ACCENT, patches } from "../../support/pixels.ts";

test("on a 320 px phone, in French, an element's buttons and counters share one line", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() => localStorage.setItem("vivarium-language", "fr"));
  await page.goto(`${site.url}lesson.html`);
  const bar = page.locator("section game-of-life .bar").first();
  await expect(bar.locator(".population b")).toHaveText("3");
  expect((await bar.boundingBox()).height).toBeLessThan(60);
});

test("the lesson can print every board before any script has run", async ({ page, site }) => {
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(`${site.url}lesson.html`);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed")).toHaveCount(9);
  const survivors = page.locator("section", { hasText: "Survival" }).locator("figure").last();
  // The path of the live cells moves once for each.
  await expect(survivors.locator('[style*="#1e2a38"]')).toHaveAttribute("d", /^M[^M]+$/);
  await expect(survivors).toHaveText("Generation 1");
  await expect(survivors).toBeVisible();
});

test("the lesson marks its cells", async ({ page, site }) => {
  await page.goto(`${site.url}lesson.html`);
  const example = page.locator("section", { hasText: "Reproduction" }).locator("canvas");
  await example.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await patches(example, ACCENT, 20)).length).toBe(1);
});
