import { contrast } from "../../../web/paint/contrast.ts";
import { expect, test } from "../../support/app.ts";
import { scripted } from "../../support/cells.ts";
import { BOX, embedOne } from "../../support/embed.ts";
import { patches } from "../../support/pixels.ts";

test("labels are text on their cells, under the strict policy, with one quiet notice", async ({
  page,
  site,
}) => {
  const policy = `default-src 'none'; script-src ${new URL(site.url).origin} 'wasm-unsafe-eval'; worker-src blob:`;
  const script = 'THUMBNAIL ANGLE 9 "Hello" ZOOM 20 LABEL 0 0 20 "&lt;b>one" LABELT 2 3 0 LABEL 0 4 20 "two"';
  const logs = [];
  page.on("console", (message) => logs.push(message.text()));
  const app = await embedOne(page, site, "", scripted(script, "2o$2o!"), {
    "content-security-policy": policy,
  });
  await expect(page.getByRole("note")).toHaveText(
    /^\s*Skipped in the LifeViewer script: THUMBNAIL, ANGLE\.\s*$/,
  );
  const [note, canvas] = [await page.getByRole("note").boundingBox(), await app.canvas.boundingBox()];
  expect(note.y).toBeGreaterThanOrEqual(canvas.y + canvas.height - 1);
  await app.settle();
  expect(await app.board.ariaSnapshot()).toMatch(/<b>one.*Hello/s);
  const [{ x, y, width, height }, [cell]] = [
    await page.getByText("<b>one").boundingBox(),
    await patches(app.canvas),
  ];
  expect(Math.hypot(x + width / 2 - cell.x, y + height / 2 - cell.y)).toBeLessThan(2);
  for (const shown of [0, 1, 1, 0]) {
    await app.board.evaluate((life) => life.step());
    await expect(page.locator("[part=label]")).toHaveCount(1 + shown);
  }
  const answer = await page.evaluate(async () => (await Vivarium.Universe.open("3o!")).identify().period);
  expect([answer, logs.filter((line) => !line.includes("favicon"))]).toEqual([2, []]);
});

test("a label of any colour can be read in either theme", async ({ page, site }) => {
  const colours = ["White", "Yellow", "Black", "Navy", "Nonesuch"];
  const script = colours.map((name, i) => `COLOR LABEL ${name} LABEL 1 ${2 * i - 3} 20 "${name}"`).join(" ");
  const app = await embedOne(page, site, BOX, scripted(script));
  for (const theme of ["light", "dark"]) {
    await app.setAttribute("theme", theme);
    const contrasts = async () => {
      const [ground, ...labels] = await app.board
        .locator("canvas, [part=label]")
        .evaluateAll((all) =>
          all.map((one, i) =>
            getComputedStyle(one)[i ? "color" : "backgroundColor"].match(/\d+/g).map(Number),
          ),
        );
      return labels.map((label) => contrast(label, ground) >= 4.5);
    };
    await app.settle();
    await expect.poll(contrasts).toEqual(colours.map(() => true));
  }
});
