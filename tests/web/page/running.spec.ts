import { parseCount } from "../../../wasm/api/count.ts";
import { Universe } from "../../../wasm/api/index.ts";
import { App, cellsOf, expect, GLIDER, GUN, rle, test } from "../../support/app.ts";

test("the page opens alive", async ({ page, site }) => {
  const app = new App(page);
  await app.visit(site.url);
  await expect.poll(app.generation).toBeGreaterThan(3n);
});

test("all twelve combinations open on something that is still changing after 24 generations", async ({
  app,
}) => {
  for (const [grid, rule] of [
    ["Hexagonal", "B2/S34H"],
    ["3D", "3D4/4"],
    ["Square", "B3/S23"],
  ]) {
    await app.button(grid).click();
    for (const [toggle, suffix] of [
      ["Zombies", "+Zombies"],
      ["Colours", "+Zombies+Colours"],
      ["Zombies", "+Colours"],
      ["Colours", ""],
    ]) {
      await app.settle();
      await app.button(toggle).click();
      await expect.poll(async () => /rule ?= ?(\S+)/.exec(await app.saved())[1]).toBe(rule + suffix);
      const saved = await app.saved();
      expect(await cellsOf(saved, 25)).not.toEqual(await cellsOf(saved, 24));
    }
  }
});

test("keys run, step, rewind, reset and change speed", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.keys("Space", "Space", "Space", "b");
  expect(await app.cells()).toEqual(await cellsOf(GLIDER, 2));
  await app.keys("+", "+", "+", "-");
  await expect(page.locator(".speed")).toHaveText("32/s");
  await app.keys("Enter");
  await expect.poll(app.generation).toBeGreaterThan(10n);
  await app.keys("Enter");
  expect(await app.cells()).toEqual(await cellsOf(GLIDER, Number(await app.generation())));
  await app.keys("r");
  expect(await app.cells()).toEqual(await cellsOf(GLIDER));
  await expect(app.counter("generation")).toHaveText("0");
});

test("speeds keep doubling, and the camera can follow", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.button("Follow the pattern").click();
  await app.keys(...Array(70).fill("+"), "Enter");
  await expect.poll(app.generation).toBeGreaterThan(2n ** 70n);
  expect(await app.patches()).toHaveLength(5);
  await page.getByRole("slider", { name: "Speed" }).fill("17");
  await expect(page.locator(".speed")).toHaveText("Max");
});

test("the gun has its known population at generation 10^30", async ({ app, page }) => {
  await app.open(GUN);
  await app.goTo("1e30");
  await expect(page.locator(".population")).toHaveAttribute(
    "title",
    "166,666,666,666,666,666,666,666,666,713",
  );
  await app.keys("f");
  expect((await app.patches([30, 42, 56], 180)).length).toBeGreaterThan(0);
});

test("a glider 10^30 generations away is found, sharp, edited and stepped back", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.goTo("10^30");
  await expect(app.counter("generation")).toHaveText("1×10³⁰");
  await app.keys("f", "d");
  expect(await app.picture()).toBe(".*/..*/***");
  const [tip] = await app.patches();
  await page.mouse.click(tip.x, tip.y);
  await expect.poll(app.picture).toBe("..*/***");
  const far = 10n ** 30n / 4n;
  expect(await app.cells()).toContain(`${far + 2n},${far + 1n}`);
  await app.keys("b");
  expect([await app.generation(), (await app.cells()).length]).toEqual([10n ** 30n - 1n, 5]);
});

test("zooming out has no limit short of the engine's", async ({ app }) => {
  await app.open(GLIDER);
  await app.canvas.evaluate(() => {
    for (let i = 0; i < 1100; i++)
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "[", bubbles: true }));
  });
  await app.settle();
  expect(await app.patches([30, 42, 56], 180)).toMatchObject([{ width: 2, height: 2 }]);
  await app.keys("f");
  expect(await app.picture()).toBe(".*/..*/***");
});

test("Cancel ends a long journey on a whole generation", async ({ app, page }) => {
  const seed = rle("B3/S23+Zombies", ".2A$2A$.A!");
  await app.open(seed);
  await app.goTo("1,000,000");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(app.generation).toBeGreaterThan(0n);
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  const expected = await Universe.open(seed);
  expected.advance(await app.generation());
  expect(await app.board.evaluate((board) => board.population)).toBe(expected.population);
});

