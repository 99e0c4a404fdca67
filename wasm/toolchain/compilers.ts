/** Finds Emscripten, CMake and Ninja, or installs them in the user's cache folder. */
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { announce, findProgram, outputOf, run, stop, tryAptInstall } from "./shell.ts";

/** No other will do, because threaded-glue.ts edits the JavaScript that this one writes. */
const VERSION = "4.0.9";
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "vivarium");

/** Gives a folder of the cache, after installing into it unless an earlier installation was completed. */
function cached(name: string, install: (folder: string) => void): string {
  const folder = join(CACHE, name);
  const stamp = join(folder, ".installed");
  if (!existsSync(stamp)) {
    announce(`Installing ${name} in ${CACHE}. This is done once, and the whole toolchain takes about 2 GB`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(CACHE, { recursive: true });
    install(folder);
    writeFileSync(stamp, "");
  }
  return folder;
}

const findConda = (): string | null => findProgram("micromamba", "mamba", "conda");

function fromCondaForge(conda: string, name: string, ...packages: string[]): string {
  return cached(name, (folder) =>
    run(conda, ["create", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", ...packages]),
  );
}

function pathWith(...folders: string[]): string {
  return [...folders, process.env.PATH].join(delimiter);
}

/** Gives the environment variables under which `emcmake` and `emcc` are those of our version. */
export function emscriptenEnvironment(): NodeJS.ProcessEnv {
  const emcc = findProgram("emcc");
  const isUsable = emcc && outputOf(emcc, ["--version"]).includes(`) ${VERSION}`);
  if (isUsable && !existsSync(join(dirname(emcc), "../conda-meta"))) return {};

  const conda = findConda();
  if (conda) {
    const bin = isUsable
      ? dirname(emcc)
      : join(fromCondaForge(conda, `emscripten-${VERSION}`, `emscripten=${VERSION}`), "bin");
    // conda-forge pairs Emscripten 4 with Binaryen 117, with which an optimised link fails. Its bin
    // folder has a node and a clang of its own, so it goes on PATH for this build only.
    return { PATH: pathWith(bin), EM_BINARYEN_ROOT: fromCondaForge(conda, "binaryen-121", "binaryen=121") };
  }
  if (isUsable) return {};

  const emsdk = cached(`emsdk-${VERSION}`, (folder) => {
    // This takes the tag of our version, because the latest emsdk needs a newer Python.
    const repository = "https://github.com/emscripten-core/emsdk.git";
    run("git", ["clone", "--depth", "1", "--branch", VERSION, repository, folder]);
    for (const step of ["install", "activate"]) run(join(folder, "emsdk"), [step, VERSION]);
  });
  return { PATH: pathWith(join(emsdk, "upstream/emscripten")), EM_CONFIG: join(emsdk, ".emscripten") };
}

/** Finds a program, or installs it: from conda-forge, else from Debian's packages where that is allowed. */
export function findBuildTool(name: string, debianName = name): string {
  const conda = findConda();
  const path =
    findProgram(name) ??
    (conda && join(fromCondaForge(conda, name, name), "bin", name)) ??
    (tryAptInstall(debianName) ? findProgram(name) : null);
  if (!path) stop(`Building the engine needs ${name}: install it, or micromamba, and try again.`);
  return path;
}
