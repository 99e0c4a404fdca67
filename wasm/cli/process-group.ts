/** Starts a learner's program so that neither it nor anything that it starts can outlive the command. */
import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";

/** The signals that would end this process and, unless handled, leave the program running. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2", "SIGALRM"] as const;
const isWindows = process.platform === "win32";

export interface ProcessGroup {
  child: ChildProcess;
  /** Ends every process of the group. What they have written can still be read. */
  kill(): void;
  /** Ends every process of the group, and closes the pipes. */
  close(): void;
}

export function startGroup(command: string, args: string[], options: SpawnOptions): ProcessGroup {
  let isKilled = false;
  function kill() {
    process.off("exit", kill);
    for (const signal of SIGNALS) process.off(signal, interrupt);
    // The system may give the id of a group that has ended to another one.
    if (isKilled || child.pid === undefined) return;
    isKilled = true;
    try {
      if (isWindows) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
      else process.kill(-child.pid, "SIGKILL");
    } catch {
      // The processes have all ended already.
    }
  }
  function interrupt(signal: NodeJS.Signals) {
    kill();
    process.kill(process.pid, signal);
  }
  function close() {
    kill();
    for (const stream of child.stdio) stream?.destroy();
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  process.on("exit", kill);
  const child = spawn(command, args, { ...options, detached: !isWindows, windowsHide: true });
  return { child, kill, close };
}