test("generations are read exactly, or refused", () => {
  const texts = ["1,000,000", "1 000 000", "1\u202f000", "1e30", "2.5E9", "2^100", " 7 "];
  expect(texts.map(parseCount)).toEqual([
    10n ** 6n,
    10n ** 6n,
    1000n,
    10n ** 30n,
    2_500_000_000n,
    2n ** 100n,
    7n,
  ]);
  for (const text of ["", "-1", "1.5", "1,00", "1.55e1", "ten"])
    expect(() => parseCount(text)).toThrow(/whole number/);
  for (const text of ["1e302", "9^99999999999", "2^1001"]) expect(() => parseCount(text)).toThrow(/up to/);
});

test("the timeline is exact across an edit, corpses included", async ({ app, page }) => {
  const seed = rle("B3/S23+Zombies", ".2A$2A$.A!");
  await app.open(seed);
  await app.goTo("20");
  await app.keys("d", "Shift+ArrowLeft", "x");
  const edited = await app.saved();
  await app.goTo("40");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await expect(timeline).toHaveAttribute("max", "40");
  for (const [generation, source, steps] of [
    [7, seed, 7],
    [33, edited, 13],
    [19, seed, 19],
    [20, edited, 0],
  ] as const) {
    await timeline.fill(String(generation));
    await expect(app.counter("generation")).toHaveText(String(generation));
    expect(await app.cells()).toEqual(await cellsOf(source, steps));
  }
  await app.keys("b", "Space");
  expect(await app.cells()).toEqual(await cellsOf(seed, 20));
  await app.keys("Control+z");
  expect(await app.cells()).toEqual(await cellsOf(edited));
});

test("loading or clearing while running shows only the new board", async ({ app }) => {
  await app.keys("+", "+", "+", "+", "Enter");
  await app.open("2o$2o!");
  expect(await app.picture()).toBe("**/**");
  await app.button("Clear").click();
  await expect(app.counter("population")).toHaveText("0");
  // The old picture is kept until the view has been refitted, a frame after the counter changes.
  await app.settle();
  expect(await app.picture()).toBe("");
  await app.button("Random fill").click();
  await expect.poll(async () => (await app.patches()).length).toBeGreaterThan(50);
});

test("the page remarks on a run that dies or repeats", async ({ app, page }) => {
  await app.open("2o!");
  await app.keys("Space");
  await expect(page.getByText("Everything has died out.")).toBeVisible();
  await app.open("3o!");
  await app.keys("Enter");
  await expect(page.getByText("It now repeats: oscillator of period 2.")).toBeVisible();
});

test("the timeline's arrows move on a long run", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.goTo("+1500");
  await page.getByRole("slider", { name: "Timeline" }).focus();
  await app.keys("Home");
  for (let i = 0; i < 4; i++) await app.keys("ArrowRight");
  expect(await app.generation()).toBe(6n);
  await app.keys("ArrowLeft");
  expect(await app.generation()).toBe(5n);
});

test("cells out of view can be found, by the pointer to them or by their place", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.goTo("1×10³⁰");
  await app.button(/out of view/).click();
  await expect.poll(app.picture).toBe(".*/..*/***");
  await app.keys("l");
  await app.dialog.getByLabel("x").fill("-5");
  await app.button("Go").click();
  await expect(app.board.getByRole("status")).toHaveText(/^-5, 25\d+: dead cell/);
  await app.menu("Go to a place");
  await app.button("Top").click();
  await expect(app.board.getByRole("status")).toHaveText(/live cell/);
  await expect(page.getByText(/out of view/)).toBeHidden();
});

test("far out, lone cells are drawn at full strength", async ({ app }) => {
  await app.open("o5000000bo3000000$o!");
  expect(await app.patches()).toHaveLength(3);
});

/** It grows without any order, so no algorithm gets far with it. */
const CHAOS = "x = 0, y = 0, rule = B2/S\n2o$2bo$obo!";

test("Esc cancels a jump", async ({ app, page }) => {
  await app.open(CHAOS);
  await app.goTo("1e9");
  await expect(app.button("Cancel")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.button("Cancel")).toBeHidden();
  await expect(app.button("Play")).toBeVisible();
});

test("a speed that is out of reach is shown as the speed reached", async ({ app, page }) => {
  await app.open(CHAOS);
  await app.keys(..."+".repeat(20));
  const speed = page.locator(".speed > span");
  await expect(speed).toHaveText("8.38×10⁶/s");
  await page.keyboard.press("Enter");
  await expect(speed).toHaveText(/^[\d,.]+\/sof 8.38×10⁶\/s$/);
  await page.keyboard.press("Enter");
  await expect(speed).toHaveText("8.38×10⁶/s");
});
