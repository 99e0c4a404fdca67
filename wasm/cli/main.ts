#!/usr/bin/env node
/** The entry point of the `vivarium` command. It runs one subcommand, and turns a failure into an exit status. */
import { VivariumError } from "../bindings/errors.ts";
import { enableThreads } from "../bindings/threads.ts";
import { writeCases } from "../kata/case-text.ts";
import { isFramework } from "../kata/test-files/frameworks.ts";
import { writeTestFile } from "../kata/test-files/index.ts";
import { commandText } from "../messages/index.ts";
import { UsageError } from "./arguments.ts";
import { census } from "./census.ts";
import { check } from "./check.ts";
import { identify } from "./identify.ts";
import { LANGUAGES, language, say } from "./language.ts";
import { type Command, outputFormats, parseCommand } from "./options.ts";
import { print, tell } from "./output.ts";
import { packageFile, packageVersion } from "./package.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";

const FAILED = 1;
/** The exit status for wrong usage. `check` gives it for any failure, so that its 1 always means a wrong cell. */
const MISUSED = 2;

async function execute(command: Command): Promise<void> {
  switch (command.name) {
    case "help": {
      const [defaultFormat = "", ...otherFormats] = await outputFormats();
      return print(say(commandText.help(defaultFormat, otherFormats, LANGUAGES)));
    }
    case "version":
      return print(`${packageVersion()}\n`);
    case "serve":
      return serve(packageFile("dist"), command);
    case "run":
      return run(command);
    case "identify":
      return identify(command);
    case "census":
      return census(command);
    case "check":
      return check(command);
    case "cases": {
      const [{ format }, options] = [command, { ...command, lang: language }];
      return print(
        await (isFramework(format) ? writeTestFile(format, options) : writeCases(format, options)),
      );
    }
  }
}

enableThreads();
let command: Command | undefined;
try {
  command = await parseCommand();
  await execute(command);
} catch (error) {
  const isExpected = error instanceof VivariumError || error instanceof UsageError;
  tell(isExpected ? say(error.messages) : ((error as Error).stack ?? String(error)));
  process.exitCode = error instanceof UsageError || command?.name === "check" ? MISUSED : FAILED;
}
