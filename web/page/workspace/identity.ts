/** Names the kind of a pattern: still life, oscillator or spaceship, with its period and speed. */
import type { Identity } from "../../../wasm/bindings/types.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { analysisText } from "../../messages/index.ts";

export function identityName({ kind, period, speed }: Pick<Identity, "kind" | "period" | "speed">): Message {
  switch (kind) {
    case "empty":
      return analysisText.kinds.empty;
    case "still life":
      return analysisText.kinds.stillLife;
    case "oscillator":
      return analysisText.kinds.oscillator(period as number);
    case "spaceship":
      return speed
        ? analysisText.kinds.spaceshipWithSpeed(period as number, speed)
        : analysisText.kinds.spaceship(period as number);
    case "unknown":
      return analysisText.kinds.unknown;
  }
}
