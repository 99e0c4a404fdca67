import { expect, test } from "../../support/app.ts";
import { embed, generations, tag } from "../../support/embed.ts";
import { INK, patches } from "../../support/pixels.ts";

test("fifty share a worker, outlive one that explodes, and free it when removed", async ({ page, site }) => {
  test.setTimeout(300_000);
  const small = 'controls="none" autoplay style="display: inline-block; width: 100px"';
  await embed(
    page,
    site,
    tag('controls="full" autoplay rule="3d" speed="max" style="height: 240px"', "2o$2o!") +
      tag(small).repeat(49),
  );
  const bomb = page.locator("game-of-life").first();
  await expect(bomb.getByRole("alert")).toContainText(/memory/i, { timeout: 120_000 });
  const [stopped, ...others] = await generations(page);
  expect(others.every((generation) => generation > 0n)).toBe(true);
  await expect
    .poll(async () => (await generations(page)).filter((now, i) => i && now > others[i - 1]).length)
    .toBe(49);
  expect(await bomb.evaluate((life) => life.save("macrocell"))).toContain(`#G ${stopped}`);
  await bomb.getByRole("button", { name: "Fit" }).click();
  await expect.poll(async () => (await patches(bomb.locator("canvas"), INK, 60)).length).toBeGreaterThan(0);
  await bomb.getByRole("button", { name: "Step back" }).click();
  await expect.poll(() => bomb.evaluate((life) => life.generation), { timeout: 120_000 }).toBe(stopped - 1n);
  await bomb.getByRole("button", { name: "Reset" }).click();
  await expect(bomb.locator(".generation b")).toHaveText("0");
  await expect(bomb.getByRole("alert")).toHaveCount(0);
  expect(await bomb.evaluate((life) => life.step(64).then(() => life.population))).toBe(4284n);
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
});
