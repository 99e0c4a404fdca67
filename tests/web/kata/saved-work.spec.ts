import { expect, KataPage, test } from "../../support/kata-page.ts";

test("work stored by version 1 opens where it was left", async ({ page, site }) => {
  await page.addInitScript(() => {
    if (window !== top) return;
    localStorage.setItem("vivarium-kata/1/place", '"#v=1&stage=zombies&with=infinite+zombies"');
    localStorage.setItem("vivarium-kata/1/language", '"javascript"');
    localStorage.setItem(
      "vivarium-kata/1/program/javascript/infinite+zombies",
      '{"code":"// é now","date":1798761600000,"replaced":"// before"}',
    );
    localStorage.setItem("vivarium-kata/1/drawing/life+zombies", "[[[1,0,0],3]]");
  });
  const kata = new KataPage(page);
  await kata.visit(`${site.url}kata.html`);
  await expect(page.locator("#task h2")).toHaveText("Zombies");
  expect(await kata.code()).toBe("// é now");
  await kata.button("Undo").click();
  await expect.poll(kata.code).toBe("// before");
  await page.getByRole("tab", { name: "Board" }).click();
  await kata.button("My drawing").click();
  // The zombie is a diamond, in the second column.
  await expect(page.locator('.drawing [d^="M16 0m0-8"]')).toBeVisible();
});

test("each language and each set of requirements keeps its own program, which starts as a copy", async ({
  kata,
  page,
}) => {
  await kata.write("// life");
  await kata.goTo("Zombies");
  expect(await kata.code()).toBe("// life");
  await kata.write("// zombies");
  await kata.goTo("Hexagons");
  expect(await kata.code()).toBe("// zombies");
  await kata.write("// hexagons");
  await kata.goTo("3D");
  expect(await kata.code()).toBe("// zombies");
  await page.goBack();
  await expect.poll(kata.code).toBe("// hexagons");
  await page.reload();
  await expect.poll(kata.code).toBe("// hexagons");
  await page.getByRole("link", { name: "Drop this requirement: Zombies" }).click();
  await expect.poll(kata.code).toBe("// life");
  // Undo must not reach into another program.
  await kata.editor.press("ControlOrMeta+z");
  expect(await kata.code()).toBe("// life");

  await page.route("**/pyodide*", (route) => route.abort());
  await kata.button("Python").click();
  await expect.poll(kata.code).toContain("def next_generation");
  await kata.button("JavaScript").click();
  await expect.poll(kata.code).toBe("// life");
});

test("two tabs share one program, so neither writes an old copy over the other's", async ({
  kata,
  page,
  context,
}) => {
  const other = new KataPage(await context.newPage());
  await other.visit(page.url());
  await kata.write("// one");
  await expect.poll(other.code).toBe("// one");
  await other.editor.press("ControlOrMeta+End");
  await other.page.keyboard.type(", two");
  await expect.poll(kata.code).toBe("// one, two");
  await other.write("// replaced");
  await expect.poll(kata.code).toBe("// replaced");
  await kata.editor.press("ControlOrMeta+z");
  await expect.poll(other.code).toBe("// one, two");
});

test("Reset asks first, and can be undone, even after a reload or a second Reset", async ({ kata, page }) => {
  await kata.write("// mine");
  await kata.button("Reset").click();
  await kata.button("Keep my program").click();
  expect(await kata.code()).toBe("// mine");
  for (const _ of [1, 2]) {
    await kata.button("Reset").click();
    await kata.button("Reset to the starter").click();
    await expect.poll(kata.code).toContain("Your turn");
  }
  await page.reload();
  await kata.button("Undo").click();
  await expect.poll(kata.code).toBe("// mine");
});

test("where storage is blocked, the program lasts as long as the tab, and the page says so", async ({
  page,
  site,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  const kata = new KataPage(page);
  await kata.visit(`${site.url}kata.html`);
  await kata.write("// mine");
  await expect(page.getByRole("alert")).toContainText("cannot save your program");
  await kata.goTo("Zombies");
  expect(await kata.code()).toBe("// mine");
});
