/** The engine's part of vivarium.js. Run as a worker, it serves the elements. Run in a page, it gives the API. */
import { Universe } from "../../wasm/api/universe.ts";
import { coreCommands } from "../worker/commands.ts";
import { serve } from "../worker/serve.ts";
import { Session } from "../worker/session.ts";

if (!globalThis.document) serve({ Session, commands: coreCommands });

export default Universe;
