/** What the coach asks of a harness, and what it hears back. It all travels as JSON. */

export interface Request {
  /** The function is the first of these that the learner's file has. */
  names: string[];
  /** Python makes a set or a dict of a list of cells. JavaScript takes every start as it is. */
  shape: "rows" | "set" | "dict";
  start: unknown[];
  generations: number;
}

/** A copy of whatever a function gave. The harness judges nothing, so that one check serves both languages. */
export type Value =
  | number
  | boolean
  | Value[]
  | { kind: "set"; items: Value[]; text: string }
  | { kind: "dict"; items: [key: Value, value: Value][]; text: string }
  | { kind: "promise" | "generator" | "other"; text: string };

export interface Thrown {
  kind: "thrown";
  /** The kinds of error that beginners meet most have advice of their own. */
  cause: "error" | "syntax" | "indentation" | "name" | "index" | "none" | "import" | "exit" | "input";
  text: string;
  /** The innermost place in the learner's own files, if there is one. */
  place?: { file: string; line: number };
}

/** A harness reports `loaded` and then each generation. `missing` or `thrown` ends that early. */
export type Report =
  | { kind: "loaded" }
  | { kind: "generation"; value: Value; returnsNothing: boolean }
  | { kind: "missing"; functions: string[] }
  | Thrown;
