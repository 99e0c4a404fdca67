import { expect, test } from "../../support/app.ts";

test.describe("at a pixel ratio of 1.5", () => {
  test.use({ deviceScaleFactor: 1.5 });

  test("every cell is the same whole number of device pixels", async ({ app }) => {
    await app.open("40o!");
    const cells = await app.patches();
    expect(await app.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.width)).toBe(1650);
    expect(cells).toHaveLength(40);
    expect(new Set(cells.map(({ area }) => area)).size).toBe(1);
  });
});
