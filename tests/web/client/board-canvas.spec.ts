import { expect, test } from "../../support/app.ts";
import { GLIDER } from "../../support/cells.ts";

test("dark follows the system", async ({ app, page }) => {
  await app.open(GLIDER);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await app.patches([233, 238, 244])).length).toBe(5);
});
