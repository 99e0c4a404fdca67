// The checks that come before a build.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { findProgram, outputOf, ROOT } from "../../../wasm/toolchain/shell.ts";

const manifest = (path) => JSON.parse(readFileSync(`${ROOT}${path}package.json`, "utf8"));

function checkOn(version: string) {
  const script = `Object.defineProperty(process.versions, "node", { value: "${version}" });
    require("./wasm/toolchain/check-node.cjs");`;
  return spawnSync(process.execPath, ["-e", script], { cwd: ROOT, encoding: "utf8" });
}

test("the range of Node is that of the bundler", () => {
  assert.equal(manifest("").engines.node, manifest("node_modules/vite/").engines.node);
});

test("a Node outside the range is refused by name", () => {
  for (const version of ["8.17.0", "18.20.4", "20.18.3", "21.7.3", "22.0.0", "22.11.0"]) {
    const { status, stderr } = checkOn(version);
    assert.deepEqual([status, stderr.includes(`this is Node ${version}`)], [1, true], version);
  }
  for (const version of ["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0", "26.0.0-nightly1"])
    assert.equal(checkOn(version).status, 0, version);
});

test("every way to install or build checks Node first", () => {
  const { scripts } = manifest("");
  const firstCommand = (name) => {
    const [first] = scripts[name].split(" && ");
    return first.startsWith("npm run ") ? firstCommand(first.slice("npm run ".length)) : first;
  };
  for (const name of ["start", "dev", "test", "pack", "setup", "build", "prepare", "bench"])
    assert.equal(firstCommand(name), "node wasm/toolchain/check-node.cjs", name);
});

test("programs are found by name or path, and a failure names the command", () => {
  assert.equal(findProgram("no-such-program", ROOT), null);
  assert.equal(findProgram("no-such-program", process.execPath), process.execPath);
  assert.match(basename(findProgram("npm")), /^npm/);
  assert.equal(outputOf(process.execPath, ["-p", "'a b' + 1"]), "a b1\n");
  const failureOf = (call) => {
    const script = `import("./wasm/toolchain/shell.ts").then(({ run }) => ${call})`;
    const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "-e", script], { cwd: ROOT });
    return `${status} ${stderr.toString().trim()}`;
  };
  assert.match(
    failureOf('run(process.execPath, ["-e", "process.exit(3)"])'),
    /^1 .*node failed: exit code 3$/,
  );
  assert.match(failureOf('run("no-such-program", [])'), /^1 .*no-such-program failed.*ENOENT$/);
});
