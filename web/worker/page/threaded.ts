/** The entry point of the page's worker where memory can be shared. It is a file of its own, as it holds a second engine. */
import { enableThreads } from "../../../wasm/bindings/threads.ts";
import { serve } from "../serve.ts";
import { pageProgram } from "./commands.ts";

enableThreads();
serve(pageProgram);
