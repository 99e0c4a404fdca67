#!/usr/bin/env node
import { checkKata } from "../check.ts";
import { VivariumError } from "../errors.ts";
import { HELP } from "./help.ts";
import { readInput } from "./input.ts";
import { type Command, languageOf, parseCommand, UsageError } from "./options.ts";
import { print } from "./output.ts";
import { packageFile, packageVersion } from "./package.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";

const FAILED = 1;
/** Also what `check` gives when it cannot check, so that 1 always means a wrong cell. */
const MISUSED = 2;

const args = process.argv.slice(2);
const language = languageOf(args);

async function execute(command: Command): Promise<void> {
  switch (command.name) {
    case "help":
      return print(HELP[language]);
    case "version":
      return print(`${packageVersion()}\n`);
    case "serve":
      return serve(packageFile("dist"), command, language);
    case "run":
      return run(await readInput(command.file, language), command, language);
    case "check": {
      const verdict = await checkKata(await readInput(command.file, language), command.rule);
      if (!verdict.right) process.exitCode = FAILED;
      return print(`${verdict.messages[language]}\n`);
    }
  }
}

let command: Command | undefined;
try {
  command = parseCommand(args);
  await execute(command);
} catch (error) {
  if (!(error instanceof VivariumError || error instanceof UsageError)) throw error;
  process.stderr.write(`vivarium: ${error.messages[language]}\n`);
  process.exitCode = error instanceof UsageError || command?.name === "check" ? MISUSED : FAILED;
}
