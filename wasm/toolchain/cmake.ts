/** Configures and builds one of the project's CMake trees, under build/. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findBuildTool } from "./compilers.ts";
import { ROOT, run } from "./shell.ts";

interface Settings {
  /** These are given to CMake on the first build. */
  options?: string[];
  /** A program that runs CMake, such as `emcmake`, and the variables that it needs. */
  through?: string;
  environment?: NodeJS.ProcessEnv;
}

/** Gives the tree's folder. Ninja compiles only what has changed, on every core. */
export function buildWithCmake(name: string, { options = [], through, environment }: Settings = {}): string {
  const folder = join(ROOT, "build", name);
  const [cmake, ninja] = [findBuildTool("cmake"), findBuildTool("ninja", "ninja-build")];
  if (!existsSync(join(folder, "build.ninja"))) {
    const generator = ["-G", "Ninja", `-DCMAKE_MAKE_PROGRAM=${ninja}`];
    const args = ["--fresh", "-S", ROOT, "-B", folder, ...generator, ...options];
    if (through) run(through, [cmake, ...args], environment);
    else run(cmake, args, environment);
  }
  run(ninja, ["-C", folder], environment);
  return folder;
}

/** The engine under AddressSanitizer and UBSan. Its tests and the fuzzers share this one build. */
export const buildSanitized = (): string =>
  buildWithCmake("sanitize", { options: ["-DVIVARIUM_SANITIZE=ON", "-DCMAKE_CXX_COMPILER=clang++"] });

/** The engine under ThreadSanitizer, which cannot be combined with the others. */
export const buildThreadSanitized = (): string =>
  buildWithCmake("sanitize-threads", {
    options: ["-DVIVARIUM_SANITIZE_THREADS=ON", "-DCMAKE_CXX_COMPILER=clang++"],
  });
