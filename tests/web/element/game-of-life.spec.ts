import { expect, test } from "../../support/app.ts";
import { embed, tag } from "../../support/embed.ts";

test("step() refuses a number that is not exact, and takes it as a bigint", async ({ page, site }) => {
  const app = await embed(page, site, tag());
  const refusal = (n) => app.board.evaluate((life, n) => life.step(n).catch((error) => error.message), n);
  expect(await refusal(1e30)).toContain("bigint");
  expect(await refusal("3")).toContain('not "3"');
  await app.board.evaluate((life) => life.step(10n ** 30n));
  expect(await app.generation()).toBe(10n ** 30n);
});
