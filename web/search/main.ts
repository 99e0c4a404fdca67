/** search.js, which the page fetches when it first searches soups or rules. It starts the workers that do so. */
import { wrap } from "comlink";
import type { Result } from "../../wasm/bindings/errors.ts";
import { unwrap } from "../../wasm/bindings/errors.ts";
import { listening } from "../../wasm/bindings/workers.ts";
import type { StartWorker } from "../../wasm/census/protocol.ts";
import type { Searches } from "../../wasm/search/search.ts";
import SearchWorker from "./worker.ts?worker&inline";

export const startCensusWorker: StartWorker = (onReply) =>
  listening(new SearchWorker({ name: "census" }), onReply);

type Question = Exclude<keyof Searches, "startSoupSearch">;
type Answer<Name extends Question> = Searches[Name] extends (...args: never) => Result<infer T> ? T : never;

let answer: ((name: Question, args: unknown[]) => Promise<unknown>) | undefined;

/** Calls one of the engine's searches, in a worker that all such calls share. */
export async function ask<Name extends Question>(
  name: Name,
  ...args: Parameters<Searches[Name]>
): Promise<Answer<Name>> {
  answer ??= wrap<(name: Question, args: unknown[]) => unknown>(new SearchWorker());
  return unwrap(await answer(name, args)) as Answer<Name>;
}
