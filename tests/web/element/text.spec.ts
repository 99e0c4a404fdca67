import { expect, test } from "../../support/app.ts";
import { cellsOf, GLIDER } from "../../support/cells.ts";
import { embed, savedAll, tag } from "../../support/embed.ts";

test("text that an editor has marked up opens as it was written", async ({ page, site }) => {
  const texts = [
    ".*..<br>..*.<br>***.",
    "<br />\n.*..<br />\n..*.<br />\n***.<br />\n",
    "\n  .*..\n  <br>..*.\n  <br>***.\n",
    "<p>.*..</p>\n<p>..*.</p>\n<p>***.</p>",
    "<div>x = 3, y = 3</div><div>bo$2bo$3o&nbsp;!</div>",
    "\n  <pre><code>.*..\n..*.\n***.\n</code></pre>\n",
    "<p>.*…<br>..*..<br>***..</p>",
    "-O—<br>–O–<br>OOO–",
  ];
  const { board: lives } = await embed(page, site, texts.map((text) => tag("", text)).join(""));
  for (const saved of await savedAll(lives)) expect(await cellsOf(saved)).toEqual(await cellsOf(GLIDER));
  await expect(page.locator(".message")).toHaveCount(0);
});
