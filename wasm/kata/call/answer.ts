/** Makes the coach's `Answer` of what a harness reported. */
import { fail, VivariumError } from "../../bindings/errors.ts";
import { callingText } from "../../messages/index.ts";
import type { Message } from "../../messages/message.ts";
import type { Grid } from "../grid.ts";
import type { Answer, Failure } from "../program.ts";
import type { Report, Thrown } from "./protocol.ts";
import { type Convention, gridFrom, shapeInWords } from "./shapes.ts";

/** How many characters of an error's own text are shown. */
const LONGEST_ERROR = 500;

/** Either name serves in either language. Each language's usual one comes first. */
export const USUAL_NAMES = {
  python: ["next_generation", "nextGeneration"],
  javascript: ["nextGeneration", "next_generation"],
};

function messageOf({ cause, text, place }: Thrown, isLoaded: boolean): Message {
  const { thrown } = callingText;
  const error = text.slice(0, LONGEST_ERROR);
  if (!place) return isLoaded ? thrown.inCall(error) : thrown.inFile(error);
  return thrown[cause](place.file.replace(/.*[\\/]/, ""), place.line, error);
}

/**
 * `stop` says why the harness was cut short, if it was. If the file has no function called `name`, there is nothing
 * to judge, and this throws.
 */
export function answerOf(reports: Report[], name: string, convention: Convention, stop?: Failure): Answer {
  const grids: Grid[] = [];
  const isLoaded = reports[0]?.kind === "loaded";
  const failed = (failure: Failure, isAboutLoading = !isLoaded): Answer => {
    let { message } = failure;
    if (isAboutLoading) message = callingText.whileLoading(message, callingText.guard[convention.language]);
    if (grids.length > 0) message = callingText.onOwnResult(message, grids.length + 1);
    return { grids, failure: { ...failure, message, isAboutFile: !isLoaded } };
  };
  for (const report of reports) {
    if (report.kind === "missing") fail("BAD_ARGUMENT", callingText.noFunction(name, report.functions));
    if (report.kind === "thrown") {
      const hasRun = report.cause !== "syntax" && report.place !== undefined;
      const message = messageOf(report, isLoaded);
      const isOnStart = isLoaded && grids.length === 0 && report.cause === "error";
      return failed(
        { message: isOnStart ? callingText.given(message, shapeInWords(convention)) : message },
        !isLoaded && hasRun,
      );
    }
    try {
      if (report.kind === "generation") grids.push(gridFrom(report.value, convention));
    } catch (error) {
      if (error instanceof VivariumError) return failed({ message: error.messages });
      throw error;
    }
  }
  return stop ? failed(stop) : { grids };
}
