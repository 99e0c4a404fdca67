import axe from "axe-core";
import { expect, KataPage, test } from "../../support/kata-page.ts";
import { DIST } from "../../support/site.ts";
import { COUNTS, PROGRAMS } from "../../wasm/kata/mutants/programs.ts";
import { javascript, RIGHT } from "./programs.ts";

test("the starter fails the first test, and each rule that is written turns its own stage green", async ({
  kata,
  page,
}) => {
  const doneStages = page.locator("nav .done");
  await kata.button("Run the tests").click();
  await expect(kata.tally).toHaveText("2 of 17 tests pass");
  await expect(kata.card).toContainText("wrong at [2][2]: the cell should be dead (0), not alive (1)");
  await expect(kata.card.locator("figcaption")).toHaveText(["Start", "Expected", "Got"]);
  await kata.card.getByText("Why?").click();
  await expect(kata.card.getByText("0 live neighbours: too few to survive.")).toBeVisible();

  for (const [rules, done, next] of [
    ["return 0;", 1, "survival"],
    ["return cell && n >= 2;", 2, "overpopulation"],
    ["return cell && n >= 2 && n <= 3;", 3, "reproduction"],
  ]) {
    await kata.run(javascript(rules));
    await expect(doneStages).toHaveCount(done);
    await expect(kata.card.locator("h3")).toContainText(next);
    // A rule that is yet to be written is no bug.
    await expect(kata.card.locator(".note")).toHaveCount(0);
    await page.getByRole("link", { name: /^Next: / }).click();
    await expect(page.locator("#task h2")).toHaveText(new RegExp(next, "i"));
  }
  await kata.run(javascript("return n >= 2 + !cell && (n <= 3 || !cell);"));
  await expect(kata.card).toContainText("cells are also born with 4, 5, 6, 7");

  await kata.write(RIGHT);
  await expect(page.getByText("Your program has changed since.")).toBeVisible();
  await kata.run();
  await expect(kata.tally).toHaveText("17 of 17 tests pass");
  await expect(doneStages).toHaveCount(7);
  await expect(page.getByRole("link", { name: "Next: Infinite grid" })).toBeVisible();
});

for (const [language, file] of [
  ["JavaScript", "life.js"],
  ["Python", "life.py"],
]) {
  test(`a right program in ${language} passes each of the twelve combinations`, async ({ kata }) => {
    test.slow();
    await kata.button(language).click();
    // Between them, the two languages try each combination with edges and without.
    const programs = PROGRAMS.filter(({ kata: { grid, birth, zombies, edges }, file: name }) => {
      const wanted = zombies === (file === "life.py") ? "infinite" : "dead";
      return name === file && birth === COUNTS[grid][0].birth && edges === wanted;
    });
    expect(programs).toHaveLength(12);
    for (const { kata: facts, source } of programs) {
      await kata.require(facts);
      await kata.run(source);
      await expect(kata.tally, facts.rule).toHaveText(/^(\d\d) of \1 tests pass$/);
    }
  });
}

test("hints come one at a time, and the example shows what happens next", async ({ kata, page }) => {
  const hints = page.locator(".hints li");
  await expect(hints).toHaveCount(0);
  await kata.button("Give me a hint").click();
  await expect(hints).toHaveCount(1);
  await kata.button("Another hint").click();
  await kata.button("Another hint").click();
  await expect(hints).toHaveCount(3);
  await expect(kata.button("Another hint")).toHaveCount(0);

  const population = () => page.locator("game-of-life").evaluate((board) => board.population);
  await expect.poll(population).toBe(1n);
  await kata.button("Show the next generation").click();
  await expect.poll(population).toBe(0n);
  await kata.goTo("Survival");
  await expect(hints).toHaveCount(0);
  await expect.poll(population).toBe(3n);
});

