// Runs the `vivarium` command as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = `${ROOT}lib/cli.js`;
export const ENGLISH = { ...process.env, LC_ALL: "C" };

export function vivarium(args, input = "", env = ENGLISH) {
  return spawnSync(process.execPath, [CLI, ...args], { input, env, encoding: "utf8" });
}

/** Calls `visit` with the address of a command that serves the page on a free port. */
export async function whileServing(program, args, visit, cwd = ROOT) {
  // The server gets a process group of its own to be ended by, because npx does not pass a signal on.
  const options = { cwd, detached: true, stdio: ["ignore", "pipe", "inherit"] };
  const server = spawn(program, [...args, "--port", "0", "--no-open"], options);
  const [first] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  try {
    await visit(new URL(/http:\S+/.exec(first)));
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
  }
}
