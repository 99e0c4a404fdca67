import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { App, cellsOf, expect, GLIDER, rle, test } from "../../../support/app.ts";
import { ACCENT, patches } from "../../../support/pixels.ts";
import { pageWith } from "../../../support/site.ts";

/** Made by the first release. These must open for ever: never regenerate them. */
const FROZEN_LINK =
  "#v1.eJwtysEKgkAUBdBfed2WTpRaKQOzUSICF1GbCDeWrxJ0RhwNU_z3CFoeOCPqrG250ZCYx5dTsqOjsWrhig3tWasg1T0p8gV9SJErqOlKJkWRvzx7vnM11a1g68SmNF1jUx0dklmqIWDvrBlyRAeJFQTekPC9YBv-MBhTQa4Fsr6wkBggkHPdvv7Z1sw5ZChQl9mn0E_IR1ZanqYvp8gzfg";
const FROZEN_AUTOSAVE = {
  version: 1,
  now: "[M2]\n#R B3/S23\n#G 4\n$..*$...*$.***$\n4 0 0 0 1\n",
  start: "[M2]\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n",
  scene: { u: "65536", v: "65536", zoom: 4, axis: "z", depth: "0", speed: 2, playing: false },
  showcase: null,
};

const WORK = rle("B2/S34H+Zombies+Colours", "BC$DIJ$.EF!");

/** Stores an autosave as the first release did. */
const autosave = (page, record) =>
  page.evaluate(
    (value) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("vivarium");
        opening.onupgradeneeded = () => opening.result.createObjectStore("autosave").put(value, "work");
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    record,
  );

async function shareLink(app: App) {
  await app.button("Share").click();
  const link = await app.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await app.keys("Escape");
  return link;
}

async function download(app: App, button: string) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.button(button).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test("a reload restores the work, and Reset still finds its start", async ({ app, page }) => {
  await app.open(WORK);
  await app.keys("Space", "Space");
  await app.stored(/#G 2/);
  await page.reload();
  await expect(app.counter("generation")).toHaveText("2");
  expect(await app.cells()).toEqual(await cellsOf(WORK, 2));
  await app.keys("r");
  expect(await app.cells()).toEqual(await cellsOf(WORK));
});

test("a link carries the cells, rule, generation and view", async ({ app, browser }) => {
  await app.open(WORK);
  await app.keys("Space", "Space", "Space", "]", "ArrowLeft");
  const other = new App(await browser.newPage());
  await other.visit(await shareLink(app));
  await other.settle();
  expect(await other.saved()).toBe(await app.saved());
  const pixels = (one: App) => one.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  expect((await pixels(other)) === (await pixels(app))).toBe(true);
  await other.page.close();
});

test("the first release's link and autosave still open", async ({ page, site }) => {
  const app = new App(page);
  await page.goto(site.add("blank.html", "<title>Blank</title>"));
  await autosave(page, FROZEN_AUTOSAVE);
  await app.visit(site.url + FROZEN_LINK);
  expect([await app.generation(), await app.cells()]).toEqual([7n, ["-1,5:2", "0,5:9", "1,5:12"]]);
  await app.button("Back to my work").click();
  await expect(app.counter("generation")).toHaveText("4");
  await expect.poll(app.picture).toBe(".*/..*/***");
});

test("a link does not destroy the autosave, even when edited", async ({ app, page, site }) => {
  await app.open(WORK);
  await app.stored(/Zombies/);
  await page.goto(site.url + FROZEN_LINK);
  await expect(app.counter("generation")).toHaveText("7");
  await app.keys("Space");
  await app.visit(site.url);
  expect(await app.cells()).toEqual(await cellsOf(WORK));
  await page.goto(site.url + FROZEN_LINK);
  await expect(app.counter("generation")).toHaveText("7");
  await app.keys("x");
  await app.menu("My work");
  await app.dialog.getByRole("button", { name: /^Untitled/ }).click();
  await expect.poll(app.cells).toEqual(await cellsOf(WORK));
});

test("a damaged link says so and loses nothing", async ({ app, page, site }) => {
  await app.open(WORK);
  await app.stored(/Zombies/);
  for (const damaged of [FROZEN_LINK.slice(0, -9), `${FROZEN_LINK.slice(0, 40)}AA${FROZEN_LINK.slice(42)}`]) {
    await page.goto("about:blank");
    await app.visit(site.url + damaged);
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
    expect(await app.cells()).toEqual(await cellsOf(WORK));
  }
});

for (const [fault, sabotage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "indexedDB", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
})) {
  test(`${fault} storage says so, and the page works`, async ({ page, site }) => {
    await page.addInitScript(sabotage);
    const app = new App(page);
    await app.visit(site.url);
    await expect(page.getByRole("alert")).toContainText("full or blocked");
    await expect.poll(app.generation).toBeGreaterThan(1n);
  });
}

