import { expect, test } from "../../../support/app.ts";
import { GLIDER, rle } from "../../../support/cells.ts";
import { ACCENT } from "../../../support/pixels.ts";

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

test("wrapping around draws the boundary and brings a glider home", async ({ app }) => {
  await app.open(GLIDER);
  const start = await app.cells();
  expect(await app.patches(ACCENT)).toHaveLength(0);
  await app.button(/^Rule/).click();
  await app.button("Wrap around").click();
  await app.dialog.getByLabel("Width").fill("16");
  await app.keys("Tab");
  await app.dialog.getByLabel("Height").fill("16");
  await app.keys("Tab", "Escape");
  expect((await app.patches(ACCENT)).length).toBeGreaterThan(20);
  await app.goTo("64");
  await expect(app.counter("generation")).toHaveText("64");
  expect(await app.cells()).toEqual(start);
});

test("a kata's small grid keeps all its cells when its edges are joined", async ({ app }) => {
  await app.open("......**\n........\n........\n*.......");
  await app.button(/^Rule/).click();
  await app.dialog.getByRole("textbox").fill("B3/S23:T8,4");
  await app.button("Apply").click();
  await expect.poll(app.cells).toEqual(["-4,1", "2,-2", "3,-2"]);
});
