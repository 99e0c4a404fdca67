import { expect, test } from "../../support/app.ts";
import { embed, tag } from "../../support/embed.ts";
import { pageWith } from "../../support/site.ts";

const OLD_BROWSERS = {
  "has no WebAssembly": [() => delete globalThis.WebAssembly, /needs WebAssembly/],
  "has no SIMD": [() => Object.assign(WebAssembly, { validate: () => false }), /needs WebAssembly SIMD/],
  "lacks recent array methods": [() => delete Array.prototype.toReversed, /too old.*Firefox 115/],
  "dates from 2021": [
    () => {
      for (const name of ["at", "findLast", "findLastIndex", "with", "toSorted", "toReversed"])
        delete Array.prototype[name];
      for (const name of ["structuredClone", "DecompressionStream", "OffscreenCanvas", "reportError"])
        delete globalThis[name];
      delete Object.hasOwn;
      delete String.prototype.at;
    },
    /too old/,
  ],
  "cannot make style sheets": [() => delete CSSStyleSheet.prototype.replaceSync, /too old.*Safari 16.4/],
};

test("a policy that forbids WebAssembly is named, and SIMD is not blamed", async ({ page, site }) => {
  const policy = { "content-security-policy": "script-src 'self'; worker-src blob:" };
  await page.goto(site.add("closed.html", pageWith(tag()), policy));
  await expect(page.getByRole("alert")).toContainText(/Content.Security.Policy/i);
  await expect(page.getByRole("alert")).not.toContainText("SIMD");
});

for (const [fault, [age, sentence]] of Object.entries(OLD_BROWSERS)) {
  test(`a browser that ${fault} gets a sentence in place`, async ({ page, site }) => {
    await page.addInitScript(age);
    const { board: life } = await embed(page, site, tag('onerror="this.title = event.error.code"'));
    await expect(life.getByRole("alert")).toContainText(sentence);
    await expect(life).toHaveAttribute("title", "NO_WEBASSEMBLY");
  });
}
