import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { CLI } from "../../support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "vivarium-"));
after(() => rmSync(folder, { recursive: true }));
const onLinux = { skip: process.platform !== "linux" };
async function until(holds) {
  while (!holds()) await sleep(50);
}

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
