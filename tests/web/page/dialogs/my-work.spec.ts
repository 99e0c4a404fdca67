import { readFile } from "node:fs/promises";
import { App, expect, test } from "../../../support/app.ts";
import { GLIDER } from "../../../support/cells.ts";
import { patches } from "../../../support/pixels.ts";

test("a long list is searched, pictured as it scrolls, exported, and imported elsewhere", async ({
  app,
  page,
  browser,
  site,
}) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (let n = 1; n <= 70; n++) transfer.items.add(new File([`${n === 70 ? 2 : 3}o!`], `Rangée ${n}.rle`));
    return transfer;
  });
  await page.locator("header").dispatchEvent("drop", { dataTransfer });
  await app.button("See them in My work").click();
  const works = app.dialog.locator(".work");
  await expect(works).toHaveCount(70);
  await expect(app.dialog).toContainText("Safari does after seven days");
  await works.last().scrollIntoViewIfNeeded();
  await expect.poll(async () => (await patches(works.last().locator("canvas"))).length).toBe(2);
  await app.dialog.getByRole("searchbox").fill("RANGEE 70");
  await expect(works).toHaveText([/Rangée 70/]);
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Export all").click()]);

  const other = new App(await browser.newPage());
  await other.visit(site.url);
  await other.menu("My work");
  const [chooser] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.button("Import…").click(),
  ]);
  await chooser.setFiles({
    name: download.suggestedFilename(),
    mimeType: "",
    buffer: await readFile(await download.path()),
  });
  await expect(other.dialog.getByRole("note")).toContainText("added to My work: 70");
  await other.button(/^Rangée 70/).click();
  await expect.poll(other.cells).toEqual(["0,0", "1,0"]);
  await other.page.close();
});

test("Esc while renaming leaves the name, and My work open", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.menu("My work");
  await app.button("Rename Untitled").click();
  await page.keyboard.type("Never mind");
  await page.keyboard.press("Escape");
  await expect(app.button(/^Untitled/)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.dialog).toBeHidden();
});

test("My work lists dropped files with pictures, and renames, deletes and reopens them", async ({
  app,
  page,
}) => {
  await app.drop({ "ship.rle": GLIDER, "row.rle": "3o!", "nothing.rle": "" });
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
  await app.drop({ "ship.rle": GLIDER });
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
