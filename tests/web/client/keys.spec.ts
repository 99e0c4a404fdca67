import { expect, test } from "../../support/app.ts";
import { rle } from "../../support/cells.ts";

test("AZERTY's brackets and full stop work", async ({ app }) => {
  await app.open(rle("3D4/4", "o/2o!"));
  const [before] = await app.patches();
  await app.canvas.dispatchEvent("keydown", { key: "]", code: "Minus", ctrlKey: true, altKey: true });
  await app.canvas.dispatchEvent("keydown", { key: ".", code: "Comma", shiftKey: true });
  await app.settle();
  const after = await app.patches();
  expect(after).toHaveLength(2);
  expect(after[0].width).toBeGreaterThan(1.8 * before.width);
});

test("shortcuts work on a Russian and a Hebrew keyboard", async ({ app }) => {
  await app.open("o!");
  const press = async (key, code, modifiers = {}) => {
    await app.canvas.dispatchEvent("keydown", { key, code, ...modifiers });
    await app.settle();
  };
  const [before] = await app.patches();
  await press("ч", "KeyX");
  expect(await app.cells()).toEqual([]);
  await press("я", "KeyZ", { ctrlKey: true });
  await press("ъ", "BracketRight");
  expect((await app.patches())[0].width).toBeGreaterThan(1.8 * before.width);
  await press("'", "KeyW");
  await expect(app.button("Why?")).toHaveAttribute("aria-pressed", "true");
});

test("after drawing with the keys, Enter plays rather than pressing the last button again", async ({
  app,
}) => {
  await app.button("Clear").focus();
  await app.keys("Enter");
  await app.keys("x", "Shift+ArrowRight", "x", "Shift+ArrowRight", "x", "Enter");
  await expect.poll(app.generation).toBeGreaterThan(1n);
  await expect(app.counter("population")).toHaveText("3");
});
