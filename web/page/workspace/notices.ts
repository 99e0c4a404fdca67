/** Short messages over the board. Each stays until it is dismissed, pushed out by newer ones or no longer true. */
import type { Message } from "../../../wasm/messages/message.ts";

export interface Notice {
  message: Message;
  alarming?: boolean;
  /** A lasting notice survives Escape, newer notices and the opening of another pattern. */
  lasting?: boolean;
  /** The notice is removed once this returns false. */
  holds?(): boolean;
  offer?: { label: Message; accept(): unknown };
}

const MOST_NOTICES = 3;
const MENTION_MILLISECONDS = 3500;

export class Notices {
  #all: Notice[] = [];

  constructor(private readonly changed: () => void) {}

  get shown(): Notice[] {
    this.#all = this.#all.filter((notice) => notice.holds?.() !== false);
    return this.#all;
  }

  add(notice: Notice): void {
    const all = [...this.#all.filter(({ message }) => message.en !== notice.message.en), notice];
    this.#all = all.filter(({ lasting }, i) => lasting || i >= all.length - MOST_NOTICES);
    this.changed();
  }

  /** Shows a notice that disappears after a few seconds. */
  mention(message: Message, holds?: Notice["holds"]): void {
    const notice = { message, holds };
    this.add(notice);
    setTimeout(() => this.dismiss(notice), MENTION_MILLISECONDS);
  }

  dismiss(notice: Notice): void {
    this.#all = this.#all.filter((other) => other !== notice);
    this.changed();
  }

  clear(): void {
    this.#all = this.#all.filter(({ lasting }) => lasting);
    this.changed();
  }
}
