import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "../../support/app.ts";
import { embed, tag } from "../../support/embed.ts";
import { DIST, pageWith } from "../../support/site.ts";

test("a slow src says so, and pause() does not wait for it", async ({ page, site }) => {
  const requested = new Promise((resolve) => page.route("**/slow.rle", resolve));
  const { board: life } = await embed(page, site, tag('src="slow.rle" autoplay speed="max"'));
  await life.evaluate((life) => life.pause());
  await expect(page.getByRole("note")).toContainText("Loading");
  await (await requested).fulfill({ body: "3o!" });
  await expect(page.locator(".population b")).toHaveText("3");
  await expect(page.getByRole("note")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  expect(await life.evaluate((life) => life.generation)).toBe(0n);
});

test("a src on disk is explained", async ({ page }, info) => {
  writeFileSync(
    info.outputPath("host.html"),
    pageWith(tag('src="a.rle"'), new URL("vivarium.js", DIST).href),
  );
  await page.goto(pathToFileURL(info.outputPath("host.html")).href);
  await expect(page.getByRole("alert")).toContainText("opened from disk");
});
