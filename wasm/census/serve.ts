/** The worker's side of a census. It hands ranges of soups to engine/search/census.hpp, and posts the counts. */
import { fail, VivariumError } from "../bindings/errors.ts";
import { engine, loadEngine, type Result, unwrap } from "../bindings/native.ts";
import { censusText } from "../messages/index.ts";
import type { Reply, Request } from "./protocol.ts";
import type { Counts } from "./tally.ts";

interface NativeSearch {
  search(seed: string, first: number, count: number, milliseconds: number): Result<Counts>;
}

interface Port {
  addEventListener(type: "message", listener: (event: { data: Request }) => void): void;
  postMessage(reply: Reply): void;
}

const SLICE_MILLISECONDS = 100;
const TRIAL = { seed: "trial", soups: 12, mostUnsettled: 5 };

/** Refuses a rule under which too many of a few trial soups never settle. They are the same soups for every search. */
function refuseIfExplosive(native: NativeSearch, rule: string): void {
  for (let soup = 0, unsettled = 0; soup < TRIAL.soups; soup++) {
    unsettled += unwrap(native.search(TRIAL.seed, soup, 1, 0)).unsettled.length;
    if (unsettled > TRIAL.mostUnsettled) fail("UNSUPPORTED_RULE", censusText.explosive(rule));
  }
}

export function serveCensus(port: Port): void {
  let native: NativeSearch;
  let seed: string;

  async function answer(request: Request): Promise<void> {
    if ("rule" in request) {
      const { text } = unwrap((await loadEngine()).describeRule(request.rule, false, false));
      native = unwrap(
        engine<{ startSoupSearch(rule: string): Result<NativeSearch> }>().startSoupSearch(request.rule),
      );
      seed = request.seed;
      refuseIfExplosive(native, text);
      return port.postMessage({ rule: text });
    }
    for (let { from } = request; from < request.to; ) {
      const counts = unwrap(native.search(seed, from, request.to - from, SLICE_MILLISECONDS));
      port.postMessage({ from, counts, isIdle: from + counts.soups === request.to });
      from += counts.soups;
    }
  }

  port.addEventListener("message", ({ data }) =>
    answer(data).catch((error) =>
      port.postMessage(error instanceof VivariumError ? { failure: { ...error } } : { crash: String(error) }),
    ),
  );
}
