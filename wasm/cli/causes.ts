/** Words the failures of system calls for the command's messages. */
import { commandText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";

/** Why a system call failed, in words that can follow a colon. A rare cause keeps Node's own English. */
export function causeOf(error: unknown): Message | string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return (commandText.causes as Record<string, Message>)[code] ?? message;
}
