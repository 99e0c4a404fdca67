/** What a search and its workers say to each other. */
import type { Failure } from "../bindings/errors.ts";
import type { Counts } from "./tally.ts";

/** A worker is first told the rule and the seed, and then given one range of soups at a time. */
export type Request = { rule: string; seed: string } | { from: number; to: number };

/** A worker answers with the canonical rule, and then with the counts of each range, in one part or several. */
export type Reply =
  | { rule: string }
  | { from: number; counts: Counts; isIdle: boolean }
  | { failure: Failure }
  | { crash: string };

export interface CensusWorker {
  postMessage(request: Request): void;
  terminate(): unknown;
}

export type StartWorker = (onReply: (reply: Reply) => void) => CensusWorker;

/** Passes the messages and the errors of a browser's worker to `onReply`. */
export function listening(worker: Worker, onReply: (reply: Reply) => void): CensusWorker {
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = ({ message }) => onReply({ crash: message ?? "it could not start" });
  return worker;
}
