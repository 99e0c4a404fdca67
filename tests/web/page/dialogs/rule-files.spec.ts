import { mkdirSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { bareTable, patternUnder, ruleFile } from "../../../cases/tables.ts";
import { App, cellsOf, expect, GLIDER, rle, test } from "../../../support/app.ts";

const HEAD = [200, 0, 200];
const AFTER_TWO = ["0,0:2", "1,0:2", "2,0"];

/** Drops files or folders from the disk, as a file manager does. */
async function drop(app: App, files: Record<string, string | Uint8Array>, only?: string) {
  const { outputPath } = test.info();
  const path = (name: string) => outputPath.call(test.info(), name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path(name.replace(/\/?[^/]*$/, "") || "."), { recursive: true });
    writeFileSync(path(name), content);
  }
  const session = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: (only ? [only] : Object.keys(files)).map(path), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await session.send("Input.dispatchDragEvent", { type, x: 500, y: 300, data });
}

async function expectEast(app: App) {
  await expect(app.button(/^Rule/)).toContainText("East");
  await expect(app.dialog).toBeHidden();
  await app.goTo("2");
  await expect.poll(app.cells).toEqual(AFTER_TWO);
}

test("a missing rule is asked for by name, the pattern waits, and the rule is remembered", async ({
  app,
  page,
}) => {
  test.slow();
  await drop(app, { "a.rle": patternUnder() });
  await expect(app.dialog).toContainText("needs the rule “East”");
  await drop(app, { "Other.rule": ruleFile("Other") });
  await expect(app.dialog.getByRole("alert")).toContainText("“East” is not in that");
  await drop(app, { "East.rule": ruleFile("East", 9) });
  await expect(app.dialog.getByRole("alert")).toContainText("Line 8");
  await drop(app, { "East (1).rule": ruleFile() });
  await expectEast(app);
  await expect.poll(async () => (await app.patches(HEAD)).length).toBe(1);

  await app.open(GLIDER);
  await page.reload();
  await app.open(patternUnder());
  await expectEast(app);
  await app.open(GLIDER);
  await app.button(/^Rule/).click();
  await app.button("Forget East").click();
  await expect(app.button("East")).toBeHidden();
  await app.keys("Escape");
  await app.submit(patternUnder());
  await expect(app.dialog).toContainText("needs the rule “East”");
  await app.dialog.locator("textarea").fill(bareTable());
  await app.button("Open").click();
  await expectEast(app);
});

test("a rule comes alone, with its pattern, in a folder or in a zip", async ({ app, page }) => {
  await drop(app, { "Alone.rule": ruleFile("Alone") });
  await app.button("Use it").click();
  await expect(app.button(/^Rule/)).toContainText("Alone");
  await expect(app.button("Zombies")).toBeDisabled();

  const files = { "a.rle": patternUnder(), "b.rle": GLIDER, "East.rule": ruleFile() };
  await drop(app, {
    "two.zip": zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
    ),
  });
  await app.button(/^a\.rle/).click();
  await expectEast(app);

  await drop(app, {
    "b.rle": patternUnder("Pair"),
    "Pair.table": bareTable(),
    "Pair.colors": "color = 1 200 0 200",
  });
  await expect(app.button(/^Rule/)).toContainText("Pair");
  await expect.poll(async () => (await app.patches(HEAD)).length).toBe(1);

  await drop(app, { "rules/One.rule": ruleFile("One"), "rules/deep/Two.rule": ruleFile("Two") }, "rules");
  await expect(page.getByText("2 rules are remembered")).toBeVisible();
  await app.open(patternUnder("Two"));
  await expect(app.button(/^Rule/)).toContainText("Two");
});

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

test("the pen reaches any of 256 states, and the graph names the commonest", async ({ app, page }) => {
  const names = "@NAMES\n200 rare\n";
  await app.open(
    `${rle("Many", "3yO2B!")}\n@RULE Many\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\n${names}`,
  );
  await app.menu("Population graph");
  await expect(page.locator(".graph-key")).toHaveText(/all\s*state 255\s*state 2$/);
  await app.keys("d");
  await app.button("state 199").click();
  await app.button("state 199").press("ArrowRight");
  await expect(page.locator(".state-list summary")).toHaveText("200 · rare");
  await page.mouse.click(600, 520);
  await expect.poll(async () => (await app.cells()).filter((cell) => cell.endsWith(":200")).length).toBe(1);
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

test("edges too small for the pattern remove nothing until that is asked for, and then the dialog says so", async ({
  app,
}) => {
  await app.open(rle("B3/S23:T40,40", "2o28b2o$2o28b2o!"));
  await app.button(/^Rule/).click();
  const rule = app.dialog.getByLabel("A rule or its name");
  const type = (label: string, side: string) =>
    app.dialog
      .getByLabel(label)
      .fill(side)
      .then(() => app.keys("Tab"));
  await type("Width", "10");
  await type("Height", "12");
  await expect(app.dialog.getByRole("alert")).toContainText("32 × 2");
  await type("Width", "100");
  await expect(rule).toHaveValue("B3/S23:T100,12");
  await expect(app.counter("population")).toHaveText("8");
  await type("Width", "10");
  await app.button("Remove the cells outside").click();
  await expect(rule).toHaveValue("B3/S23:T10,12");
  await app.dialog.getByRole("note").getByRole("button", { name: "Undo" }).click();
  await expect(rule).toHaveValue("B3/S23:T100,12");
  await expect(app.counter("population")).toHaveText("8");
});

test("the rule dialog offers every way of joining the edges", async ({ app }) => {
  await app.open(rle("B3/S23:T20,16", GLIDER));
  await app.button(/^Rule/).click();
  const rule = app.dialog.getByLabel("A rule or its name");
  await app.dialog.getByLabel("Shift y").fill("3");
  await app.keys("Tab");
  await expect(rule).toHaveValue("B3/S23:T20,16+3");
  for (const [index, edges] of ["T20,16", "K20*,16", "K20,16*", "C20,16", "S20"].entries()) {
    await app.dialog.getByRole("combobox").selectOption({ index });
    await expect(rule).toHaveValue(`B3/S23:${edges}`);
  }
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
