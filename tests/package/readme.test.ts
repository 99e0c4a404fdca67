// Runs the README's ways of installing, as they are written, each into an empty folder.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { ENGLISH, ROOT } from "../support/command.ts";
import { tarball } from "./consumer.ts";

const README = readFileSync(`${ROOT}README.md`, "utf8");

/** The commands under the README's paragraph that starts with these bold words. */
const commandsUnder = (words) => new RegExp(`\\*\\*${words}.*?\`\`\`sh\\n(.*?)\`\`\``, "s").exec(README)[1];

/** An empty project, and a shell whose global packages go there too. */
function newMachine(context) {
  const folder = mkdtempSync(join(tmpdir(), "vivarium-install-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), "{}");
  const prefix = join(folder, "global");
  // What npm tells its scripts would point a nested npm at this checkout.
  const outside = Object.entries(ENGLISH).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name));
  const env = { ...Object.fromEntries(outside), npm_config_prefix: prefix };
  env.PATH = [join(prefix, "bin"), env.PATH].join(delimiter);
  const shell = (script, cwd = folder) =>
    execSync(`set -e\n${script}`, { cwd, env, encoding: "utf8", stdio: "pipe" });
  return { folder, shell };
}

const hasCommand = (shell) => assert.equal(shell("echo '3o!' | vivarium run"), "Generation 1\n*\n*\n*\n");

function hasPackage(shell) {
  const program = 'import { Universe } from "vivarium"; console.log((await Universe.open("3o!")).population)';
  assert.equal(shell(`node --input-type=module -e '${program}'`), "3n\n");
}

test("from the tarball", (context) => {
  const { folder, shell } = newMachine(context);
  cpSync(tarball(), join(folder, "vivarium-0.tgz"));
  shell(commandsUnder("From the tarball"));
  hasCommand(shell);
  hasPackage(shell);
});

test("from a clone", (context) => {
  const { shell } = newMachine(context);
  shell(commandsUnder("From a clone"), ROOT);
  hasCommand(shell);
});

// This builds the last commit from nothing, so it also shows that no file is missing from the repository.
test("from a git URL", (context) => {
  const { shell } = newMachine(context);
  shell(commandsUnder("From a git URL").replaceAll("https://example.org/vivarium.git", `file://${ROOT}`));
  hasPackage(shell);
});

test("no page tells people to fetch the name from the public registry, where it is not ours", () => {
  const search =
    "git grep -nE '(npx|npm (i|install|exec)( -g| --global)?) vivarium' -- . ':!tests' ':!CHANGELOG.md' || true";
  assert.equal(execSync(search, { cwd: ROOT, encoding: "utf8" }), "");
});
