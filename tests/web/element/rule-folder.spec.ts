import { bareTable, patternUnder, ruleFile } from "../../cases/tables.ts";
import { App, expect, test } from "../../support/app.ts";
import { rle } from "../../support/cells.ts";
import { AFTER_TWO } from "../../support/east.ts";
import { embed, tag } from "../../support/embed.ts";

test("a file in the rules folder wins over a built-in name", async ({ page, site }) => {
  // In Golly, this table takes one cell to two side by side.
  site.add(
    "own/Frogs.rule",
    "@RULE Frogs\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,0,0,0,1,1\n",
  );
  const [named, plain] = [rle("Frogs", "o!"), "o!"];
  const ways = [
    [tag('rules="own"', named), () => {}],
    [tag('rules="own" rule="Frogs"', plain), () => {}],
    [tag('rules="own"', plain), (life) => life.setAttribute("rule", "Frogs")],
    [tag('rules="own" rule="life"', named), (life) => life.removeAttribute("rule")],
    [tag("", named), (life) => life.setAttribute("rules", "own")],
  ];
  for (const [body, change] of ways) {
    const app = await embed(page, site, body);
    await app.settle();
    await app.board.evaluate(change);
    await app.board.evaluate((life) => life.step());
    expect(await app.cells(), body).toEqual(["0,0", "1,0"]);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  const builtIn = await embed(page, site, tag('rules="empty"', named));
  expect(await builtIn.saved()).not.toContain("@RULE");
});

test("the element finds rules in the folder that its attribute names, and nowhere else", async ({
  page,
  site,
}) => {
  const asked: string[] = [];
  const files = { "/my/rules/East.table": bareTable(), "/my/rules/Gone.rule": ruleFile("Gone", 0) };
  await page.route(/\.(rule|table|tree|colors)$/, (route) => {
    const { pathname } = new URL(route.request().url());
    asked.push(pathname);
    return route.fulfill(files[pathname] ? { body: files[pathname] } : { status: 404 });
  });
  const body = `<script src="${site.url}vivarium.js"></script><game-of-life rules="rules">${patternUnder()}</game-of-life>`;
  await page.route("**/my/page", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(new URL("/my/page", site.url).href);
  const app = new App(page);
  await app.board.evaluate((board) => board.step(2));
  expect(await app.cells()).toEqual(AFTER_TWO);
  await app.board.evaluate((board) => board.setAttribute("rule", "Gone:T20,20"));
  expect(await app.saved()).toContain("rule = Gone:T20,20");
  await app.board.evaluate((board) => board.removeAttribute("rule"));
  expect(await app.saved()).toContain("rule = East\n");

  for (const name of ["../x", "..\\x", "%2e%2e%2fx", "/x", `${site.url}x`, "Absent"]) {
    const outcome = await app.board.evaluate(
      (board, text) => board.load(text).catch(({ code }) => code),
      patternUnder(name),
    );
    expect(outcome).toMatch(/_RULE$/);
  }
  expect(asked.filter((path) => !/^\/my\/rules\/\w+\.\w+$/.test(path))).toEqual([]);
  expect(asked).toContain("/my/rules/Absent.tree");
});
