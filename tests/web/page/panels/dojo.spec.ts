import { readFileSync } from "node:fs";
import AxeSource from "axe-core";
import { cellsOf, expect, GLIDER, test } from "../../../support/app.ts";
import { ACCENT, patches } from "../../../support/pixels.ts";

const START = "Generation 1\n........\n....*...\n...**...\n........\n\nGeneration 2\n........\n";
const [RIGHT, WRONG] = [`${START}...**...\n...**...\n........`, `${START}....*...\n...**...\n........`];
const DEATH = [240, 80, 110];

async function checkKata(app, text) {
  const panel = app.page.getByRole("region", { name: "Check my kata" });
  if (!(await panel.isVisible())) await app.menu("Check my kata");
  await panel.locator("textarea").fill(text);
  await app.button("Check").click();
  return panel;
}

test("the kata panel shows a mistake on the board, forgets a stale verdict, and keeps its text", async ({
  app,
  page,
}) => {
  const panel = await checkKata(app, WRONG);
  await expect(panel.locator(".problem")).toContainText("Generation 2 is wrong at row 2, column 4");
  await expect(panel.locator("mark")).toHaveText(["*", "."]);
  await expect(page.getByRole("region", { name: "Why?" })).toContainText(/Reproduction\s*\(3, 1\)/);
  await expect(app.counter("population")).toHaveText("3");
  await page.evaluate(AxeSource.source);
  expect((await page.evaluate(() => axe.run(".kata"))).violations).toEqual([]);

  await panel.locator("textarea").fill(RIGHT);
  await expect(panel.getByRole("status")).toHaveText("");
  await app.button("Check").click();
  await expect(panel.locator(".note")).toContainText("Both generations are right");
  await expect(panel.locator("figure")).toHaveCount(2);

  await app.button("Close the panel").click();
  await app.keys("Control+z");
  await expect(app.counter("population")).toHaveText("36");
  await page.reload();
  await app.menu("Check my kata");
  await expect(panel.locator("textarea")).toHaveValue(RIGHT);
});

test("on a phone, the kata panel opens with its Check button in sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.menu("Check my kata");
  await expect(app.button("Check")).toBeInViewport({ ratio: 1 });
});

test("the kata panel has its own rule, takes corrections, and gives the cases", async ({ app, page }) => {
  const panel = await checkKata(app, "....\n.qq.\n.pq.\n....\n\n....\n.qq.\n.pq.\n....");
  await expect(panel.getByRole("status")).toContainText("3 kinds of cell");
  for (const token of ["q", "p"]) {
    await panel
      .locator("label", { has: page.locator("code", { hasText: token }) })
      .locator("select")
      .selectOption("1");
    await app.settle();
  }
  await expect(panel.getByRole("status")).toContainText("are right");

  await panel.getByLabel("Your program’s grid").selectOption("hex");
  await panel.getByLabel("Zombies").check();
  await checkKata(app, "....\n.**.\n....\n\n.*..\n.++.\n..*.");
  await expect(panel.getByRole("status")).toContainText("right under B2/S34H+Zombies");
  await panel.getByLabel("Layout").selectOption("leaning-right");
  await expect(panel.getByRole("status")).toContainText("is wrong");

  await panel.getByText("Test cases, and other rules").click();
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("JSON").click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain("a zombie never dies");
});

test("the overlay marks births and deaths, and goes again", async ({ app }) => {
  await app.open("3o!");
  await app.keys("a");
  await expect.poll(async () => (await patches(app.canvas, DEATH, 20)).length).toBe(2);
  expect((await patches(app.canvas, ACCENT, 20)).filter(({ width }) => width > 12)).toHaveLength(2);
  await app.button("Hide the marks").click();
  await expect.poll(async () => (await patches(app.canvas, DEATH, 20)).length).toBe(0);
});

test("projector mode has larger cells and no chrome, until Escape", async ({ app, page }) => {
  await app.open("o!");
  const side = async () => (await patches(app.canvas))[0]?.width;
  const usual = await side();
  await app.menu("Projector mode");
  await expect(app.button("Menu")).toBeHidden();
  await expect.poll(side).toBeGreaterThan(2 * usual);
  await app.keys("Space");
  await expect(page.locator(".projector .generation b")).toHaveText("1");
  await app.keys("Escape");
  await expect(app.button("Menu")).toBeVisible();
});

test("Share gives the start of the run, and the board comes back", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.keys(...Array(6).fill("Space"));
  await expect(app.counter("generation")).toHaveText("6");
  await app.button("Share").click();
  const now = await app.dialog.getByLabel("Link").inputValue();
  await app.button("Start of the run").click();
  await expect(app.dialog.getByLabel("Link")).not.toHaveValue(now);
  const link = await app.dialog.getByLabel("Link").inputValue();
  await app.keys("Escape");
  await expect(app.counter("generation")).toHaveText("6");

  await page.goto("about:blank");
  await app.visit(link);
  await expect(app.counter("generation")).toHaveText("0");
  expect(await cellsOf(await app.board.evaluate((board) => board.save("rle")))).toEqual(
    await cellsOf(GLIDER),
  );
});

test("the lesson marks its cells, and prints every board without having shown it", async ({ page, site }) => {
  await page.goto(`${site.url}lesson.html`);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed")).toHaveCount(9);
  const survivors = page.locator("section", { hasText: "Survival" }).locator("figure").last();
  await expect(survivors.locator('[fill="#1e2a38"]')).toHaveCount(1);
  await expect(survivors).toBeVisible();

  await page.emulateMedia({ media: "screen" });
  const example = page.locator("section", { hasText: "Reproduction" }).locator("canvas");
  await example.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await patches(example, ACCENT, 20)).length).toBe(1);
});

test("the coach is not in the element's script", async ({ request, site }) => {
  expect(await (await request.get(`${site.url}vivarium.js`)).text()).not.toContain("counts-itself");
  expect(await (await request.get(`${site.url}page.js`)).text()).toContain("counts-itself");
});
