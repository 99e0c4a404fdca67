import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { App, cellsOf, expect, GLIDER, rle, test } from "./app.ts";
import { pageWith } from "./site.ts";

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

/** Reads the autosave, after writing one if given. */
const autosave = (page, record?) =>
  page.evaluate(
    (value) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("vivarium");
        opening.onupgradeneeded = () => opening.result.createObjectStore("autosave");
        opening.onsuccess = () => {
          const store = opening.result.transaction("autosave", "readwrite").objectStore("autosave");
          if (value) store.put(value, "work");
          const reading = store.get("work");
          store.transaction.oncomplete = () => resolve(reading.result);
        };
      }),
    record,
  );

const savedAs = (page, text) => expect.poll(async () => (await autosave(page))?.now).toMatch(text);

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
  await savedAs(page, /#G 2/);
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
  await savedAs(page, /Zombies/);
  await page.goto(site.url + FROZEN_LINK);
  await expect(app.counter("generation")).toHaveText("7");
  await app.keys("Space");
  await app.visit(site.url);
  expect(await app.cells()).toEqual(await cellsOf(WORK));
  await page.goto(site.url + FROZEN_LINK);
  await expect(app.counter("generation")).toHaveText("7");
  await app.keys("x");
  await savedAs(page, /#G 7/);
  await app.menu("Restore earlier work");
  await expect.poll(app.cells).toEqual(await cellsOf(WORK));
});

test("a damaged link says so and loses nothing", async ({ app, page, site }) => {
  await app.open(WORK);
  await savedAs(page, /Zombies/);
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
  await expect(page.getByRole("note")).toContainText("History");
});

test("a failed load leaves the pattern, and an unknown rule offers another", async ({ app }) => {
  await app.open(GLIDER);
  await app.submit("x = 3, y = 3\nbo$2b%o!");
  await expect(app.dialog.getByRole("alert")).toContainText(/line 2/i);
  expect(await app.cells()).toEqual(await cellsOf(GLIDER));
  await app.keys("Escape");
  await app.submit(rle("R5,C2,S33-57,B34-45", "3o!"));
  await expect(app.dialog).toContainText("Larger than Life");
  await app.button("Open the cells").click();
  await expect.poll(app.picture).toBe("***");
});
