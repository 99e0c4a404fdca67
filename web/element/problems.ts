/** Shows a board's failures in its element, and fires them as `error` events. */

import { hasCode } from "../../wasm/bindings/errors.ts";
import type { Message } from "../../wasm/messages/message.ts";
import { messagesOf } from "../client/words.ts";
import type { Status } from "../worker/protocol.ts";
import type { Display } from "./display.ts";

export const isMemoryLimit = (error: unknown) => hasCode(error, "MEMORY_LIMIT");

export function showProblems(display: Display, element: HTMLElement): void {
  const { player } = display;
  let memoryLimit: Message | null = null;
  let previous: Status | undefined;
  const leaveLimit = () => memoryLimit && display.withdraw(memoryLimit);
  player.on("problem", (error) => {
    const messages = messagesOf(error);
    if (isMemoryLimit(error)) memoryLimit = messages;
    display.show([messages], true);
    element.dispatchEvent(new ErrorEvent("error", { error, message: messages[player.language] }));
  });
  player.on("reset", leaveLimit);
  player.on("status", (status) => {
    if (previous && (status.generation < previous.generation || status.revision !== previous.revision))
      leaveLimit();
    previous = status;
  });
}
