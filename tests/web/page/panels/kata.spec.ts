import { readFileSync } from "node:fs";
import AxeSource from "axe-core";
import { expect, test } from "../../../support/app.ts";

async function checkKata(app, text) {
  const panel = app.page.getByRole("region", { name: "Check my kata" });
  if (!(await panel.isVisible())) await app.menu("Check my kata");
  await panel.locator("textarea").fill(text);
  await app.button("Check").click();
  return panel;
}

const whyCard = (page) => page.getByRole("region", { name: "Why?" });

const START = "Generation 1\n........\n....*...\n...**...\n........\n\nGeneration 2\n........\n";

const [RIGHT, WRONG] = [`${START}...**...\n...**...\n........`, `${START}....*...\n...**...\n........`];

test("the kata panel shows a mistake on the board, forgets a stale verdict, and keeps its text", async ({
  app,
  page,
}) => {
  const panel = await checkKata(app, WRONG);
  await expect(panel.locator(".problem")).toContainText("Generation 2 is wrong at row 2, column 4");
  await expect(panel.locator("mark")).toHaveText(["*", "."]);
  await expect(whyCard(page)).toContainText(/Reproduction\s*row 2, column 4/);
  await expect(app.counter("population")).toHaveText("3");
  await page.evaluate(AxeSource.source);
  expect((await page.evaluate(() => axe.run(".kata"))).violations).toEqual([]);

  await panel.locator("textarea").fill(RIGHT);
  await expect(panel.getByRole("status")).toHaveText("");
  await expect(app.counter("population")).toHaveText("36");
  await expect(whyCard(page)).toBeHidden();
  await app.button("Check").click();
  await expect(panel.locator(".note")).toContainText("Both generations are right");
  await expect(panel.locator("figure")).toHaveCount(2);

  await page.reload();
  await app.menu("Check my kata");
  await expect(panel.locator("textarea")).toHaveValue(RIGHT);
});

test("checks share one undo step, and a new choice brings back the board, the view and the tool", async ({
  app,
  page,
}) => {
  await app.open("5o!");
  await app.button("Draw").click();
  await app.menu("Check my kata");
  await app.button("Zoom out").click();
  await app.settle();
  const view = await app.patches();
  const panel = await checkKata(app, WRONG);
  await expect(whyCard(page)).toContainText("Reproduction");
  await panel.getByLabel("Edges").selectOption("dead");
  await expect.poll(() => app.patches()).toEqual(view);
  await expect(app.button("Draw")).toHaveAttribute("aria-pressed", "true");

  for (let check = 0; check < 3; check++) {
    await app.button("Check").click();
    await app.settle();
  }
  await expect(app.counter("population")).toHaveText("3");
  await app.button("Undo").click();
  await expect(app.counter("population")).toHaveText("5");
});

test("Why? numbers the wrong cell and its neighbours as the verdict does", async ({ app, page }) => {
  await app.menu("Check my kata");
  const place = whyCard(page).locator(".heading small");
  for (const [grid, text, wrong, above] of [
    ["life", "[(5, 7), (6, 7), (5, 8)]\n[(5, 7), (6, 7), (5, 8)]", "(6, 8)", "(6, 7)"],
    ["life", ".*\n**\n\n.*\n**", "row 1, column 1", "outside your grid"],
    [
      "3d",
      "z = 0\n...\n...\n\nz = 1\n...\n..*\n\nz = 0\n...\n...\n\nz = 1\n...\n..*",
      "layer 2, row 2, column 3",
      "layer 2, row 1, column 3",
    ],
  ]) {
    await page.getByLabel("Your program’s grid").selectOption(grid);
    const panel = await checkKata(app, text);
    await expect(panel.locator(".problem")).toContainText(wrong);
    await expect(place).toHaveText(wrong);
    await app.settle();
    const [mark] = (await app.patches([0xe0, 0x31, 0x4f])).sort((a, b) => b.area - a.area);
    await page.mouse.move(mark.x, mark.y - mark.height);
    await expect(place).toHaveText(above);
  }
});

test("another rule counts only while the grid's menu says so, after a reload too", async ({ app, page }) => {
  await page.evaluate(() => sessionStorage.setItem("vivarium-kata", '{"grid":"life","counts":"B2/S"}'));
  await page.reload();
  const panel = await checkKata(app, RIGHT);
  const [grid, rule] = [panel.getByLabel("Your program’s grid"), panel.getByLabel("Your program’s rule")];
  await expect(panel.getByRole("status")).toContainText("right under B3/S23");
  await expect(rule).toBeHidden();

  await grid.selectOption("other");
  await rule.fill("B36/S23");
  await page.reload();
  await checkKata(app, RIGHT);
  await expect(rule).toHaveValue("B36/S23");
  await expect(panel.getByRole("status")).toContainText("right under B36/S23");

  await rule.fill(" ");
  await app.button("Check").click();
  await expect(panel.getByRole("status")).toContainText("Type your program’s rule");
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

  await panel.getByText("Test cases", { exact: true }).click();
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("JSON").click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain("a zombie never dies");
});

test("when several bugs fit, the panel gives a start that tells them apart", async ({ app }) => {
  const glider = ".....\n..*..\n...*.\n.***.\n.....\n";
  const panel = await checkKata(app, `${glider}\n${glider.replaceAll("*", ".")}`);
  await expect(panel.locator(".problem")).toContainText("Every cell died");
  await expect(panel.getByRole("group", { name: "A start to try" }).locator("pre")).toHaveText(
    /^([.*]{12}\s+){9}$/,
  );
});
