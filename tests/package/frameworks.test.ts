// The packed element in React 19 and Vue, in a folder outside the checkout.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { expect } from "@playwright/test";
import { ROOT } from "../support/command.ts";
import { builtPage, folder, install, run, tsc } from "./consumer.ts";

before(() => {
  install("frameworks");
  mkdirSync(join(folder, "node_modules/@types"));
  for (const name of ["react", "react-dom", "@types/react", "vue"])
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), "junction");
});

test("JSX is typed, and renders on a server", () => {
  tsc("--module", "nodenext", "--jsx", "react-jsx", "--outDir", "out", "board.tsx");
  const script = `import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    import { Board } from "./out/board.js";
    console.log(renderToString(createElement(Board)));`;
  for (const conditions of [[], ["--conditions=browser"]]) {
    const markup = run(process.execPath, [...conditions, "--input-type=module", "-e", script]);
    assert.match(markup, /^<game-of-life stop="12" [^>]*>3o!<\/game-of-life>/);
  }
});

test("both frameworks set attributes and text and hear events, even when built for older browsers", async (context) => {
  const page = await builtPage(context, { target: "es2020" });
  const patiently = { timeout: 30_000 };
  for (const app of [page.locator("#react"), page.locator("#vue")]) {
    await expect(app.locator(".population b")).toHaveText("3", patiently);
    await expect(app.locator("canvas")).toHaveAttribute("height", /\d/, patiently);
    await app.locator("canvas").click();
    await expect(app.locator("output")).toHaveText("cell 1,0; 4 cells at 12", patiently);
  }
});
