import { expect, test } from "../../support/app.ts";
import { embed, tag } from "../../support/embed.ts";

test("it takes the wheel and keys only when focused, and pauses off screen", async ({ page, site }) => {
  const app = await embed(
    page,
    site,
    `${tag('style="height: 400px" speed="60"')}<div style="height: 4000px"></div>`,
  );
  const scrolled = () => page.evaluate(() => scrollY);
  await expect.poll(app.picture).toBe(".*/..*/***");
  await expect(app.canvas).toHaveCSS("touch-action", "pan-y");
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 50);
  await expect.poll(scrolled).toBe(50);
  await page.mouse.click(200, 200);
  await page.mouse.wheel(0, 240);
  await app.keys("Space");
  expect([await scrolled(), await app.generation()]).toEqual([50, 1n]);
  await app.keys("Enter");
  await page.evaluate(() => scrollTo(0, 2000));
  await app.settle();
  await app.settle();
  const parked = await app.generation();
  await page.waitForTimeout(300);
  await page.evaluate(() => scrollTo(0, 0));
  expect(await app.generation()).toBeLessThan(parked + 10n);
  await expect.poll(app.generation).toBeGreaterThan(parked + 20n);
});

test("the host's text styles do not reach the controls", async ({ page, site }) => {
  const style = "text-transform: uppercase; letter-spacing: 4px; text-indent: 2em";
  await embed(page, site, `${tag()}<div dir="rtl" style="${style}">${tag()}</div>`);
  await expect(page.locator(".population b")).toHaveText(["5", "5"]);
  const [plain, styled] = await Promise.all(
    (await page.locator(".counters").all()).map((one) => one.boundingBox()),
  );
  expect([styled.x, styled.width]).toEqual([plain.x, plain.width]);
});
