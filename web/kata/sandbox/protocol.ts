/** The messages between the page and the worker that runs a learner's code. */
import type { PythonFiles } from "./python-files.ts";

export type Order =
  /** The first message. With Python's files the worker runs Python, and otherwise JavaScript. */
  | { kind: "start"; python?: PythonFiles }
  /** `request` is the harness's, as JSON. `isFirst` begins a run, for which the count of prints starts again. */
  | { kind: "call"; code: string; request: string; isFirst: boolean };

/** An order is answered by any number of `report` and `printed`, and then by one of the others. */
export type Reply =
  | { kind: "report"; json: string }
  | { kind: "printed"; text: string }
  | { kind: "done" }
  | { kind: "flood" }
  | { kind: "broken"; cause: string };

/** Runs the harness on some code. */
export type Interpreter = (code: string, request: string, report: (json: string) => void) => unknown;

export const FILE_NAMES = { python: "life.py", javascript: "life.js" };
