/** What a search and its workers say to each other. */
import type { Failure } from "../bindings/errors.ts";
import type { AnyWorker } from "../bindings/workers.ts";
import type { Counts, Subject } from "./tally.ts";

/** A worker is first told what to search, and then given one range of soups at a time. */
export type Request = Subject | { from: number; to: number };

/** A worker answers with that in canonical form, and then with the counts of each range, in one part or several. */
export type Reply =
  Subject | { from: number; counts: Counts; isIdle: boolean } | { failure: Failure } | { crash: string };

export type CensusWorker = AnyWorker<Request>;
export type StartWorker = (onReply: (reply: Reply) => void) => CensusWorker;
