// A short pass over the kata page, for the browsers that Playwright does not drive.
import { expect } from "@playwright/test";
import { linkedCodeOf, writeLink } from "../../../web/kata/link.ts";
import { RIGHT, RIGHT_PYTHON } from "./programs.ts";

export async function tryKataPage(siteUrl, { visit, evaluate }) {
  const shows = (selector, pattern) =>
    expect
      .poll(() => evaluate(`document.querySelector("${selector}")?.textContent ?? ""`), { timeout: 60_000 })
      .toMatch(pattern);
  const reach = `fetch("${siteUrl}icon.svg", { mode: "no-cors" }).then(() => "fetched", () => "refused")`;
  for (const [language, code, outcome] of [
    ["javascript", `console.log("é", origin, await ${reach});\nexport ${RIGHT}`, /17 of 17.*é null refused/s],
    [
      "javascript",
      "function nextGeneration(board) {\n  return board[-1][0];\n}",
      /line 2 of life\.js.*outside the board/s,
    ],
    ["javascript", "for (;;);", /did not finish/],
    ["python", `print("é")\n${RIGHT_PYTHON}`, /17 of 17.*printed\s*é/s],
  ]) {
    const link = writeLink({
      stage: "patterns",
      requirements: [],
      language,
      linked: await linkedCodeOf(code),
    });
    await visit(`${siteUrl}kata.html${link}`);
    await shows(".cm-line", new RegExp(`^${code.slice(0, 3)}`));
    await evaluate('document.querySelector("#program .primary").click()');
    await shows("#tests", outcome);
  }
}
