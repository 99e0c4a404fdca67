/** Builds and runs the GoogleTest suite natively; with --sanitize, under AddressSanitizer and UBSan. */
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { findCmake } from "../../wasm/toolchain/emscripten.ts";
import { announce, run } from "../../wasm/toolchain/shell.ts";

const sanitize = process.argv.includes("--sanitize");
const build = sanitize ? "build/sanitize" : "build/native";
const cmake = findCmake();
const jobs = String(availableParallelism());

announce(`Building and testing the engine natively in ${build}`);
run(cmake, ["-S", ".", "-B", build, `-DVIVARIUM_SANITIZE=${sanitize ? "ON" : "OFF"}`]);
run(cmake, ["--build", build, "--parallel", jobs]);
run(join(dirname(cmake), "ctest"), [
  "--test-dir",
  build,
  "--parallel",
  jobs,
  "--output-on-failure",
  "--no-tests=error",
]);
