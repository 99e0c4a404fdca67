import { expect, test } from "../../support/app.ts";
import { embed, savedAll, tag } from "../../support/embed.ts";

const LAYOUTS = [
  (life) => `<div style="display: flex">${life}</div>`,
  (life) => `<div style="display: flex; flex-direction: column; align-items: center">${life}</div>`,
  (life) => `<div style="display: grid; place-items: center">${life}</div>`,
  (life) => `<div style="display: flow-root"><div style="float: right">${life}</div></div>`,
  (life) => `<table><tr><td>${life}</table>`,
];

const PROSE = `<p>${"Some words beside it. ".repeat(30)}</p>`;

for (const width of [360, 1100]) {
  test(`it has a size in every layout, and stays inside ${width} px`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 700 });
    const tall = tag('style="height: 400px"');
    const { board: lives } = await embed(
      page,
      site,
      `${tag()}${tall}${LAYOUTS.map((layout) => layout(tag()) + layout(tall)).join("")}
      <div style="display: flex">${tag()}${PROSE}</div><table><tr><td>${tag()}<td>${PROSE}</table>
      <div style="display: grid; grid-template-columns: repeat(6, 1fr)">${tag('controls="none"').repeat(6)}</div>`,
    );
    await savedAll(lives);
    const boxes = () => lives.evaluateAll((all) => all.map((life) => life.getBoundingClientRect().toJSON()));
    await expect.poll(async () => (await boxes())[12].width).toBeGreaterThan(width / 4);
    const [block, given, ...others] = await boxes();

    expect([block.width, given.width, given.height]).toEqual([width - 16, width - 16, 400]);
    expect(block.height).toBeCloseTo(block.width / 1.5, 0);
    for (const box of others.slice(0, 10)) expect(box.width).toBeGreaterThan(330);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test("in a narrow column the controls leave room for the cells", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const tags = ["", 'rule="3d"', 'rule="3d" controls="full" lang="fr"'].map((attributes) => tag(attributes));
  const { board: lives } = await embed(page, site, `<div style="width: 312px">${tags.join("<br>")}</div>`);
  await expect(page.locator(".slice")).toHaveCount(2);
  for (const canvas of await lives.locator("canvas").all())
    await expect.poll(async () => (await canvas.boundingBox()).height).toBeGreaterThanOrEqual(155);
});
