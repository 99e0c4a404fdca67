/** The `vivarium` command. */
export const command = {
  help: (
    defaultFormat: string,
    otherFormats: readonly string[],
    languages: readonly string[],
  ) => `The Game of Life on infinite square, hexagonal and 3D grids.

vivarium [--port N]        serve the page on 127.0.0.1 and open it
    --no-open              do not start a browser
vivarium run [FILE]        read FILE or standard input, advance, print
    -g, --generations N    1 by default; 1e30 and 2^100 work too
    --rule R               such as B36/S23, hex+zombies or 3d+colours
    --rules DIR            where rule files are, if not beside FILE
    --to FORMAT            ${defaultFormat} (default), ${otherFormats.join(", ")}
    --all                  print every generation from the first
    --threads N            the most threads to use; one for each core by default
vivarium identify [FILE]   tell what a pattern is, and what becomes of it
    --limit N              the most generations to run; 100,000 by default
    --rule R, --rules DIR, --to text|json
vivarium census            run random soups on every core, and count what they leave
    --seed S               "vivarium" by default
    --symmetry S           such as C2_1, D4_+1 or D8_4; C1, which is none, by default
    --soups N, --from K    10,000 soups from number 0 by default
    --jobs J               how many workers
    --rule R, --to text|json
    --merge FILE…          add up censuses that were saved as JSON
    Run it again with the same options to go on with a census that was stopped.
vivarium check [FILE]      check a kata program's printed generations
    --call FILE[:NAME]     instead, call its function next_generation, in Python or JavaScript
    --exec "COMMAND"       or run it on each case, with the start on standard input
    --watch                do so again whenever a file is saved
    --timeout SECONDS      for each case; 10 by default
    --rule R
    --edges E              any (default), infinite, dead or wrapped
    --symbols S            such as "alive=X,zombie=Z,red=R"
    --show                 print the grids as they were read
    --to FORMAT            text (default), json or junit
vivarium cases             print test cases for the kata
    --rule R, --edges E
    --to FORMAT            text (default), json, gherkin, or a test file:
                           pytest, vitest, jest, java, kotlin or phpunit

    --lang ${languages.join("|").padEnd(15)} from the locale by default
    -h, --help
    -v, --version

Exit status: 0 on success, 1 on failure, 2 on wrong usage.
For check: 0 when right, 1 when wrong, 2 when it cannot check.
`,

  usage: {
    seeHelp: (problem: string) => `${problem} See vivarium --help.`,
    unknownCommand: (name: string) => `There is no command “${name}”.`,
    unknownOption: (option: string) => `There is no option ${option} here.`,
    needsValue: (option: string) => `${option} needs a value.`,
    takesNoValue: (option: string) => `${option} takes no value.`,
    wrongValue: (option: string, problem: string) => `${option}: ${problem}`,
    wrongChoice: (option: string, choices: readonly string[], given: string) =>
      `${option} takes one of ${choices.join(", ")}, not “${given}”.`,
    wrongPort: (given: string) => `--port takes a number from 0 to 65535, not “${given}”.`,
    wrongTimeout: (given: string) =>
      `--timeout takes a number of seconds above 0, up to a day, not “${given}”.`,
    needsProgram: (option: string) => `${option} goes with --call or --exec.`,
    conflict: (option: string, other: string) => `${option} does not go with ${other}.`,
    oneFileOnly: "Give one file only.",
    filesNeedMerge: "Files go with --merge.",
    unexpected: (word: string) => `“${word}” is not expected here.`,
    unquotedProgram: (word: string) => `“${word}” is not expected here. Put the whole command in quotes.`,
  },

  prompt: "Type or paste a pattern, then end the input (Ctrl+D, or Ctrl+Z on Windows).",
  cannotRead: (file: string, cause: string) => `Cannot read “${file}”: ${cause}.`,
  cannotWrite: (cause: string) => `The output is incomplete: ${cause}.`,
  /** By the system's error code. Each follows a colon. */
  causes: {
    ENOENT: "there is no such file",
    EISDIR: "it is a folder",
    EACCES: "permission is denied",
    ENOSPC: "the disk is full",
    EFBIG: "the file has reached its limit on size",
    EADDRINUSE: "it is in use",
  },
  notARuleFolder: (folder: string) => `--rules: “${folder}” is not a folder that can be read.`,
  whereRuleFilesGo: (problem: string, rule: string) =>
    `${problem} If it is a table, put ${rule}.rule beside the pattern, or give its folder with --rules.`,

  progress: {
    generations: (percent: bigint, done: bigint, total: bigint) =>
      `${percent}% generations ${done} / ${total}`,
    soups: (percent: bigint, done: bigint, total: bigint) => `${percent}% soups ${done} / ${total}`,
  },
  heading: (text: string) => `${text}:`,

  serve: {
    notBuilt: "The page has not been built. Run npm run build.",
    cannotListen: (port: number, cause: string) => `Cannot listen on port ${port}: ${cause}.`,
    address: (url: string) => `Vivarium is at ${url} (Ctrl+C to stop)`,
  },

  run: {
    gridLosesPastes:
      "The pattern’s script adds cells later, and a text grid does not hold it. To carry on from here, save with --to rle.",
    gridLacksSymbols:
      "The text grid has no symbols for the states of this rule, so the pattern is written as RLE.",
  },

  census: {
    summary: (total: string, ranges: readonly string[], rule: string, seed: string, symmetry: string) =>
      `${total}${ranges.length ? ` (${ranges.join(", ")})` : ""}, rule ${rule}, seed “${seed}”${symmetry === "C1" ? "" : `, symmetry ${symmetry}`}`,
    range: (first: number, last: number) => `${first} to ${last}`,
    sample: (soup: string) => `soup ${soup}`,
    resuming: (soup: number) => `Going on from soup ${soup}.`,
    stopped: (file: string) => `Stopped. The same command goes on from the counts in “${file}”.`,
    cannotKeepCounts: (file: string, cause: string) =>
      `The counts so far cannot be kept in “${file}”: ${cause}.`,
    notACensus: (file: string) => `“${file}” is not what vivarium census --to json writes.`,
  },

  check: {
    running: (count: number) => `run ${count}…`,
    shrunk: "The board of this case was shrunk for as long as the program still failed on it.",
    nothingYet:
      "Nothing has come through the pipe yet. A program may hold back what it prints there: in Python, use python3 -u.",
    stillRunning: "The program was still running, so only its first generations were checked.",
    cannotStart: (cause: string) => `The program could not start: ${cause}.`,
    tooMuchOutput: "The program printed more than 1 MiB, and was stopped.",
    timedOut: (seconds: number) => `The program did not finish in ${seconds} s, and was stopped.`,
    killed: (signal: string) => `The program was ended by ${signal}.`,
    failed: (status: number) => `The program failed with exit status ${status}.`,
    withErrorOutput: (failure: string, errors: string) => `${failure}\n${errors}`,
  },
};
