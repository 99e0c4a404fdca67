import { expect, test } from "../../support/app.ts";
import { embed, tag } from "../../support/embed.ts";

test("a bad pattern or failed fetch shows its message in place and fires error", async ({ page, site }) => {
  const listening = 'onerror="this.title = event.error.code"';
  await embed(page, site, tag(listening, "x = 1, y = 1\no%!") + tag(`${listening} src="missing.rle"`));
  await expect(page.getByRole("alert")).toHaveText([/line 2/i, /missing\.rle \(HTTP 404\)/]);
  await expect(page.locator("game-of-life[title]")).toHaveCount(2);
});
