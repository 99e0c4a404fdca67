import { cellsOf, expect, GLIDER, rle, test } from "../../../support/app.ts";

test("the keys stamp a glider, set its phase and nudge it", async ({ app, page }) => {
  await expect(page.locator(".build, .coordinates")).toHaveCount(0);
  await app.open("2o$2o!");
  await app.keys("k");
  await app.dialog.getByRole("button", { name: /^Glider Spaceship.*Guy/ }).press("Enter");
  await expect(page.locator(".measures")).toContainText("3 × 3");
  await app.keys("j", ...Array(6).fill("ArrowRight"), "x");
  await expect(app.counter("population")).toHaveText("9");
  const placed = await app.cells();
  expect(placed).toEqual(["0,0", "0,1", "1,0", "1,1", "6,0", "7,1", "7,2", "8,0", "8,1"]);
  await app.keys("ArrowDown", "j");
  expect(await app.cells()).not.toEqual(placed);
  await app.keys("Control+z", "Control+z");
  expect(await app.cells()).toEqual(placed);
  // The arrows must wait for the stamp, however slow the worker is to answer.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => post.call(this, message), 100);
    };
  });
  await app.keys("y", ...Array(6).fill("ArrowUp"), "x");
  await expect(app.counter("population")).toHaveText("14");
  const [{ x, y }] = (await app.patches()).toSorted((a, b) => a.x - b.x);
  await page.mouse.click(x, y);
  await expect(page.locator(".coordinates")).toHaveText(/^x = -?\d, y = -?\d$/);
});

test("a soup comes again from its seed, and keeps a name through a reload", async ({ app, page }) => {
  const make = async () => {
    await app.menu("Random soup");
    for (const [label, value] of Object.entries({ Width: "12", Height: "5", Density: "50", Seed: "7" }))
      await app.dialog.getByLabel(label).fill(value);
    await app.keys("Enter");
    await expect(page.locator(".caption")).toHaveText("Soup 7");
    return app.saved();
  };
  const soup = await make();
  expect(soup).toMatch(/12 × 5, density 50%, seed 7.*x = 12, y = 5/s);
  await app.keys("Space");
  await app.menu("Set the generation to 0");
  await expect(app.counter("generation")).toHaveText("0");
  expect(await app.cells()).toEqual(await cellsOf(soup, 1));
  expect(await make()).toBe(soup);
  await app.menu("Name and comments");
  await app.dialog.getByLabel("Name", { exact: true }).fill("Mine");
  await app.dialog.getByLabel("Comments", { exact: true }).fill("One\nTwo");
  await app.button("Save").click();
  await app.stored(/Mine/);
  await page.reload();
  await expect(page.locator(".caption")).toHaveText("Mine");
  expect(await app.saved()).toContain("#N Mine\n#C One\n#C Two\n");
});

test("a text of several patterns offers a choice, to open or to paste", async ({ app, page }) => {
  const post = `#N Ship\n${rle("B3/S23", GLIDER)}\n\n#N Row\n${rle("B3/S23", "3o!")}`;
  await app.submit(post);
  await app.button(/^Row/).click();
  await expect.poll(app.picture).toBe("***");
  await page.evaluate((text) => navigator.clipboard.writeText(text), post);
  await app.keys("Control+v");
  await expect(app.button(/^Ship/)).toBeFocused();
  await app.keys("Enter");
  await expect(app.button("Place")).toBeVisible();
  await app.keys(...Array(4).fill("ArrowDown"), "x");
  await expect(app.counter("population")).toHaveText("8");
});

test("on a 320 px phone, the tools unfold from the selection's size", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.reload();
  await app.open("3o!");
  await app.keys("Control+a");
  await expect(app.button("Nudge down")).toBeHidden();
  await app.button(/^3 × 1 x = 0, y = 0/).click();
  for (const name of ["Nudge down", "Advance only the selection", "Paste mode: Or"]) {
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    await app.button(name).click();
  }
  await expect(app.button("Paste mode: Copy")).toBeVisible();
  expect(await app.cells()).toEqual(["1,0", "1,1", "1,2"]);
  await app.button("Done").click();
  await expect(app.button("Cut")).toBeVisible();
});
