import { patternUnder, ruleFile } from "../../../cases/tables.ts";
import { App, expect, test } from "../../../support/app.ts";
import { cellsOf } from "../../../support/cells.ts";
import { AFTER_TWO, expectEast, HEAD } from "../../../support/east.ts";

test("a table is written in the rule dialog, with its errors by line", async ({ app, page }) => {
  await app.open("o!");
  await app.button(/^Rule/).click();
  await app.button("Write or paste a table…").click();
  await expect(app.dialog.getByRole("status")).toContainText("Ripples");
  const area = app.dialog.getByRole("textbox");
  await area.fill(ruleFile("East", 9));
  await app.button("Go to line 8").click();
  expect(await area.evaluate((one) => one.value.slice(one.selectionStart, one.selectionEnd))).toBe(
    "1,0,0,0,a,9",
  );
  await page.keyboard.type("1,0,0,0,a,2");
  await app.button("Apply").click();
  await expectEast(app);
  await app.keys("Control+z");
  await expect(app.button(/^Rule/)).toContainText("B3/S23");
});

test("under a table: Why?, Identify, rewinding, and a link, tag and autosave that need no file", async ({
  app,
  page,
  browser,
  site,
}) => {
  await app.open(patternUnder() + ruleFile("East", 0));
  await app.keys("w");
  const [head] = await app.patches(HEAD);
  await page.mouse.move(head.x, head.y);
  await expect(page.locator(".why")).toHaveText(/Line 8.*1,0,0,0,a,0.*head/s);
  await app.menu("Identify");
  await expect(app.dialog).toHaveText(/Spaceship.*\(1, 0\)/s);

  await app.keys("Escape");
  await app.open(patternUnder() + ruleFile());
  await app.goTo("9");
  await expect(app.counter("population")).toHaveText("10");
  await expectEast(app);
  await app.button("Share").click();
  const link = await app.dialog.getByLabel("Link").first().inputValue();
  const tag = await app.dialog.getByLabel("Embed code").inputValue();
  await page.reload();
  await expect.poll(app.cells).toEqual(AFTER_TWO);

  const stranger = new App(await (await browser.newContext({ reducedMotion: "reduce" })).newPage());
  await stranger.visit(link);
  expect(await stranger.cells()).toEqual(AFTER_TWO);
  await stranger.page.route(`${site.url}tag`, (route) =>
    route.fulfill({ contentType: "text/html", body: tag }),
  );
  await stranger.page.goto(`${site.url}tag`);
  await stranger.board.evaluate((board) => board.step());
  expect(await stranger.cells()).toEqual(await cellsOf(patternUnder() + ruleFile(), 3));
  await stranger.page.context().close();
});

test("a table that is typed and not applied is still there after a reload, until discarded", async ({
  app,
  page,
}) => {
  const area = app.dialog.getByRole("textbox");
  const edit = () =>
    app
      .button(/^Rule/)
      .click()
      .then(() => app.button("Write or paste a table…").click());
  await edit();
  await app.dialog.locator("textarea").fill("@RULE Unfinished");
  await expect(app.dialog.getByRole("status")).toContainText("@TABLE");
  await app.visit(page.url());
  await edit();
  await expect(area).toHaveValue("@RULE Unfinished");
  await app.button("Discard my changes").click();
  await expect(area).toHaveValue(/Ripples/);
  await app.dialog.getByRole("button", { name: "Undo" }).click();
  await expect(area).toHaveValue("@RULE Unfinished");
});
