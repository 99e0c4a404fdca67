/** The entry point of the page's worker. The same script runs the workers of a census. */
import { serveCensus } from "../../../wasm/census/serve.ts";
import { serve } from "../serve.ts";
import { pageProgram } from "./commands.ts";

if (self.name === "census") serveCensus(self as never);
else serve(pageProgram);
