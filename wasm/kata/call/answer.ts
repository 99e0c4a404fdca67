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

/** The command and the page have different ways to name a function, and to keep a file from playing the game. */
export type Host = "command" | "page";

/** `isOnStart` says that the function was working on the board that the coach gave it. */
function failureOf(
  { cause, text, place }: Thrown,
  isLoaded: boolean,
  isOnStart: boolean,
  convention: Convention,
): Failure {
  const { thrown, advice } = callingText;
  const error = text.slice(0, LONGEST_ERROR);
  const withShape = (message: Message) =>
    isOnStart ? callingText.given(message, shapeInWords(convention)) : message;
  if (!place) return { message: withShape(isLoaded ? thrown.inCall(error) : thrown.inFile(error)) };
  const where = [place.file.replace(/.*[\\/]/, ""), place.line, error] as const;
  const { line } = place;
  if (cause === "exit" || cause === "input") return { message: thrown[cause](...where), line };
  const message = thrown[cause === "syntax" || cause === "indentation" ? "syntax" : "error"](...where);
  // An infinite grid has no edge for an index to pass.
  const isPlain = cause === "error" || (cause === "index" && convention.isInfinite);
  return { message: isPlain ? withShape(message) : callingText.withAdvice(message, advice[cause]), line };
}

/**
 * `stop` says why the harness was cut short, if it was. If the file has no function called `name`, there is nothing
 * to judge, and this throws.
 */
export function answerOf(
  reports: Report[],
  name: string,
  convention: Convention,
  host: Host,
  stop?: Failure,
): Answer {
  const grids: Grid[] = [];
  const isLoaded = reports[0]?.kind === "loaded";
  const failed = (failure: Failure, mayBePlaying = !isLoaded): Answer => {
    let { message } = failure;
    const { guard } = callingText;
    const { language } = convention;
    if (mayBePlaying) message = callingText.whileLoading(message, guard[host === "page" ? host : language]);
    if (grids.length > 0) message = callingText.onOwnResult(message, grids.length + 1);
    return { grids, failure: { ...failure, message, isAboutFile: !isLoaded } };
  };
  for (const report of reports) {
    if (report.kind === "missing")
      fail("BAD_ARGUMENT", callingText.noFunction(name, report.functions, host === "command"));
    if (report.kind === "thrown") {
      const hasRun =
        report.place !== undefined && !["syntax", "indentation", "import"].includes(report.cause);
      return failed(
        failureOf(report, isLoaded, isLoaded && grids.length === 0, convention),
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
  const returnsNothing = reports.some((report) => report.kind === "generation" && report.returnsNothing);
  return stop ? failed(stop) : { grids, ...(returnsNothing && { returnsNothing }) };
}
