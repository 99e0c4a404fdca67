// Runs folders that each hold a program and its test file, under the real frameworks. A runner gives, for each folder,
// its tests in the order in which they ran: each has a name, and a failure's message or null.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { JSDOM } from "jsdom";
import { findProgram } from "../../../../wasm/toolchain/shell.ts";

const NODE_MODULES = fileURLToPath(new URL("../../../../node_modules", import.meta.url));
const JARS = [
  ...["api", "engine", "params"].map((part) => `junit-jupiter-${part}`),
  ...["commons", "console", "engine", "launcher", "reporting"].map((part) => `junit-platform-${part}`),
  ...[
    "apiguardian-api",
    "opentest4j",
    "opentest4j-reporting-events",
    "opentest4j-reporting-schema",
    "picocli",
    "univocity-parsers",
  ],
].map((name) => `/usr/share/java/${name}.jar`);

function run(cwd, program, ...args) {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  const { stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 28 });
  return stdout + stderr;
}

/** Reads a report in JUnit's XML. If there is none, the framework's output says why. */
function testsIn(report, output) {
  if (!existsSync(report)) throw new Error(output);
  const { document } = new JSDOM(readFileSync(report), { contentType: "text/xml" }).window;
  return Array.from(document.querySelectorAll("testcase"), (each) => ({
    name: each.getAttribute("name"),
    folder: each.getAttribute("classname").split(".")[0],
    failure: each.querySelector("failure, error")?.textContent ?? null,
  }));
}

const oneByOne =
  (program, ...args) =>
  (root, folders) =>
    folders.map((folder) =>
      testsIn(join(root, folder, "report.xml"), run(join(root, folder), program, ...args)),
    );

const inNode =
  (script, ...args) =>
  (root, folders) => {
    symlinkSync(NODE_MODULES, join(root, "node_modules"));
    if (!existsSync(join(root, "package.json"))) writeFileSync(join(root, "package.json"), "{}");
    const output = run(
      root,
      process.execPath,
      join(NODE_MODULES, script),
      ...args,
      "--outputFile=report.json",
    );
    if (!existsSync(join(root, "report.json"))) throw new Error(output);
    const { testResults } = JSON.parse(readFileSync(join(root, "report.json"), "utf8"));
    return folders.map((folder) => {
      const { assertionResults, message } = testResults.find(({ name }) =>
        name.includes(join(root, folder, "/")),
      );
      if (assertionResults.length === 0) throw new Error(message);
      return assertionResults.map(({ title, failureMessages }) => ({
        name: title,
        failure: failureMessages[0] ?? null,
      }));
    });
  };

/** All the folders are compiled at once, each as a package, as a learner's own files would be. */
const underJUnit =
  (...compiler) =>
  (root, folders) => {
    const files = folders.flatMap((folder) =>
      readdirSync(join(root, folder)).map((name) => {
        const file = join(root, folder, name);
        writeFileSync(file, `package ${folder};\n${readFileSync(file, "utf8")}`);
        return join(folder, name);
      }),
    );
    const classPath = ["-cp", [...JARS, "classes", "classes.jar"].join(":")];
    const output =
      run(root, ...compiler, ...classPath, ...files) +
      run(
        root,
        "java",
        ...classPath,
        "org.junit.platform.console.ConsoleLauncher",
        ...folders.map((folder) => `--select-class=${folder}.LifeTest`),
        "--reports-dir=reports",
      );
    const tests = testsIn(join(root, "reports/TEST-junit-jupiter.xml"), output);
    return folders.map((folder) => tests.filter((each) => each.folder === folder));
  };

const hasJUnit = JARS.every(existsSync);
const pytest = findProgram("pytest", "pytest-3");

/** A framework that is not installed has no runner. */
export const RUNNERS = {
  pytest: pytest && oneByOne(pytest, "--junitxml=report.xml"),
  vitest: inNode("vitest/vitest.mjs", "run", "--no-isolate", "--reporter=json"),
  jest: inNode("jest/bin/jest.js", "--runInBand", "--json"),
  java: hasJUnit && findProgram("javac") && underJUnit("javac", "-d", "classes"),
  kotlin:
    hasJUnit && findProgram("kotlinc") && underJUnit("kotlinc", "-include-runtime", "-d", "classes.jar"),
  phpunit: findProgram("phpunit") && oneByOne("phpunit", "--log-junit=report.xml", "LifeTest.php"),
};
