import { Universe } from "../../../wasm/api/index.ts";
import { embedCode } from "../../../web/element/tag.ts";
import { expect, test } from "../../support/app.ts";
import { GLIDER, rle } from "../../support/cells.ts";
import { savedAll } from "../../support/embed.ts";

test("the tag that Share writes survives minifiers, blog engines and encodings", async ({ page, site }) => {
  const about = '#N Élan <b>&amp; "co"… 🦠\n#C two  spaces -- *and* [stars]\n';
  const sources = [
    `#CXRLE Pos=-7,9 Gen=12\n${about}${rle("B36/S23", GLIDER)}`,
    rle("B2/S34H+Zombies+Colours", "ABC$.IJ!"),
    rle("B3/S23:T20,10", GLIDER),
    rle("3D4/4", "2o$o/bo!"),
  ];
  const universes = await Promise.all(sources.map((source) => Universe.open(source)));
  const code = universes
    .flatMap((one) => ["rle", "macrocell"].map((format) => embedCode(one.save(format), 8, "vivarium.js")))
    .join("\n");
  expect(embedCode(rle("B3/S23", GLIDER), 8, "v.js")).toContain(`rule = B3/S23<br>${GLIDER}<`);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const headers = {
    "content-type": "text/html; charset=iso-8859-1",
    "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
  };
  for (const body of [code.replace(/\s+/g, " "), code.replaceAll("\n", "<br />\n")]) {
    await page.goto(site.add("blog.html", body, headers));
    expect(await savedAll(page.locator("game-of-life"))).toEqual(
      universes.flatMap((one) => [one.save("rle"), one.save("rle")]),
    );
  }
});
