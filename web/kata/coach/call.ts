/** Makes the coach's `Call` of a learner's program in the page's sandbox. */
import { VivariumError } from "../../../wasm/bindings/errors.ts";
import { answerOf, USUAL_NAMES } from "../../../wasm/kata/call/answer.ts";
import type { Report, Request } from "../../../wasm/kata/call/protocol.ts";
import { argumentOf, type Convention } from "../../../wasm/kata/call/shapes.ts";
import { volumeOf } from "../../../wasm/kata/grid.ts";
import type { Answer, Call, Failure } from "../../../wasm/kata/program.ts";
import { callingText } from "../../../wasm/messages/index.ts";
import { kataPageText } from "../../messages/index.ts";
import type { Ask } from "../sandbox/runner.ts";
import type { Outcome } from "../sandbox/sandbox.ts";
import { asScript, parsed } from "./script.ts";

/** The time for a call grows with its board, so that a slow computer is not taken for an endless loop. */
const [SECONDS, CELLS_IN_A_SECOND] = [3, 1000];

/** Each of these closes the sandbox, so it counts as a timeout, after which the coach asks nothing more. */
function stopOf(end: Outcome["end"], seconds: number): Failure | undefined {
  if (end.kind === "done") return undefined;
  const { flood, broken } = kataPageText.sandbox;
  if (end.kind === "timeout") return { message: callingText.stopped.timedOut(seconds), isTimeout: true };
  return { message: end.kind === "flood" ? flood : broken(end.cause), isTimeout: true };
}

export function callOf(source: string, convention: Convention, ask: Ask): Call {
  const names = USUAL_NAMES[convention.language];
  function answer(reports: Report[], stop?: Failure): Answer {
    try {
      return answerOf(reports, names[0] as string, convention, "page", stop);
    } catch (error) {
      if (!(error instanceof VivariumError)) throw error;
      return { grids: [], failure: { message: error.messages, isAboutFile: true } };
    }
  }

  const program = convention.language === "javascript" ? parsed(source) : null;
  if (program && "kind" in program) return async () => answer([program]);
  const code = program ? asScript(source, program) : source;
  return async (start, generations) => {
    const request: Request = { names, ...argumentOf(start, convention), generations };
    const seconds = SECONDS + Math.floor(volumeOf(start) / CELLS_IN_A_SECOND);
    const { reports, printed, end } = await ask(code, JSON.stringify(request), seconds);
    return {
      ...answer(
        reports.map((json) => JSON.parse(json)),
        stopOf(end, seconds),
      ),
      printed,
    };
  };
}
