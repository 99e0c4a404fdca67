import { statSync } from "node:fs";
import { PYTHON_BYTES, PYTHON_FILES } from "../../../../web/kata/sandbox/python-files.ts";
import { expect, test } from "../../../support/kata-page.ts";
import { DIST } from "../../../support/site.ts";
import { python, RIGHT_PYTHON } from "../programs.ts";

test("the progress bar knows the size of Python's files", () => {
  const bytes = PYTHON_FILES.reduce((sum, name) => sum + statSync(new URL(name, DIST)).size, 0);
  expect(PYTHON_BYTES / bytes).toBeCloseTo(1, 1);
});

test("Python shows its progress, survives a failed download, and explains each usual slip", async ({
  kata,
  page,
}) => {
  test.slow();
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/pyodide.asm.wasm", (route) => held.then(() => route.abort()), { times: 1 });
  await kata.button("Python").click();
  const progress = page.getByRole("progressbar", { name: "Fetching Python…" });
  await expect.poll(() => progress.evaluate(({ value }) => value)).toBeCloseTo(0.29, 1);
  release();
  await expect(page.getByRole("alert")).toContainText("Python could not be fetched");
  await kata.run();
  await expect(kata.tally).toHaveText("2 of 17 tests pass");
  await expect(page.getByRole("alert")).toHaveCount(0);

  for (const [code, message] of [
    [python("if n < 2"), /syntax error at line 10 .*expected ':'/s],
    [python("if n < 2:"), /syntax error at line 11 .*same spaces/s],
    [python("result[y][x] = celle"), /line 10 .*NameError.*spelling/s],
    [python("n < 2").replace("return sum", "sum"), /NoneType.*without return/s],
    [python("pass", "True"), /line 3 .*IndexError.*outside the board/s],
    [
      python("pass").replace("next_generation", "step"),
      /no function called next_generation.* It has count and step/,
    ],
    [python('result[y][x] = "*"'), /cell at \[0\]\[0\] is '\*'/],
    [`size = input("Size? ")\n${python("pass")}`, /asks for input at line 1 .*Size\?/s],
    [`import numpy\n${python("pass")}`, /line 1 .*numpy.*not available/s],
    [RIGHT_PYTHON.replace(/0 <= /g, ""), /wraps round only to the left and above/],
    [python('while True: print("é")'), /printed too much.*é\né/s],
    [python("while True: pass"), /did not finish in 3 s/],
  ]) {
    await kata.run(code);
    await expect(kata.card).toContainText(message);
    expect(await kata.code()).toBe(code);
  }
  await kata.run(RIGHT_PYTHON);
  await expect(kata.tally).toHaveText("17 of 17 tests pass");
});
