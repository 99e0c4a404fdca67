import { readFileSync } from "node:fs";
import { type App, expect, test } from "../../../support/app.ts";
import { GLIDER, GUN, rle } from "../../../support/cells.ts";
import { ACCENT, INK, patches } from "../../../support/pixels.ts";

/** The patches of a colour in the first frame of a picture. */
async function patchesIn(app: App, bytes: Buffer, colour: number[], tolerance: number) {
  await app.page.evaluate(
    async (all) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(all)]));
      const canvas = Object.assign(document.createElement("canvas"), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext("2d").drawImage(image, 0, 0);
      canvas.style.position = "fixed";
      document.body.append(canvas);
    },
    [...bytes],
  );
  return patches(app.page.locator("body > canvas").last(), colour, tolerance);
}

const LABEL = [170, 0, 170];

async function saved(app, button, info) {
  const downloaded = app.page.waitForEvent("download", { timeout: 50_000 });
  await app.button(button).click();
  const file = await downloaded;
  await file.saveAs(info.outputPath(file.suggestedFilename()));
  return file;
}

/** How many pixels of a frame have a colour, and their middle as a share of the picture's sides. */
async function pixelsIn(app, file, colour, frameIndex = 0) {
  const [bytes, type] = [
    readFileSync(await file.path()),
    `image/${file.suggestedFilename().split(".").at(-1)}`,
  ];
  return app.page.evaluate(
    async ([base64, type, colour, frameIndex]) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const { image } = await new ImageDecoder({ data, type }).decode({ frameIndex });
      const [width, height] = [image.displayWidth, image.displayHeight];
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = context.getImageData(0, 0, width, height).data;
      let [count, x, y] = [0, 0, 0];
      for (let i = 0; i < width * height; i++) {
        if (colour.some((channel, c) => Math.abs(pixels[4 * i + c] - channel) > 20)) continue;
        [count, x, y] = [count + 1, x + (i % width) / width, y + Math.floor(i / width) / height];
      }
      return { count, x: x / count, y: y / count };
    },
    [bytes.toString("base64"), type, colour, frameIndex],
  );
}

test("a GIF holds what the screen does, edges included, and in 3D may be of the volume", async ({ app }) => {
  await app.open(`#CXRLE Pos=-140,-4\n${rle("B3/S23:P280,8", "2o276b2o$2o276b2o!")}`);
  await app.button("Share").click();
  const { bytes } = await app.download("Animated GIF");
  expect((await patchesIn(app, bytes, ACCENT, 40))[0].width).toBeGreaterThan(270);
  await app.keys("Escape");
  await app.open(rle("3D4/4", "o9/9$9bo!"));
  await app.button("Share").click();
  await app.button("Volume").click();
  const png = await app.download("PNG");
  expect(
    (await patchesIn(app, png.bytes, [100, 115, 135], 70)).filter(({ area }) => area > 100),
  ).toHaveLength(2);
  expect((await app.download("Animated GIF")).bytes.toString("latin1", 0, 6)).toBe("GIF89a");
});

test("PNG and GIF have the labels where the board has them, and the GIF follows TRACK", async ({
  app,
  page,
}, info) => {
  const script = `ZOOM 16 GPS 8 TRACK 1/4 1/4 COLOR LABEL ${LABEL.join(" ")} LABELSIZE 40 LABEL 9 -6 16 "HOH"`;
  await app.open(`#C [[ ${script} ]]\n${GLIDER}`);
  const [label, canvas] = [await page.getByText("HOH").boundingBox(), await app.canvas.boundingBox()];
  await app.button("Share").click();
  const [png, gif] = [await saved(app, "PNG", info), await saved(app, "Animated GIF", info)];
  const cells = await pixelsIn(app, png, INK);
  for (const [file, frame] of [
    [png, 0],
    [gif, 0],
    [gif, 56],
  ]) {
    const [text, ship] = [await pixelsIn(app, file, LABEL, frame), await pixelsIn(app, file, INK, frame)];
    expect(text.x).toBeCloseTo((label.x + label.width / 2 - canvas.x) / canvas.width, 1.7);
    expect(text.y).toBeCloseTo((label.y + label.height / 2 - canvas.y) / canvas.height, 1.7);
    expect(Math.hypot(ship.x - cells.x, ship.y - cells.y)).toBeLessThan(0.01);
  }
});

test("a GIF has the neighbour counts, and the births and deaths to come", async ({ app }, info) => {
  await app.open(GLIDER);
  await app.keys("n", "a");
  await app.button("Share").click();
  const [png, gif] = [await saved(app, "PNG", info), await saved(app, "Animated GIF", info)];
  // The crosses on cells that die, and the digits on empty ones.
  for (const colour of [
    [240, 80, 110],
    [92, 101, 111],
  ]) {
    const [still, filmed] = [await pixelsIn(app, png, colour), await pixelsIn(app, gif, colour)];
    expect(still.count).toBeGreaterThan(20);
    expect(filmed.count).toBeGreaterThan(still.count * 0.7);
  }
});

test("a GIF keeps its name and its cells when another pattern is opened as it films", async ({
  app,
  page,
}, info) => {
  await app.open(`#N First\n${GLIDER}`);
  await app.button("Share").click();
  const alone = await saved(app, "Animated GIF", info);
  const downloaded = page.waitForEvent("download");
  await app.button("Animated GIF").evaluate((button, other) => {
    button.click();
    return document.querySelector("game-of-life").load(other);
  }, `#N Second\n#C [[ THEME 1 LABEL 0 0 8 "other" ]]\n${GUN}`);
  const disturbed = await downloaded;
  expect(disturbed.suggestedFilename()).toBe("First.gif");
  expect(readFileSync(await disturbed.path()).equals(readFileSync(await alone.path()))).toBe(true);
});
