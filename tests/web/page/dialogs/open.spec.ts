import { gzipSync } from "node:zlib";
import { expect, test } from "../../../support/app.ts";
import { cellsOf, GLIDER, rle } from "../../../support/cells.ts";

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
