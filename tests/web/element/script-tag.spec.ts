import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { embedCode } from "../../../web/element/tag.ts";
import { App, expect, test } from "../../support/app.ts";
import { GLIDER } from "../../support/cells.ts";
import { generations, tag } from "../../support/embed.ts";
import { DIST, pageWith, serve } from "../../support/site.ts";

const SCRIPT = new URL("vivarium.js", DIST);

const MANUAL = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");

test("the script is at most 360 KB gzipped, and harmless on a server", async () => {
  const source = readFileSync(SCRIPT, "utf8");
  expect(gzipSync(source).length).toBeLessThanOrEqual(360_000);
  expect(() => new Function(source)()).not.toThrow();
});

test("the manual's examples run from another origin, under exactly the documented policy", async ({
  page,
  site,
}) => {
  const other = await serve();
  const here = (text: string) => text.replaceAll("https://example.org", new URL(site.url).origin);
  const policy = here(/^Content-Security-Policy: (.*)$/m.exec(MANUAL)[1]);
  const [markup, program] = ["html", "js"].map(
    (kind) => new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, "s").exec(MANUAL)[1],
  );
  const logs = [];
  page.on("console", (message) => logs.push(message.text()));
  const body = `<!doctype html>${markup.replace("vivarium.js", `${site.url}vivarium.js`)}${tag('controls="full"')}`;
  await page.goto(other.add("strict.html", body, { "content-security-policy": policy }));
  await expect.poll(async () => (await generations(page))[0]).toBeGreaterThan(2n);
  const printed = await page.evaluate(`new Promise(async (log) => {
    const console = { log: (...values) => log(values) };
    ${program}
  })`);
  expect(printed).toEqual([100n, 5n]);
  expect(logs.filter((line) => !line.includes("favicon"))).toEqual([]);
  other.close();
});

test("one tag works from a file, even twice, and adds one global and no style", async ({ page }, info) => {
  const globals = async (html: string) => {
    writeFileSync(info.outputPath("host.html"), html);
    await page.goto(pathToFileURL(info.outputPath("host.html")).href);
    return page.evaluate(() => [
      Object.getOwnPropertyNames(window)
        .filter((name) => name !== "Vivarium")
        .sort(),
      document.styleSheets.length + document.adoptedStyleSheets.length,
    ]);
  };
  const indented = tag("", "\n      .*.\n      ..*\n      ***\n    ");
  expect(await globals(pageWith(`<script src="${SCRIPT}"></script>${indented}`, SCRIPT.href))).toEqual(
    await globals("<p>"),
  );
  await globals(pageWith(indented, SCRIPT.href));
  await expect.poll(new App(page).picture).toBe(".*/..*/***");
});

test("it runs, and speaks French, under any page encoding", async ({ page, site }) => {
  for (const name of readdirSync(DIST).filter((name) => /\.(js|css)$/.test(name)))
    expect(
      readFileSync(new URL(name, DIST)).every((byte) => byte < 128),
      name,
    ).toBe(true);
  const plain = `<script src="vivarium.js"></script>${tag('lang="fr"')}`;
  const pages = [
    ...["", "; charset=iso-8859-1", "; charset=shift_jis"].map((charset) => [charset, plain]),
    ["; charset=utf-16le", Buffer.from(`<html lang="fr">${embedCode(GLIDER, 8, "vivarium.js")}`, "utf16le")],
  ];
  for (const [charset, body] of pages) {
    await page.goto(site.add("old.html", body, { "content-type": `text/html${charset}` }));
    await expect(page.locator(".population b")).toHaveText("5");
    await expect(page.locator(".generation small")).toHaveText("Génération");
  }
});
