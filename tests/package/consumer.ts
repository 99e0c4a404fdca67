/** A project outside the checkout that has the package installed, for the length of a test file. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { findChromium } from "../../wasm/toolchain/browsers.ts";
import { ENGLISH, ROOT } from "../support/command.ts";

export const folder = mkdtempSync(join(tmpdir(), "vivarium-package-"));
after(() => rmSync(folder, { recursive: true }));

export const run = (program, args, input = "") =>
  execFileSync(program, args, { cwd: folder, env: ENGLISH, input, encoding: "utf8" });

export const tarball = () => join(folder, run("npm", ["pack", ROOT, "--ignore-scripts", "--silent"]).trim());

/** Copies in the sources of a project, and installs the package from its tarball. */
export function install(project) {
  cpSync(new URL(project, import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  run("npm", ["install", "--no-audit", "--no-fund", tarball()]);
}

export const tsc = (...args) =>
  run(process.execPath, [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--target",
    "es2022",
    ...args,
  ]);

/** Builds the project with Vite, and opens it in Chromium until the test ends. */
export async function builtPage(context, options = {}) {
  const config = { root: folder, configFile: false, logLevel: "error" };
  await build({ ...config, build: options });
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  const browser = await chromium.launch({ executablePath: findChromium() });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  return page;
}
