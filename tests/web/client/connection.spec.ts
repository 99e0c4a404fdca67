import { expect, test } from "../../support/app.ts";
import { cellsOf, GLIDER } from "../../support/cells.ts";
import { embed, generations, tag } from "../../support/embed.ts";
import { pageWith } from "../../support/site.ts";

test("a policy that forbids the worker gives a message in place", async ({ page, site }) => {
  await page.goto(
    site.add("closed.html", pageWith(tag()), { "content-security-policy": "worker-src 'none'" }),
  );
  await expect(page.getByRole("alert")).toContainText("worker-src blob:");
});

for (const [death, kill] of Object.entries({
  crashes: (page) => page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error("crash")))),
  "is killed in silence": (page) => page.workers()[0].evaluate(() => void setTimeout(close)),
})) {
  test(`when the worker ${death}, embeds recover with their patterns`, async ({ page, site }) => {
    await embed(page, site, tag('style="height: 200px"') + tag('style="height: 200px" autoplay'));
    const first = page.locator("game-of-life").first();
    await first.evaluate((life) => life.step(9));
    const [old] = page.workers();
    await kill(page);
    await expect.poll(() => page.workers().filter((worker) => worker !== old).length).toBe(1);
    expect(await cellsOf(await first.evaluate((life) => life.step().then(() => life.save())))).toEqual(
      await cellsOf(GLIDER, 10),
    );
    const [, running] = await generations(page);
    await expect.poll(async () => (await generations(page))[1]).toBeGreaterThan(running + 2n);
  });
}
