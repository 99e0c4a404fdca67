import { expect, test } from "../../../support/app.ts";
import { scripted } from "../../../support/cells.ts";
import { generationsShown } from "../../../support/embed.ts";

test("the page obeys a script, keeps it through a reload, and lets its loop be turned off", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open(scripted('AUTOSTART LOOP 12 GPS 200 PASTE 2o$2o! -5 0 LABEL 0 -2 16 "Glider"'));
  await expect(page.locator("[part=label]")).toHaveText("Glider");
  expect(Math.max(...(await generationsShown(app, 13)))).toBe(12);
  await app.button("Loop as the script asks").click();
  await expect.poll(app.generation).toBeGreaterThan(40n);
  await app.stored(/Glider/);
  await page.reload();
  await expect(page.locator("[part=label]")).toHaveText("Glider");
  await expect(app.counter("population")).toHaveText("9");
});
