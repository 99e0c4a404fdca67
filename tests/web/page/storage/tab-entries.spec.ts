import { App, expect, test } from "../../../support/app.ts";
import { cellsOf, GLIDER } from "../../../support/cells.ts";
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