test("a pattern too large for a link is offered as a file", async ({ app }) => {
  await app.keys(..."[[[[[");
  await app.button("Random fill").click();
  await app.settle();
  await app.button("Share").click();
  await expect(app.dialog).toContainText("too large for a link");
  const { bytes } = await download(app, "Save file");
  expect(bytes.toString()).toBe(await app.saved());
});

test("Share saves PNG and GIF, refuses a format that would lose cells, and gives an embed", async ({
  app,
  page,
  site,
}) => {
  await app.open(`#N ../</game-of-life><b>x\n${rle("B3/S23+Zombies", ".A$2.A$3A2$B!")}`);
  const cells = await app.cells();
  await app.button("Share").click();
  const png = await download(app, "PNG");
  expect([png.name, png.bytes.toString("latin1", 1, 4)]).toEqual(["game-of-life-b-x.png", "PNG"]);
  const gif = await download(app, "Animated GIF");
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(bytes) });
      await decoder.tracks.ready;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...gif.bytes],
  );
  expect([frames, await app.cells()]).toEqual([60, cells]);
  await app.dialog.getByRole("combobox").selectOption("cells");
  await app.button("Save file").click();
  await expect(app.dialog.getByRole("alert")).toContainText("RLE");
  await page.goto(site.add("snippet.html", pageWith(await app.dialog.getByLabel("Embed code").inputValue())));
  expect(await app.cells()).toEqual(cells);
});

test("a file can be chosen or dropped, and its words are shown as text", async ({ app, page }) => {
  await app.menu("Open a pattern");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    app.button("Choose a file…").click(),
  ]);
  const text = `#N <img src=x>\n#O Zoé\n#C <b>bold</b>\n${rle("B3/S23", GLIDER)}`;
  await chooser.setFiles({ name: "a.rle.gz", mimeType: "application/gzip", buffer: gzipSync(text) });
  await app.button("<img src=x> Zoé").click();
  await expect(app.dialog).toContainText("<b>bold</b>");
  await app.keys("Escape");
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "b.rle"));
      return transfer;
    },
    rle("LifeSuper", "3A!"),
  );
  await page.locator("header").dispatchEvent("drop", { dataTransfer });
  await expect(app.button(/^Rule/)).toContainText("LifeSuper");
});

test("a failed load leaves the pattern, and an unknown rule offers another", async ({ app }) => {
  await app.open(GLIDER);
  await app.submit("x = 3, y = 3\nbo$2b%o!");
  await expect(app.dialog.getByRole("alert")).toContainText(/line 2/i);
  expect(await app.cells()).toEqual(await cellsOf(GLIDER));
  await app.keys("Escape");
  await app.submit(rle("R5,C2,S33-57,B34-45:K40*,40", "3o!"));
  await expect(app.dialog).toContainText("Larger than Life");
  await app.button("Open the cells").click();
  await expect.poll(app.picture).toBe("***");
});

async function drop(app: App, files: Record<string, string>) {
  const dataTransfer = await app.page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(all)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await app.page.locator("header").dispatchEvent("drop", { dataTransfer });
}