test("an error is marked on its line until the code changes, and prints are shown as text", async ({
  kata,
  page,
}) => {
  await kata.run(
    `function nextGeneration(board) {\n  console.log("<b>rows</b>", board.length, new Set([1]));\n  return bord;\n}`,
  );
  await expect(kata.card).toContainText(/line 3 of life\.js:.*bord is not defined.*Check its spelling/s);
  await expect(kata.card.locator("pre")).toHaveText("<b>rows</b> 5 [1]\n");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("return bord;");
  await kata.button("Go to line 3").click();
  await expect(kata.editor).toBeFocused();
  await page.keyboard.type("//");
  expect(await kata.code()).toContain("  //return bord;");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
});

test("Enter and Tab indent, and Escape then Tab leaves the editor", async ({ kata, page }) => {
  // The starter's empty line is inside its loops.
  await kata.editor.locator(".cm-line").nth(8).click();
  await page.keyboard.type("here");
  expect(await kata.code()).toContain("?\n      here\n      row.push");
  await kata.write("if (a) {");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.type("b");
  expect(await kata.code()).toBe("if (a) {\n    b");
  await expect(page.getByText("Esc then Tab leaves the editor.")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(kata.button("Run the tests")).toBeFocused();
});

test("on a phone, in French, the parts are tabs and nothing is wider than the screen", async ({
  kata,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await kata.button("Français").click();
  await expect(kata.editor).toBeHidden();
  await page.getByRole("tab", { name: "Code" }).click();
  expect(await kata.code()).toContain("function nextGeneration(grille)");
  await kata.button("Lancer les tests").click();
  await expect(kata.tally).toHaveText(/^Tests réussis\s: 2 sur 17$/);
  for (const name of ["Énoncé", "Code", "Tests", "Grille"]) {
    await page.getByRole("tab", { name }).click();
    const overflow = (pane) => pane.scrollWidth - Math.min(pane.clientWidth, innerWidth);
    expect(await page.getByRole("tabpanel").evaluate(overflow), name).toBe(0);
  }
});

test("opened from disk, JavaScript works and Python says how to serve the folder", async ({ page }) => {
  const kata = new KataPage(page);
  await kata.visit(`${DIST}kata.html`);
  await kata.button("Python").click();
  await expect(page.getByRole("alert")).toContainText("python3 -m http.server");
  await kata.button("JavaScript").click();
  await kata.run(RIGHT);
  await expect(kata.tally).toHaveText("17 of 17 tests pass");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the main page and the lesson lead here, and fetch nothing of it before", async ({
  app,
  page,
  site,
}) => {
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await fetched()).not.toMatch(/kata|pyodide/);
  await app.button("Menu").click();
  await page.getByRole("link", { name: "Do the kata" }).click();
  await expect(new KataPage(page).editor).toBeVisible();
  expect(await fetched()).not.toMatch(/pyodide|python/);
  await page.goto(`${site.url}lesson.html`);
  await page.getByRole("link", { name: "Write the kata yourself" }).click();
  await expect(new KataPage(page).editor).toBeVisible();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in ${colorScheme}`, async ({ kata, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(axe.source);
    const violations = async () =>
      (await page.evaluate(() => window.axe.run())).violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`,
      );
    await kata.button("Give me a hint").click();
    await kata.run(javascript('console.log("text", 1); return 0; // comment'));
    expect(await violations()).toEqual([]);
    await page.getByRole("tab", { name: "Board" }).click();
    await kata.goTo("Zombies");
    await kata.button("My drawing").click();
    await kata.button("Run a dojo").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await violations()).toEqual([]);
    await kata.button("Start the timer").click();
    expect(await violations()).toEqual([]);
  });
}

test("a wrong colour is told by its state's number, and 3D is offered after hexagons", async ({
  kata,
  page,
}) => {
  const { kata: facts, source } = PROGRAMS.find(
    ({ kata, file }) => kata.rule === "hex+colours" && file === "life.js",
  );
  await kata.require(facts);
  await kata.run(source.replace(" + colourOf(parents)", ""));
  await expect(kata.card).toContainText("the cell should be in state 2, not in state 1.");
  await kata.run(source);
  await expect(page.locator(".success").getByRole("link")).toHaveText(["Infinite grid", "Zombies", "3D"]);
});
