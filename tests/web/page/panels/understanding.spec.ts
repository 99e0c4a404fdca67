import { Board } from "../../../../wasm/api/board.ts";
import { LIBRARY, sourceOf } from "../../../../web/page/workspace/library.ts";
import { cellsOf, expect, GLIDER, rle, test } from "../../../support/app.ts";
import { BLUE, CORPSE, patches, RED } from "../../../support/pixels.ts";

test("Why? names the rule that applies to the cell pointed at", async ({ app, page }) => {
  await app.open("3o$2o!");
  const [corner, top, , , below] = await app.patches();
  const pitch = top.x - corner.x;
  await app.button("Why?").click();
  const card = page.getByRole("region", { name: "Why?" });
  await expect(card).toContainText(
    "A dead cell with 3 live neighbours is born. A live cell with 2 or 3 survives",
  );
  for (const [x, y, words] of [
    [corner.x, corner.y, /Survival.*3 live neighbours/s],
    [below.x, below.y, /Overpopulation.*4 live neighbours.*becomes\s*dead cell/s],
    [top.x, top.y - pitch, /Reproduction.*becomes\s*live cell/s],
  ] as const) {
    await page.mouse.move(x, y);
    await expect(card).toHaveText(words);
  }
  await app.open(rle("B3/S23+Zombies+Colours", "BCB$.I!"));
  const corpse = (await app.patches(CORPSE)).sort((a, b) => b.area - a.area)[0];
  await page.mouse.move(corpse.x, corpse.y);
  await expect(card).toHaveText(/Colour majority: red.*becomes\s*zombie \(red\)/s);
  await app.open(rle("3D4/4", "o/o/o!"));
  await page.getByRole("slider", { name: "Depth" }).fill("2");
  await app.settle();
  const [middle] = await app.patches();
  await page.mouse.move(middle.x, middle.y);
  await expect(card).toHaveText(/Underpopulation.*2 live neighbours/s);
  await expect(card.locator(".plane:has(canvas)")).toHaveCount(3);
});

test("Identify describes a glider and leaves it alone", async ({ app }) => {
  await app.open(GLIDER);
  await app.menu("Identify");
  await expect(app.dialog).toHaveText(/Spaceship of period 4.*\(1, 1\).*c\/4.*xq4_153/s);
  expect(await app.cells()).toEqual(await cellsOf(GLIDER));
});

test("the graph draws a line for each colour", async ({ app, page }) => {
  await app.open(rle("B3/S23+Colours", ".2B$2B$.B20$2C$2C!"));
  await app.button(/^Population/).click();
  await app.keys(...Array(12).fill("Space"));
  const graph = page.getByRole("region", { name: "Population graph" });
  const widest = async (colour) =>
    Math.max(0, ...(await patches(graph.locator("canvas"), colour, 70)).map(({ width }) => width));
  await expect.poll(() => widest(BLUE)).toBeGreaterThan(100);
  expect(await widest(RED)).toBeGreaterThan(10);
});

test("the library is searchable, with thumbnails and credit", async ({ app, page }) => {
  await app.button("Patterns").click();
  await app.dialog.getByRole("searchbox").fill("guy PLANEUR");
  await expect(app.dialog.locator(".gallery button")).toHaveCount(1);
  await expect.poll(async () => (await patches(app.dialog.locator("canvas"))).length).toBe(5);
  await app.button(/^Glider/).click();
  await expect(page.locator(".caption")).toHaveText("Glider Richard Guy");
  expect(await app.cells()).toEqual(await cellsOf(GLIDER));
});

for (const entry of LIBRARY) {
  test(`library claim: ${entry.name.en}`, async () => {
    const { claim } = entry;
    const board = await Board.open(sourceOf(entry, "en"));
    const populations = (from: number, count: number) => {
      board.advance(BigInt(from) - board.generation);
      return Array.from({ length: count }, () => [Number(board.population), board.advance(1)][0]);
    };
    expect([board.rule.text, board.notices]).toEqual([entry.rule, []]);
    if (claim.kind === "reaches") expect(populations(claim.generation, 1)).toEqual([claim.population]);
    else if (claim.kind === "vanishes")
      expect(populations(claim.generation - 1, 2).map(Boolean)).toEqual([true, false]);
    else if (claim.kind === "settles") {
      const [before, ...after] = populations(claim.generation - 1, 601);
      expect(after[0]).toBe(claim.population);
      expect(after.slice(6)).toEqual(after.slice(0, -6));
      expect(before).not.toBe(after[5]);
    } else if (claim.kind === "gun") {
      const counts = populations(2 * claim.period, 3 * claim.period);
      expect(counts.slice(claim.period)).toEqual(counts.slice(0, -claim.period).map((count) => count + 5));
    } else {
      const [x, y, z] = "moves" in claim ? claim.moves : [0, 0, 0];
      const period = "period" in claim ? claim.period : 1;
      expect(board.identify()).toMatchObject({ kind: claim.kind, period, displacement: { x, y, z } });
    }
  });
}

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

test("a 3D rule is shown birth first, in a form that can be typed back", async ({ app }) => {
  await app.open(rle("3D4,5/5F+Zombies", "A!"));
  await app.menu("About this pattern");
  await expect(app.dialog).toContainText("3D B5/S4,5F+Zombies");
  await app.keys("Escape");
  await app.button(/^Rule/).click();
  await expect(app.dialog.getByRole("textbox")).toHaveValue("3D B5/S4,5F+Zombies");
  await app.button("Apply").click();
  await expect(app.dialog).toBeHidden();
  expect(await app.saved()).toContain("rule=3D4,5/5F+Zombies");
});

test("a rule's words have one neighbour in the singular", async ({ app }) => {
  await app.open(rle("B1/S1", "o!"));
  await app.button(/^Rule/).click();
  await expect(app.dialog).toContainText("A dead cell with 1 live neighbour is born.");
});

test("in a low window, the volume view leaves room for Why?'s verdict", async ({ app, page }) => {
  await page.setViewportSize({ width: 1100, height: 600 });
  await app.open(rle("3D4/4", "o/o/o!"));
  await expect(page.locator(".volume > canvas")).toBeVisible();
  await app.keys("w", "Shift+ArrowLeft");
  await expect(page.locator(".fate")).toBeInViewport({ ratio: 1 });
});

test("the graph shows a beacon's range on a long run, however far out it starts", async ({ app, page }) => {
  await app.open("#CXRLE Gen=100000000000000000\n2o$2o$2b2o$2b2o!");
  await app.button(/^Population/).click();
  await app.goTo("+2000");
  const graph = page.getByRole("region", { name: "Population graph" });
  await expect(graph.getByRole("img")).toHaveAccessibleName(/^Between 6 and 8/);
  await expect(graph).not.toContainText("not measured");
  await app.goTo("1e30");
  await expect(graph).toContainText("not measured");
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

test("a script's colours stay on its own board, and out of the library's pictures", async ({ app }) => {
  await app.open(`#C [[ COLOR BACKGROUND Yellow COLOR ALIVE Red ]]\n${GLIDER}`);
  await expect.poll(async () => (await app.patches([255, 0, 0])).length).toBe(5);
  await app.button("Patterns").click();
  const picture = app.dialog.getByRole("button", { name: /^Blinker/ }).locator("canvas");
  await expect.poll(async () => (await patches(picture)).length, { timeout: 10_000 }).toBeGreaterThan(0);
  expect(await patches(picture, [255, 0, 0])).toEqual([]);
});
