import { readFile } from "node:fs/promises";
import { App, cellsOf, expect, GLIDER, test } from "../../../support/app.ts";
import { patches } from "../../../support/pixels.ts";
import { DIST } from "../../../support/site.ts";

async function rename(app: App, from: string, to: string) {
  await app.menu("My work");
  await app.button(`Rename ${from}`).click();
  await app.page.keyboard.type(`${to}\n`);
  await expect(app.dialog.locator(".work").first()).toBeFocused();
  await app.button("Close").click();
}

for (const place of ["a server", "a disk"]) {
  test(`from ${place}, a first tab that does nothing more keeps what a second tab erases`, async ({
    app,
    page,
    context,
    site,
  }) => {
    const url = place === "a disk" ? `${DIST}index.html` : site.url;
    await app.visit(url);
    await app.open(GLIDER);
    await rename(app, "Untitled", "Mine");
    const second = new App(await context.newPage());
    await second.visit(url);
    await second.keys("Control+a", "Delete");
    await expect(second.page.locator(".caption")).toHaveText("Mine (copy)");
    await page.close();
    await second.menu("My work");
    await second.button(/^Mine \d/).click();
    await expect.poll(second.cells).toEqual(await cellsOf(GLIDER));
    await second.keys("Space");
    await second.menu("My work");
    await expect(second.dialog.locator(".work b")).toHaveText(["Mine", "Mine (copy)"]);
  });
}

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

test("the browser asks before a reload would lose an edit that is still being saved", async ({
  app,
  page,
}) => {
  await app.keys(..."[[[[[");
  await app.button("Random fill").click();
  await app.settle();
  const wouldAsk = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  const askedAtOnce = await app.board.evaluate(async (board) => {
    await board.set({ x: 5000, y: 0 }, 1);
    return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  });
  expect(askedAtOnce).toBe(true);
  await expect.poll(wouldAsk).toBe(false);
  await app.visit(page.url());
  expect(await app.board.evaluate((board) => board.get({ x: 5000, y: 0 }))).toBe(1);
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
