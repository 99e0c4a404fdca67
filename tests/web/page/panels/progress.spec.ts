import { Universe } from "../../../../wasm/api/index.ts";
import { expect, test } from "../../../support/app.ts";
import { CHAOS, rle } from "../../../support/cells.ts";

test("Cancel ends a long journey on a whole generation", async ({ app, page }) => {
  const seed = rle("B3/S23+Zombies", ".2A$2A$.A!");
  await app.open(seed);
  await app.goTo("1,000,000");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(app.generation).toBeGreaterThan(0n);
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  const expected = await Universe.open(seed);
  expected.advance(await app.generation());
  expect(await app.board.evaluate((board) => board.population)).toBe(expected.population);
});

test("Esc cancels a jump", async ({ app, page }) => {
  await app.open(CHAOS);
  await app.goTo("1e9");
  await expect(app.button("Cancel")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.button("Cancel")).toBeHidden();
  await expect(app.button("Play")).toBeVisible();
});
