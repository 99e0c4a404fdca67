import { expect, test } from "../../../support/app.ts";
import { rle } from "../../../support/cells.ts";

test("the volume view orbits, and says when it shows only part", async ({ app, page }) => {
  await app.open(rle("3D4/4", "3o$o/2o!"));
  const volume = page.getByRole("application", { name: /Volume view/ });
  const darkPixels = async () =>
    page.evaluate(
      async (png) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return (
          context.getImageData(0, 0, image.width, image.height).data.filter((byte) => byte < 160).length / 3
        );
      },
      [...(await volume.screenshot())],
    );
  await expect.poll(darkPixels).toBeGreaterThan(1000);
  const before = await volume.screenshot();
  const { x, y } = await volume.boundingBox();
  await app.drag({ x: x + 100, y: y + 100 }, { x: x + 160, y: y + 120 });
  await expect.poll(async () => before.equals(await volume.screenshot())).toBe(false);
  await app.open(rle("3D4/4", `${`${"70o$".repeat(70)}/`.repeat(70)}!`));
  await expect(page.getByText(/Showing only the [\d,]+ cells/)).toBeVisible();
});

test("without WebGL the slice works alone", async ({ app, page }) => {
  await page.evaluate(() => {
    const original = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? original.call(this, kind, options) : null;
    };
  });
  await app.open(rle("3D4/4", "3o$o/2o!"));
  await expect(page.getByText("The volume view needs WebGL.")).toBeVisible();
  expect(await app.picture()).toBe("***/*");
});

test("in a low window, the volume view leaves room for Why?'s verdict", async ({ app, page }) => {
  await page.setViewportSize({ width: 1100, height: 600 });
  await app.open(rle("3D4/4", "o/o/o!"));
  await expect(page.locator(".volume > canvas")).toBeVisible();
  await app.keys("w", "Shift+ArrowLeft");
  await expect(page.locator(".fate")).toBeInViewport({ ratio: 1 });
});

test("the volume view stands a file as Golly does, and is drawn again when WebGL comes back", async ({
  app,
  page,
}) => {
  await app.open(rle("3D4/4", `9o${"$4bo".repeat(8)}!`));
  const volume = page.getByRole("application", { name: /Volume view/ });
  const barIsBelow = async () =>
    page.evaluate(
      async (png) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const dark = (top) =>
          context.getImageData(0, top, image.width - 60, image.height / 2).data.filter((byte) => byte < 140)
            .length;
        return dark(0) + dark(image.height / 2) < 1000 ? "blank" : dark(image.height / 2) > dark(0);
      },
      [...(await volume.screenshot())],
    );
  await expect.poll(barIsBelow).toBe(true);
  await app.button(/Turn the volume over/).click();
  await expect.poll(barIsBelow).toBe(false);
  const losing = await volume.evaluateHandle((canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await losing.evaluate((extension) => extension.loseContext());
  await expect.poll(barIsBelow).toBe("blank");
  await losing.evaluate((extension) => extension.restoreContext());
  await expect.poll(barIsBelow).toBe(false);
});
