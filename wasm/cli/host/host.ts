/** The process in which a learner's JavaScript runs. call.ts starts it, and describes its channels. */
import { readSync, writeFileSync } from "node:fs";
import { run } from "../../kata/call/harness.ts";
import { Loader } from "./loader.ts";

const [file = ""] = process.argv.splice(2);
const buffer = Buffer.alloc(2 ** 16);

/** Waiting blocks the whole process, so that an animation that the learner's file started with a timer stands still. */
function nextRequest(): string {
  const chunks: Buffer[] = [];
  while (chunks.at(-1)?.at(-1) !== "\n".charCodeAt(0)) {
    const size = readSync(3, buffer);
    if (size === 0) process.exit();
    chunks.push(Buffer.from(buffer.subarray(0, size)));
  }
  return Buffer.concat(chunks).toString();
}

// Otherwise the prints of an endless loop would pile up in memory, where the command cannot count them.
for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, "_handle")?.setBlocking?.(true);
// The harness reports a promise as a wrong answer, whatever becomes of it.
process.on("unhandledRejection", () => {});

for (;;) {
  const request = JSON.parse(nextRequest());
  const loader = new Loader();
  const report = (report: object) => writeFileSync(4, `${JSON.stringify(report)}\n`);
  await run(() => loader.namespaceOf(file), loader.files, request, report);
  writeFileSync(4, "\n");
}
