/** Chooses the sentences that tell a fate or a census, for the command and the page. */
import type { Finding } from "../api/fate.ts";
import { objectsText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";

export function fateSentence(finding: Finding): Message {
  const { kind, start, generation, period, displacement, obstacle, examined } = finding;
  if (kind === "unknown" || generation === null)
    return objectsText.unknownFate[obstacle || "limit"](examined);
  // The search cannot look back, so a fate that holds where it starts may have held for long.
  const sentences = generation === start && start > 0n ? objectsText.earlierFate : objectsText.fate;
  const moved = `(${displacement.slice(0, displacement[2] ? 3 : 2).join(", ")})`;
  return sentences[kind](generation, period ?? 0, moved);
}

export const objectsHeading = ({ kind }: Finding): Message =>
  kind === "settles" ? objectsText.whatIsLeft : objectsText.whatIsEmitted;
