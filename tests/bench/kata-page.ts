/** How long the kata page takes from Ctrl+Enter to its tally, on right programs for all twelve combinations. */
import { chromium } from "@playwright/test";
import { KataPage } from "../support/kata-page.ts";
import { LAUNCH, serve } from "../support/site.ts";
import { COUNTS, PROGRAMS } from "../wasm/kata/mutants/programs.ts";
import { row, seconds, table } from "./report.ts";

/** Runs in the page. */
const timeOneRun = `new Promise((resolve) => {
  const start = performance.now();
  const results = document.querySelector(".results");
  new MutationObserver(() => results.ariaBusy === "false" && resolve((performance.now() - start) / 1000))
    .observe(results, { attributes: true });
  dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true }));
})`;

/** The median of three runs, with a pause before each, in which the next sandbox starts. */
async function timeOf(kata, { kata: facts, source }) {
  await kata.require(facts);
  await kata.write(source);
  const times = [];
  while (times.length < 3) {
    await kata.page.waitForTimeout(500);
    times.push(await kata.page.evaluate(timeOneRun));
  }
  if (!/^(\d+) of \1 /.test(await kata.tally.textContent())) throw new Error(`${facts.rule} does not pass`);
  return times.sort((a, b) => a - b)[1];
}

export async function reportKataPage() {
  const [site, browser] = await Promise.all([serve(), chromium.launch(LAUNCH)]);
  table("The kata page", "Language", "Edges", "Life, s", "Median of the twelve, s", "Slowest, s", "Which");
  for (const [language, file] of Object.entries({ JavaScript: "life.js", Python: "life.py" })) {
    const kata = new KataPage(
      await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 700 } }),
    );
    await kata.visit(`${site.url}kata.html`);
    await kata.button(language).click();
    await kata.run();
    for (const edges of ["dead", "infinite"]) {
      const times = [];
      for (const program of PROGRAMS) {
        const { grid, birth, rule } = program.kata;
        if (program.file === file && program.kata.edges === edges && birth === COUNTS[grid][0].birth)
          times.push({ rule, time: await timeOf(kata, program) });
      }
      const sorted = times.toSorted((a, b) => b.time - a.time);
      row(
        language,
        edges,
        ...[times[0], sorted[5], sorted[0]].map(({ time }) => seconds(time)),
        sorted[0].rule,
      );
    }
    await kata.page.close();
  }
  await browser.close();
  site.close();
}
