/** Calls a learner's JavaScript function, in Node or in a worker. harness.py is its twin. */
import type { Report, Request, Thrown, Value } from "./protocol.ts";

/** A board is at most a list of layers, of rows, of cells. Stopping there also ends a list that holds itself. */
const DEEPEST = 3;

/** The globals that were there before any learner's code ran. */
let ourGlobals: Set<string> | undefined;

/** What a learner's file exports or declares, by name. */
export type Namespace = Record<string, unknown>;

/** An expression to put at the end of a learner's source. Its value reads any variable of the top level. */
export const VARIABLE_READER = "function () { return eval(arguments[0]); }";

/** All that a source declares at its top level, exported or not. It tries each word of the source as a name. */
export function declaredIn(source: string, read: (name: string) => unknown): Namespace {
  const declared: Namespace = Object.create(null);
  for (const word of new Set(source.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu))) {
    try {
      const value = read(word);
      if (value !== (globalThis as Namespace)[word]) declared[word] = value;
    } catch {
      // The word is not a variable.
    }
  }
  return declared;
}

export function textOf(value: unknown): string {
  try {
    const isPlain = typeof value === "string" || Array.isArray(value) || value?.constructor === Object;
    if (isPlain) return JSON.stringify(value);
    if (typeof value === "bigint") return `${value}n`;
    if (Object(value) !== value || value instanceof Error) return String(value);
    return `${(value as object).constructor.name} {…}`;
  } catch {
    return Array.isArray(value) ? "[…]" : "{…}";
  }
}

function copyOf(value: unknown, depth = DEEPEST): Value {
  if (typeof value === "boolean" || Number.isFinite(value)) return value as boolean | number;
  const items = () => Array.from(value as Iterable<unknown>, (item) => copyOf(item, depth - 1));
  if (depth > 0 && (Array.isArray(value) || ArrayBuffer.isView(value))) return items();
  const text = textOf(value);
  if (depth > 0 && value instanceof Set) return { kind: "set", items: items(), text };
  if (value instanceof Promise) return { kind: "promise", text };
  return {
    kind: /Generator|Iterator/.test(Object.prototype.toString.call(value)) ? "generator" : "other",
    text,
  };
}

/** A function may give booleans and yet expect 0 and 1, which in JavaScript are not equal to them. */
function turnBooleansToNumbers(list: unknown, depth = DEEPEST): void {
  if (depth === 0 || !Array.isArray(list)) return;
  list.forEach((item, index) => {
    if (typeof item === "boolean") Reflect.set(list, index, Number(item));
    else turnBooleansToNumbers(item, depth - 1);
  });
}

function causeOf(error: unknown, text: string): Thrown["cause"] {
  // JSON.parse throws a SyntaxError too, and that is about its argument.
  if (error instanceof SyntaxError && !text.includes("JSON")) return "syntax";
  if (error instanceof ReferenceError) return /\bprompt\b/.test(text) ? "input" : "name";
  // Reading past the end of an array gives undefined, and the error comes when that is used as a row.
  if (error instanceof TypeError && text.includes("undefined")) return "index";
  return String((error as { code?: string } | null)?.code).endsWith("MODULE_NOT_FOUND") ? "import" : "error";
}

function thrownOf(error: unknown, files: Iterable<string>): Thrown {
  const lines = String((error as Error | null)?.stack).split("\n");
  const [place] = lines.flatMap((frame) =>
    [...files].flatMap((file) => {
      const line = Number.parseInt(frame.split(`${file}:`)[1] ?? "", 10);
      return line ? [{ file, line }] : [];
    }),
  );
  const text = textOf(error);
  return { kind: "thrown", cause: causeOf(error, text), text, place };
}

/** `load` runs the learner's file afresh. `files` names the learner's own files as a stack trace does. */
export async function run(
  load: () => Promise<Namespace>,
  files: Iterable<string>,
  { names, start, generations }: Request,
  report: (report: Report) => void,
): Promise<void> {
  // A variable that was never declared would outlive the last run of the file.
  ourGlobals ??= new Set(Object.keys(globalThis));
  for (const name of Object.keys(globalThis))
    if (!ourGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  try {
    const functions = new Map(
      Object.entries(await load()).filter(
        ([, value]) => typeof value === "function" && !/^class\b/.test(`${value}`),
      ),
    ) as Map<string, (board: unknown) => unknown>;
    const next = names
      .map((name) => functions.get(name) ?? [...functions.values()].find((each) => each.name === name))
      .find(Boolean);
    if (!next) return report({ kind: "missing", functions: [...functions.keys()] });
    report({ kind: "loaded" });
    let board: unknown = start;
    for (let done = 0; done < generations; done++) {
      // The function gets its own result, and not a copy, so that a buffer that it reuses shows.
      const result = next(board) ?? null;
      board = result ?? board;
      report({ kind: "generation", value: copyOf(board), returnsNothing: result === null });
      turnBooleansToNumbers(board);
    }
  } catch (error) {
    report(thrownOf(error, files));
  }
}
