/** Shows a board's failures in its element, and fires them as `error` events. */

import { hasCode } from "../../wasm/bindings/errors.ts";
import type { Message } from "../../wasm/messages/message.ts";
import { messagesOf } from "../client/words.ts";
import type { Status } from "../worker/protocol.ts";
import type { Display } from "./display.ts";

export function showProblems(display: Display, element: HTMLElement): void {
  const { player } = display;
  let memoryMessage: Message | null = null;
  let previous: Status | undefined;
  // The message about the memory limit is withdrawn once the board goes back or is edited.
  const withdrawMemoryMessage = () => memoryMessage && display.withdraw(memoryMessage);
  player.on("problem", (error) => {
    const messages = messagesOf(error);
    if (hasCode(error, "MEMORY_LIMIT")) memoryMessage = messages;
    display.show([messages], true);
    element.dispatchEvent(new ErrorEvent("error", { error, message: messages[player.language] }));
  });
  player.on("reset", withdrawMemoryMessage);
  player.on("status", (status) => {
    if (previous && (status.generation < previous.generation || status.revision !== previous.revision))
      withdrawMemoryMessage();
    previous = status;
  });
}
