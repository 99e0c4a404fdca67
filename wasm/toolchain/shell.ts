/** Finding and running other programs. The two libraries know Windows' PATHEXT and batch files. */
import { fileURLToPath } from "node:url";
import spawn from "cross-spawn";
import which from "which";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

/** The first of these programs that exists; each is a path, or a name to look for on PATH. */
export function findProgram(...names: string[]): string | null {
  return names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? null;
}

export function announce(step: string): void {
  console.error(`\n▸ ${step}`);
}

/** Ends the build with one line, as a stack trace would bury what the failing program has just printed. */
export function stop(cause: string): never {
  console.error(`\n✖ ${cause}`);
  process.exit(1);
}

/** Runs a program in the project's root. Its output goes to standard error, which npm leaves alone. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const { status, error } = spawn.sync(program, args, {
    cwd: ROOT,
    stdio: ["inherit", 2, 2],
    env: { ...process.env, ...env },
  });
  if (error || status !== 0) stop(`${program} failed: ${error?.message ?? `exit code ${status}`}`);
}

export function outputOf(program: string, args: string[], env: NodeJS.ProcessEnv = {}): string {
  return spawn.sync(program, args, { encoding: "utf8", env: { ...process.env, ...env } }).stdout ?? "";
}

/** Installs Debian packages, if this is a machine where that can be done without asking. */
export function tryAptInstall(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  announce(`Installing ${packages.join(", ")}`);
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-q", "--no-install-recommends", ...packages], {
    DEBIAN_FRONTEND: "noninteractive",
  });
  return true;
}