test("My work lists dropped files with pictures, and renames, deletes and reopens them", async ({
  app,
  page,
}) => {
  await drop(app, { "ship.rle": GLIDER, "row.rle": "3o!", "nothing.rle": "" });
  await expect(page.getByRole("alert")).toContainText("“nothing.rle” holds no cells");
  await expect(page.locator(".caption")).toHaveText("ship");
  await app.button("See them in My work").click();
  const works = app.dialog.locator(".work");
  await expect(works).toHaveText([/^\s*ship.*\d:\d\d/s, /^\s*row/]);
  await expect.poll(async () => (await patches(works.last().locator("canvas"))).length).toBe(3);
  await app.button("Rename row").click();
  await page.keyboard.type("<b>Mine</b>\n");
  await expect(works.last()).toBeFocused();
  await app.button("Delete ship").click();
  await expect(works).toHaveText([/<b>Mine<\/b>/]);
  await expect(app.dialog.getByRole("button", { name: "Undo" })).toBeFocused();
  await app.keys("Enter");
  await expect(works).toHaveCount(2);
  await works.last().click();
  await expect.poll(app.picture).toBe("***");
  await page.reload();
  await expect(page.locator(".caption")).toHaveText("<b>Mine</b>");
});

test("keys typed at once reach a new field, however late the next frame", async ({ app, page }) => {
  await drop(app, { "ship.rle": GLIDER });
  await expect(page.locator(".caption")).toHaveText("ship");
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => setTimeout(() => request(draw), 400);
  });
  await app.menu("My work");
  await app.button("Rename ship").click();
  await page.keyboard.type("Mine\n");
  await expect(app.dialog.locator(".work b")).toHaveText("Mine");
  await app.button("Close").click();
  await app.menu("Check my kata");
  await page.keyboard.type(".*.");
  await expect(page.locator(".kata textarea")).toHaveValue(".*.");
});

test("two tabs keep their own boards, and Back leaves a link", async ({ app, page, context, site }) => {
  const older = new App(await context.newPage());
  await older.visit(site.url);
  await page.bringToFront();
  await app.open(WORK);
  await app.stored(/Zombies/);
  await older.button("Hexagonal").click();
  await expect(older.button("Hexagonal")).toHaveAttribute("aria-pressed", "true");
  await older.page.reload();
  await expect(older.button("Hexagonal")).toHaveAttribute("aria-pressed", "true");
  await older.page.close();
  await page.goto(site.url + FROZEN_LINK);
  await expect(app.counter("generation")).toHaveText("7");
  await page.goBack();
  await expect.poll(app.cells).toEqual(await cellsOf(WORK));
  await page.goForward();
  await expect(app.counter("generation")).toHaveText("7");
});

test("the board waits behind Share, so the link and the file agree, and then plays on", async ({
  app,
  browser,
}) => {
  await app.open(GLIDER);
  await app.keys(..."++++", "Enter");
  await app.button("Share").click();
  const link = await app.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  const other = new App(await browser.newPage({ reducedMotion: "reduce" }));
  await other.visit(link);
  expect((await download(app, "Save file")).bytes.toString()).toBe(await other.saved());
  await app.keys("Escape");
  await expect.poll(app.generation).toBeGreaterThan(await other.generation());
  await other.page.close();
});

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

test("a GIF holds what the screen does, edges included, and in 3D may be of the volume", async ({ app }) => {
  await app.open(`#CXRLE Pos=-140,-4\n${rle("B3/S23:P280,8", "2o276b2o$2o276b2o!")}`);
  await app.button("Share").click();
  const { bytes } = await download(app, "Animated GIF");
  expect((await patchesIn(app, bytes, ACCENT, 40))[0].width).toBeGreaterThan(270);
  await app.keys("Escape");
  await app.open(rle("3D4/4", "o9/9$9bo!"));
  await app.button("Share").click();
  await app.button("Volume").click();
  const png = await download(app, "PNG");
  expect(
    (await patchesIn(app, png.bytes, [100, 115, 135], 70)).filter(({ area }) => area > 100),
  ).toHaveLength(2);
  expect((await download(app, "Animated GIF")).bytes.toString("latin1", 0, 6)).toBe("GIF89a");
});
