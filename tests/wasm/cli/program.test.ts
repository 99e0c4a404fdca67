import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../../support/command.ts";
import { folderWith, until } from "../../support/folder.ts";

const folder = folderWith({});
const onLinux = { skip: process.platform !== "linux" };

test("SIGQUIT ends the learner's program too", onLinux, async () => {
  const pidFile = join(folder, "pid");
  const line = `ulimit -c 0; exec "${process.execPath}" "${CLI}" check --exec 'echo $$ > pid; exec sleep 600'`;
  const child = spawn("sh", ["-c", `${line} --timeout 600`], { cwd: folder });
  await until(() => existsSync(pidFile) && readFileSync(pidFile, "utf8"));
  child.kill("SIGQUIT");
  assert.deepEqual(await once(child, "close"), [null, "SIGQUIT"]);
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", readFileSync(pidFile, "utf8").trim()]);
  assert.match(String(stdout), /^(Z.*\n)?$/);
});
