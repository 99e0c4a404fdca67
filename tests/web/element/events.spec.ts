import { expect, test } from "../../support/app.ts";
import { embed } from "../../support/embed.ts";

test("each load fires one generation event", async ({ page, site }) => {
  await embed(page, site, "");
  const populations = await page.evaluate(async () => {
    const life = document.createElement("game-of-life");
    const heard = [];
    life.addEventListener("generation", ({ detail }) => heard.push(detail.population));
    life.textContent = "o!";
    document.body.append(life);
    for (const source of ["2o!", "#CXRLE Pos=0,0 Gen=5\nx = 3, y = 1\n3o!", "4o!"]) await life.load(source);
    return heard;
  });
  expect(populations).toEqual([1n, 2n, 3n, 4n]);
});
