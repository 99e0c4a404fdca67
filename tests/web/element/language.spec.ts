import { expect, test } from "../../support/app.ts";
import { embed, tag } from "../../support/embed.ts";

test("it follows an ancestor's language, through shadow roots and moves", async ({ page, site }) => {
  const { board: life } = await embed(
    page,
    site,
    `${tag()}<div id="shadow"></div><div id="english" lang="en"></div>`,
  );
  const label = page.locator(".generation small");
  await life.evaluate((life) =>
    document.querySelector("#shadow").attachShadow({ mode: "open" }).append(life),
  );
  await page.evaluate(() => document.documentElement.setAttribute("lang", "fr"));
  await expect(label).toHaveText("Génération");
  await life.evaluate((life) => document.querySelector("#english").append(life));
  await expect(label).toHaveText("Generation");
});
