/** Commands that start a new document. The one before stays in My work, and one undo away. */
import { fail } from "../../../wasm/bindings/errors.ts";
import type { Box } from "../../../wasm/bindings/types.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import type { Notice } from "../../../wasm/script/open.ts";
import { pageWorkerText } from "../../messages/index.ts";
import type { Checkpoint } from "../protocol.ts";
import type { DocumentInfo } from "./protocol.ts";
import { newDocument, type PageSession } from "./session.ts";
import { fillWithSoup, type Soup } from "./soup.ts";

export interface Opening {
  origin: DocumentInfo["origin"];
  /** Overrides the pattern's own. */
  rule?: string;
  /** The text of the file of its rule. */
  ruleFile?: string;
  /** For a grid that names no rule: by default, the one in use. */
  defaultRule?: string;
  /** The name of a library pattern. */
  name?: Message;
  /** Names a pattern that has no name of its own. */
  fileName?: string;
  frame?: Box | null;
}

/** What somebody opens waits for them, paused. An example carries on as the last one did. */
async function open(session: PageSession, source: string | Uint8Array, opening: Opening): Promise<Notice[]> {
  const { board } = session;
  const { origin, rule, ruleFile, name, fileName, frame, defaultRule = session.rule.source } = opening;
  const notices = await session.change("restart", async () => {
    if (origin === "link" && typeof source === "string") board.loadStored(source, rule, ruleFile);
    else await board.load(source, rule, ruleFile, origin === "file" ? defaultRule : "");
    const { notices, about } = board;
    if (fileName && !board.bounds && !board.frame && (notices.length || !source.length)) {
      fail("BAD_PATTERN", pageWorkerText.noCells(fileName));
    }
    if (fileName && !about.name)
      board.about = { ...about, name: fileName.replace(/(?<=.)\.\w+(\.gz)?$/, "") };
    if (frame) board.frame = frame;
    session.note({ document: newDocument(origin, name) });
    return notices;
  });
  if (origin !== "example") session.runner.halt();
  return notices;
}

export const documentCommands = {
  open,
  load: (session: PageSession, source: string | Uint8Array, rule?: string, ruleFile?: string) =>
    open(session, source, { origin: "file", rule, ruleFile }),

  /** Starts again at generation 0, empty or with a soup. */
  async restart(session: PageSession, origin: "example" | "new", rule: string, soup?: Soup): Promise<void> {
    await session.change("restart", async () => {
      await session.board.load("", rule);
      if (soup) fillWithSoup(session.board, soup);
      session.note({ document: newDocument(origin) });
    });
    if (!soup) session.runner.halt();
  },

  reopen: (session: PageSession, checkpoint: Checkpoint, document: DocumentInfo) =>
    session.resume({ ...checkpoint, document }).then(() => session.runner.halt()),

  /** For Reset, after which the timeline and the graph no longer span the run that it ended. */
  forgetRun({ history, checkpointer, reporter }: PageSession): void {
    history.forgetRun();
    checkpointer.stale = reporter.stale = true;
  },
};
