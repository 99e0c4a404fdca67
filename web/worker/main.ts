/** The entry point of the worker that element.js starts. */
import { coreCommands } from "./commands.ts";
import { serve } from "./serve.ts";
import { Session } from "./session.ts";

serve({ Session, commands: coreCommands });
