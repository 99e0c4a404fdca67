// Identify and the census, in the page.
import { readFileSync } from "node:fs";
import { census, soup } from "../../../../lib/census.js";
import { Universe } from "../../../../lib/index.js";
import { cellsOf, expect, GUN, test } from "../../../support/app.ts";

const cards = (app) => app.dialog.getByRole("listitem");

test("Identify gives the fate and the objects, and opens one", async ({ app }) => {
  await app.open("b2o$2o$bo!");
  await app.menu("Identify");
  await expect(app.dialog.getByRole("status")).toHaveText(/settles at generation 1103/);
  await expect(cards(app)).toHaveText([
    /8 × block/,
    /6 × glider/,
    /4 × blinker.*heat 4/s,
    /4 × beehive/,
    /boat/,
    /ship/,
    /loaf/,
  ]);
  await app.button("1 × loaf").click();
  await expect(app.counter("population")).toHaveText("7");
  await app.button("Undo").click();
  await expect(app.counter("population")).toHaveText("5");
});

test("Identify shows a gun's glider, and an oscillator's heat and periods", async ({ app }) => {
  await app.open(GUN);
  await app.menu("Identify");
  await expect(app.dialog).toHaveText(/gun of period 30.*Emitted.*1 × glider/s);
  await app.keys("Escape");
  await app.open("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
  await app.menu("Identify");
  await expect(app.dialog).toHaveText(/Oscillator of period 3.*42\.67.*period 3: 64.*period 1: 24.*pulsar/s);
});

test("Identify looks at the selection alone", async ({ app }) => {
  await app.open("2o18b3o$2o!");
  const { x, y, width, height } = await app.canvas.boundingBox();
  await app.button("Select").click();
  await app.drag({ x: x + width / 2, y: y + height * 0.3 }, { x: x + width - 90, y: y + height * 0.7 });
  await app.keys("i");
  await expect(app.dialog).toContainText("Identify the selection");
  await expect(cards(app)).toHaveText([/1 × blinker/]);
});

test("a long Identify shows progress, and can be cancelled", async ({ app }) => {
  // Some soups of this rule settle. This one keeps growing.
  const chaos = await Universe.open("", { rule: "B37/S23" });
  chaos.fill({ min: { x: 0, y: 0 }, max: { x: 199, y: 199 } }, { seed: 1 });
  await app.open(chaos.save("rle"));
  await app.menu("Identify");
  await expect(app.dialog).toHaveText(/Looking… [1-9]/);
  await app.button("Cancel").click();
  await app.open("3o!");
  await app.menu("Identify");
  await expect(app.dialog).toContainText("Oscillator of period 2");
});

test("from file://, the census counts as the package does, and opens what it finds", async ({
  app,
  page,
}) => {
  await app.visit(new URL("../../../../dist/index.html", import.meta.url).href);
  await app.menu("Search soups");
  await app.dialog.getByLabel("Seed").fill("vivarium");
  await app.dialog.getByLabel("Soups", { exact: true }).fill("200");
  await app.button("Search").click();
  await expect(app.dialog.getByRole("status")).toHaveText(/in 200 soups/, { timeout: 30_000 });
  const expected = await census({ soups: 200 });
  const rarestFirst = Object.keys(expected.objects).reverse();
  await expect(app.dialog.locator(".apgcode")).toHaveText(rarestFirst);
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save as JSON").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(expected);

  await cards(app).first().getByRole("button", { name: /^Soup/ }).click();
  await expect(app.dialog).toBeHidden();
  expect(await app.cells()).toEqual(
    await cellsOf(await soup("vivarium", expected.samples[rarestFirst[0]][0])),
  );
  await app.menu("Search soups");
  await app.button(/× beehive/).click();
  await expect(app.counter("population")).toHaveText("6");
});

test("a census goes on behind the board until stopped, and a rule it cannot search is refused", async ({
  app,
  page,
}) => {
  await app.menu("Search soups");
  await app.dialog.getByLabel("Soups", { exact: true }).fill("");
  await app.button("Search").click();
  await expect(cards(app).first()).toBeVisible({ timeout: 30_000 });
  await app.keys("Escape");
  await app.button("Stop").click();
  await expect(page.getByText("Soups searched")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(1);
  await app.open("x = 2, y = 1, rule = B2/S\n2o!");
  await app.menu("Search soups");
  await app.button("Search").click();
  await expect(app.dialog.getByRole("alert")).toContainText("explosive", { timeout: 30_000 });
  await app.button(/B3\/S23 · soups/).click();
  await expect(app.dialog.getByRole("status")).toHaveText(/objects in/);
});

test("a census outlasts a double click on Stop and a reload, and goes on to the counts of an unbroken one", async ({
  app,
  page,
}) => {
  const soupsDone = async () =>
    Number(
      /in ([\d,]+) soup/.exec(await app.dialog.locator(".heading b").innerText())[1].replaceAll(",", ""),
    );
  await app.menu("Search soups");
  await app.dialog.getByLabel("Seed").fill("long");
  await app.dialog.getByLabel("Soups", { exact: true }).fill("");
  await app.button("Search").click();
  await expect(cards(app).first()).toBeVisible({ timeout: 30_000 });
  await app.button("Stop").dblclick({ delay: 150 });
  await app.button("Continue").waitFor();
  const stoppedAt = await soupsDone();
  await app.button("Continue").click();
  await expect.poll(soupsDone, { timeout: 30_000 }).toBeGreaterThan(stoppedAt);
  await app.visit(page.url());
  await app.menu("Search soups");
  await expect(app.dialog.getByLabel("Seed")).toHaveValue("long");
  expect(await soupsDone()).toBeGreaterThan(stoppedAt);
  const soups = (await soupsDone()) + 50;
  await app.dialog.getByLabel("Soups", { exact: true }).fill(`${soups}`);
  await app.button("Continue").click();
  await expect.poll(soupsDone, { timeout: 30_000 }).toBe(soups);
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save as JSON").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(
    await census({ seed: "long", soups }),
  );
});
