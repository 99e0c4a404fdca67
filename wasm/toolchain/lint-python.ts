/** Runs Ruff on all the Python, tests included, and mypy on the source. It fetches either if it is missing. */
import { findBuildTool } from "./compilers.ts";
import { run } from "./shell.ts";

const settings = ["--config", ".ci/ruff.toml", "--no-cache"];

run(findBuildTool("ruff"), ["check", ...settings]);
run(findBuildTool("ruff"), ["format", "--check", ...settings]);
run(findBuildTool("mypy"), ["--strict", "--cache-dir", "build/mypy", "wasm", "web/kata/sandbox"]);
