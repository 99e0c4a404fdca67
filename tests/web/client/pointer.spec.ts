import { expect, test } from "../../support/app.ts";

test.describe("with fingers", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("one draws or pans by tool, and two pinch without drawing", async ({ app, page, context }) => {
    const session = await context.newCDPSession(page);
    const touch = async (...steps: number[][][]) => {
      for (const [i, fingers] of [...steps, []].entries()) {
        const type = i ? (fingers.length ? "touchMove" : "touchEnd") : "touchStart";
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
        });
      }
      await app.settle();
    };
    await app.open("o!");
    const [before] = await app.patches();
    await touch([[100, 300]], [[130, 300]], [[140, 300]]);
    expect((await app.patches())[0].x).toBe(before.x + 40);
    await app.keys("d");
    await touch(
      [
        [150, 280],
        [210, 280],
      ],
      [
        [120, 280],
        [240, 280],
      ],
    );
    expect(await app.cells()).toEqual(["0,0"]);
    expect((await app.patches())[0].width).toBeGreaterThan(1.8 * before.width);
    await touch([[40, 420]], [[200, 420]]);
    expect((await app.cells()).length).toBeGreaterThan(3);
  });
});

test("dragging pans, and the wheel zooms about the pointer", async ({ app, page }) => {
  await app.open("o!");
  const [before] = await app.patches();
  await app.drag({ x: 300, y: 300 }, { x: 380, y: 250 });
  const [after] = await app.patches();
  expect([after.x - before.x, after.y - before.y]).toEqual([80, -50]);
  await page.mouse.move(after.x, after.y);
  await page.mouse.wheel(0, -240);
  await expect.poll(async () => (await app.patches())[0].width).toBeGreaterThan(40);
  const [zoomed] = await app.patches();
  expect(Math.hypot(zoomed.x - after.x, zoomed.y - after.y)).toBeLessThan(4);
});
