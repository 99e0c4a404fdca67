import { expect, test } from "../../support/app.ts";
import { rle, scripted } from "../../support/cells.ts";
import { BOX, embedOne } from "../../support/embed.ts";

test("a state's colour comes from the host page, else the script, unless a theme is named", async ({
  page,
  site,
}) => {
  const text = scripted("COLOR ALIVE Yellow COLOR 3 0 0 255", rle("B3/S23+Zombies", "A.A.C!"));
  const app = await embedOne(page, site, BOX, text);
  const style = (name, value) =>
    app.board.evaluate((life, pair) => life.style.setProperty(...pair), [name, value]);
  await expect.poll(app.counting([255, 255, 0])).toBe(2);
  await expect.poll(app.counting([0, 0, 255])).toBe(1);
  await style("--life-state-3", "red");
  await expect.poll(app.counting([255, 0, 0])).toBe(1);
  await app.setAttribute("theme", "light");
  await expect.poll(app.counting()).toBe(2);
});
