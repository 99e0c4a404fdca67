// Runs every test, or those of some folders or files: `npm test -- engine/tree web/paint`.
// tests/ mirrors the source, so you may name the source or its tests.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildSanitized, buildThreadSanitized, buildWithCmake } from "../wasm/toolchain/cmake.ts";
import { findBuildTool } from "../wasm/toolchain/compilers.ts";
import { announce, ROOT, run, stop } from "../wasm/toolchain/shell.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sanitize: { type: "boolean" },
    "sanitize-threads": { type: "boolean" },
    "no-build": { type: "boolean" },
  },
});

const ALL = readdirSync(join(ROOT, "tests"), { recursive: true })
  .map((name) => `tests/${name}`)
  .filter((file) => /(_test\.cpp|\.test\.ts|\.spec\.ts)$/.test(file))
  .sort();

function testsUnder(path) {
  const place = join("tests", relative(ROOT, resolve(path)).replace(/^tests\b/, ""));
  const stem = place.replace(/\.(ts|[ch]pp)$/, "");
  const found = ALL.filter((file) => ["/", ".", "_test."].some((next) => file.startsWith(stem + next)));
  return found.length > 0 ? found : stop(`There are no tests in ${place}.`);
}

function runGoogleTest(files) {
  if (files.length === 0) return;
  announce("Compiling the engine and its tests natively");
  const folder = flags.sanitize
    ? buildSanitized()
    : flags["sanitize-threads"]
      ? buildThreadSanitized()
      : buildWithCmake("native");
  // GoogleTest can list the file of each test, and CTest runs tests side by side.
  const list = join(folder, "tests.json");
  execFileSync(join(folder, "tests/engine/engine_tests"), [
    "--gtest_list_tests",
    `--gtest_output=json:${list}`,
  ]);
  const suites = JSON.parse(readFileSync(list, "utf8"))
    .testsuites.filter(({ testsuite }) => testsuite.some(({ file }) => files.includes(relative(ROOT, file))))
    .map(({ name }) => name);
  const choice = ["--tests-regex", `^(${suites.join("|")})\\.`, "--no-tests=error"];
  const manner = ["--parallel", String(availableParallelism()), "--output-on-failure", "--progress"];
  run(join(dirname(findBuildTool("cmake")), "ctest"), ["--test-dir", folder, ...choice, ...manner]);
}

function runInNode(files, atOnce) {
  if (files.length === 0) return;
  announce(`Running ${files.length} files of tests in Node`);
  run("tsx", ["--test", `--test-concurrency=${atOnce}`, "--test-reporter=spec", ...files]);
}

const chosen = positionals.length > 0 ? positionals.flatMap(testsUnder) : ALL;
const [native, node, browser] = ["_test.cpp", ".test.ts", ".spec.ts"].map((ending) =>
  chosen.filter((file) => file.endsWith(ending)),
);

if (node.length + browser.length > 0 && !flags["no-build"]) run("npm", ["run", "build"]);
runGoogleTest(native);
// The tests of the package install it, which builds it again, so nothing may run beside them.
const isOfPackage = (file) => file.startsWith("tests/package/");
runInNode(
  node.filter((file) => !isOfPackage(file)),
  availableParallelism(),
);
runInNode(node.filter(isOfPackage), 1);
if (browser.length > 0) {
  announce("Running the tests in browsers");
  run("playwright", ["test", ...browser]);
}
