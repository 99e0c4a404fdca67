import { App, expect, test } from "../../support/app.ts";
import { cellsOf, GLIDER } from "../../support/cells.ts";
import { embed, tag } from "../../support/embed.ts";

/** Takes the element out, waits until its board is freed, changes it, and puts it back. */
async function putBack(page, life, change = (_life) => {}) {
  const handle = await life.elementHandle();
  await handle.evaluate((life) => life.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await handle.evaluate(change);
  await handle.evaluate((life) => document.body.append(life));
}

test("the reader's edits outlast a time out of the page, which frees the board", async ({ page, site }) => {
  const { board: life } = await embed(page, site, tag('controls="full" style="height: 400px"'));
  const app = new App(page);
  await life.evaluate((life) => life.step(4));
  await app.button("Draw").click();
  await app.drag({ x: 100, y: 100 }, { x: 180, y: 100 });
  const [drawn, patches] = [await app.saved(), await app.patches()];
  expect(patches.length).toBeGreaterThan(6);
  for (let times = 0; times < 2; times++) {
    await putBack(page, life);
    expect(await app.saved()).toBe(drawn);
    await expect.poll(app.patches).toEqual(patches);
  }
  await putBack(page, life, (life) => life.setAttribute("rule", "B36/S23"));
  expect(await app.saved()).toBe(drawn.replace("B3/S23", "B36/S23"));
  await life.evaluate((life) => life.reset());
  expect(await app.cells()).toEqual(await cellsOf(GLIDER));
  await putBack(page, life, (life) => life.replaceChildren("3o!"));
  expect(await app.cells()).toEqual(await cellsOf("3o!"));
});

test("an edit on its way outlasts moves in quick succession", async ({ page, site }) => {
  const { board: life } = await embed(page, site, tag());
  const population = await life.evaluate(async (life) => {
    await life.load("2o$2o!");
    life.set({ x: 9, y: 9 }, 1);
    for (const wait of [0, 0, 1, 5, 20, 60]) {
      life.remove();
      await new Promise((resolve) => setTimeout(resolve));
      document.body.append(life);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
    return (await life.cells()).length;
  });
  expect(population).toBe(5);
});

test("removal refuses a step under way, and keeps a large board in the middle of a stroke", async ({
  page,
  site,
}) => {
  const { board: life } = await embed(
    page,
    site,
    tag('controls="full" rule="B2/S" style="height: 400px" zoom="9"', "2o$2o!"),
  );
  const app = new App(page);
  await app.settle();
  const refusal = await life.evaluate(async (life) => {
    const step = life.step(10n ** 9n).catch(({ code }) => code);
    await new Promise((resolve) => life.addEventListener("generation", resolve));
    life.remove();
    return step.finally(() => document.body.append(life));
  });
  expect(refusal).toBe("DISPOSED");
  await life.evaluate((life, row) => life.load(`${row.repeat(300)}!`), `${"ob".repeat(150)}$`);
  await app.settle();
  await app.button("Draw").click();
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(200, 100);
  const drawn = await app.saved();
  expect(await life.evaluate((life) => life.population)).not.toBe(45_000n);
  await putBack(page, life);
  expect(await app.saved()).toBe(drawn);
});
