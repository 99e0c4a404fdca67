import { expect, KataPage, test } from "../../support/kata-page.ts";
import { RIGHT } from "./programs.ts";

async function linksOf(kata) {
  await kata.button("Share").click();
  const fields = kata.page.getByRole("dialog").getByRole("textbox");
  await expect(fields).toHaveCount(2);
  const links = await fields.evaluateAll((all) => all.map(({ value }) => value));
  await kata.page.keyboard.press("Escape");
  return links;
}

test("a link's code waits for Run, and becomes the program of a visitor who has none", async ({
  kata,
  browser,
}) => {
  await kata.goTo("Reproduction");
  await kata.write(RIGHT);
  const [toStage, withCode] = await linksOf(kata);
  const visitor = new KataPage(await browser.newPage({ viewport: { width: 1366, height: 700 } }));
  await visitor.visit(toStage);
  await expect(visitor.page.locator("#task h2")).toHaveText("Reproduction");
  expect(await visitor.code()).toContain("Your turn");
  await visitor.visit(withCode);
  await expect.poll(visitor.code).toBe(RIGHT);
  await expect(visitor.tally).toHaveText("17 tests to pass");
  await visitor.run();
  await expect(visitor.tally).toHaveText("17 of 17 tests pass");
  await visitor.visit(withCode.replace(/#.*/, ""));
  await expect.poll(visitor.code).toBe(RIGHT);
  await visitor.page.close();
});

test("a link's code never replaces the visitor's own, unless they ask, and then that can be undone", async ({
  kata,
  page,
}) => {
  await kata.write("// theirs");
  const [, withCode] = await linksOf(kata);
  await kata.write("// mine");
  await kata.visit(withCode);
  await expect.poll(kata.code).toBe("// theirs");
  await kata.write("// theirs, changed");
  await kata.goTo("Survival");
  await page.reload();
  await expect.poll(kata.code).toBe("// theirs, changed");
  await kata.button("Back to mine").click();
  await expect.poll(kata.code).toBe("// mine");
  await page.goBack();
  await kata.button("Use it in place of mine").click();
  await expect.poll(kata.code).toBe("// theirs, changed");
  await kata.button("Undo").click();
  await expect.poll(kata.code).toBe("// mine");

  await kata.visit(withCode.slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("This link is damaged");
  expect(await kata.code()).toBe("// mine");
});

test("a link to a stage sets the language for good, but not for somebody who has work in the other", async ({
  kata,
  page,
  site,
}) => {
  await page.route("**/pyodide*", (route) => route.abort());
  const linkFor = (language) => `${site.url}kata.html#v=1&stage=survival&language=${language}`;
  await kata.visit(linkFor("python"));
  await expect.poll(kata.code).toContain("def next_generation");
  await page.reload();
  await expect.poll(kata.code).toContain("def next_generation");
  await kata.write("# mine");
  await kata.visit(linkFor("javascript"));
  await page.reload();
  await expect.poll(kata.code).toBe("# mine");
});
