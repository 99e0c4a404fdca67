/** Everything that a viewer can ask of its session. */
import { Board } from "../../wasm/board.ts";
import { checkKata } from "../../wasm/check.ts";
import { fail } from "../../wasm/errors.ts";
import type { Box, Format, Language, Message } from "../../wasm/types.ts";
import { editing, withScratch } from "./editing.ts";
import { takeFrame } from "./frames.ts";
import type { Checkpoint, Frame, View } from "./protocol.ts";
import { optional, type Session } from "./session.ts";

const THINKING_MILLISECONDS = 2000;
const FILMING_MILLISECONDS = 5000;

/** Commands that are answered when the board arrives, and meanwhile let others through. */
export const journeys = {
  step(session: Session, generations: bigint): void {
    if (generations > 0n) session.history.branch();
    session.travel(session.destination + generations);
  },
  goTo: (session: Session, generation: bigint) => session.travel(generation),
};

export const commands = {
  ...editing,
  ...journeys,

  play: (session: Session) => session.play(),
  pause: (session: Session) => session.halt(),

  setSpeed(session: Session, speed: number): void {
    session.pace.speed = speed;
    if (session.destination === session.board.generation) session.dropWork();
  },

  load(session: Session, source: string | Uint8Array, rule?: string): Promise<Message[]> {
    return session.change("restart", async () => {
      await session.board.load(source, rule);
      return session.board.notices;
    });
  },

  async resume(session: Session, { now, start }: Checkpoint): Promise<void> {
    await session.change("restart", () => session.board.load(start ?? now));
    if (start) await session.change("amend", () => session.board.load(now));
  },

  undo(session: Session): void {
    session.halt();
    session.history.undo();
    session.replaced();
  },

  redo(session: Session): void {
    session.halt();
    session.history.redo();
    session.replaced();
  },

  save: ({ board, history }: Session, format: Format, language: Language) =>
    history.withRoom(() => board.save(format, language)),

  /** The shorter of the two formats that keep everything, or null if that is over `limit` characters. */
  saveShort({ board }: Session, limit: number): string | null {
    const texts = [
      board.population <= limit ? optional(() => board.save("rle")) : null,
      board.population <= limit || board.memoryUsed < 16 << 20
        ? optional(() => board.save("macrocell"))
        : null,
    ].filter((text): text is string => text !== null && text.length <= limit);
    const [rle, macrocell] = texts;
    return (rle && macrocell && macrocell.length * 2 < rle.length ? macrocell : rle) ?? null;
  },

  identify: ({ board }: Session) => board.identify(100_000, THINKING_MILLISECONDS),
  check: (_: Session, text: string, rule?: string) => checkKata(text, rule),
  describeRule: (_: Session, rule: string) => Board.describeRule(rule),
  namedRules: (_: Session) =>
    Board.namedRules().map(({ name, rule }) => ({ name, rule: Board.describeRule(rule) })),
  cellsIn: ({ board }: Session, box: Box, limit: number) => board.cellsIn(box, limit),

  thumbnail: (_: Session, source: string, view: View, generations: number) =>
    withScratch(source, undefined, (board) => {
      board.advance(generations);
      return { rule: board.rule, frame: takeFrame(board, board.rule, view) };
    }),

  /** The coming generations as frames, leaving the board where it is. */
  film({ board, history, rule }: Session, view: View, count: number, stride: bigint): Frame[] {
    const deadline = performance.now() + FILMING_MILLISECONDS;
    return history.visit(null, () => {
      const frames = [takeFrame(board, rule, view)];
      while (frames.length < count) {
        if (board.advance(stride, Math.max(1, deadline - performance.now())) < stride) {
          fail(
            "TOO_LARGE",
            "This pattern is too slow to film at this speed. Lower the speed and try again.",
            "Ce motif est trop lent pour être filmé à cette vitesse. Baissez la vitesse et réessayez.",
          );
        }
        frames.push(takeFrame(board, rule, { ...view, camera: (frames.at(-1) as Frame).camera }));
      }
      return frames;
    });
  },
};
