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

const START = "Generation 1\n........\n....*...\n...**...\n........\n\nGeneration 2\n........\n";

const [RIGHT, WRONG] = [`${START}...**...\n...**...\n........`, `${START}....*...\n...**...\n........`];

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
