/**
 * Calls a learner's function in a child process, the host, whose code is in host/.
 *
 * The host reads a request on each line of descriptor 3. It writes a report on each line of descriptor 4, and then an
 * empty line. So the learner's code can do what it likes with its standard streams.
 */
import { readFileSync, realpathSync } from "node:fs";
import { extname } from "node:path";
import type { Readable, Writable } from "node:stream";
import { fail } from "../bindings/errors.ts";
import type { RuleInfo } from "../bindings/types.ts";
import { answerOf, USUAL_NAMES } from "../kata/call/answer.ts";
import type { Report, Request } from "../kata/call/protocol.ts";
import { argumentOf, type Convention } from "../kata/call/shapes.ts";
import type { Answer, Call, Failure } from "../kata/program.ts";
import { callingText, commandText } from "../messages/index.ts";
import { causeOf } from "./causes.ts";
import { packageFile } from "./package.ts";
import { startGroup } from "./process-group.ts";

/** How much one call may print. This is enough for a correct function with a print left in its innermost loop. */
const MOST_PRINTED_MEBIBYTES = 8;

const LANGUAGES: Record<string, Convention["language"]> = {
  ".py": "python",
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
};

const HOSTS = {
  // -B leaves no __pycache__ behind.
  python: ["python3", "-B", packageFile("lib/host/host.py")],
  javascript: [
    process.execPath,
    "--experimental-vm-modules",
    "--no-warnings",
    packageFile("lib/host/host.js"),
  ],
} as const;

function startHost(language: Convention["language"], file: string, seconds: number) {
  const [program, ...args] = HOSTS[language];
  const { child, kill, close } = startGroup(program, [...args, file], {
    stdio: ["ignore", "pipe", "pipe", "pipe", "pipe"],
  });
  const requests = (child.stdio[3] as Writable).on("error", () => {});
  const { stopped } = callingText;
  let [reports, printed]: [Report[], number] = [[], 0];
  let finish = (_stop?: Failure) => {};

  // A host that dies may leave a line unfinished, and that line is never read.
  let unfinished = "";
  (child.stdio[4] as Readable).setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    for (const line of lines) line.trim() ? reports.push(JSON.parse(line)) : finish();
  });
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", ({ length }: Buffer) => {
      printed += length;
      if (printed > MOST_PRINTED_MEBIBYTES * 2 ** 20)
        finish({ message: stopped.flood(MOST_PRINTED_MEBIBYTES) });
    });
  }
  // A process that the learner's code started would hold the pipes open.
  child.on("exit", kill);
  child.on("close", (status, signal) =>
    finish({ message: status === null ? stopped.killed(String(signal)) : stopped.exited(status) }),
  );

  async function ask(request: Request): Promise<{ reports: Report[]; stop?: Failure }> {
    if (child.pid === undefined) {
      const error = await new Promise((resolve) => child.on("error", resolve));
      fail("BAD_ARGUMENT", callingText.cannotStart(program, causeOf(error)));
    }
    [reports, printed] = [[], 0];
    const timer = setTimeout(
      () => finish({ message: stopped.timedOut(seconds), isTimeout: true }),
      seconds * 1000,
    );
    const stop = await new Promise<Failure | undefined>((resolve) => {
      finish = resolve;
      requests.write(`${JSON.stringify(request)}\n`);
    });
    clearTimeout(timer);
    if (stop) close();
    return { reports, stop };
  }
  return { ask, close, isRunning: () => !requests.destroyed };
}

/** Lends `use` the function that `target` names, as FILE or FILE:NAME. `seconds` is the time for each call. */
export async function withFunction<T>(
  target: string,
  { rule, isInfinite, seconds }: { rule: RuleInfo; isInfinite: boolean; seconds: number },
  use: (call: Call) => Promise<T>,
): Promise<T> {
  const [, file = target, name] = /^(.+\.\w+):([^\\/]*)$/.exec(target) ?? [];
  try {
    readFileSync(file);
  } catch (error) {
    fail("BAD_ARGUMENT", commandText.cannotRead(file, causeOf(error)));
  }
  const language =
    LANGUAGES[extname(file).toLowerCase()] ?? fail("BAD_ARGUMENT", callingText.unknownLanguage(file));
  const names = name ? [name] : USUAL_NAMES[language];
  const convention = { language, rule, isInfinite };
  const path = realpathSync(file);
  let host = startHost(language, path, seconds);

  async function ask(request: Omit<Request, "names">): Promise<Answer> {
    if (!host.isRunning()) host = startHost(language, path, seconds);
    const { reports, stop } = await host.ask({ ...request, names });
    return answerOf(reports, names[0] as string, convention, "command", stop);
  }
  let latest: Promise<Answer> = ask({ shape: "rows", start: [], generations: 0 });
  try {
    // A file that cannot even be loaded fails every call in the same way, so its time limit is waited for only once.
    const loading = await latest;
    return await use((start, generations) => {
      if (!loading.failure)
        latest = latest.then(() => ask({ ...argumentOf(start, convention), generations }));
      return latest;
    });
  } finally {
    // A call that is still waiting its turn would start another host.
    await latest.catch(() => {});
    host.close();
  }
}
