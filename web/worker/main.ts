/** The worker: it holds every session of a page, and gives each a turn between messages. */
import { Board } from "../../wasm/board.ts";
import { commands, journeys } from "./commands.ts";
import type { News, Report, Request } from "./protocol.ts";
import { Session, toFailure } from "./session.ts";

/** A turn this long has made the others wait, so they get as much time before its next. */
const LONG_TURN = 8;

interface Seat {
  session: Session;
  restUntil: number;
}

const seats = new Map<number, Seat>();
const opening = new Map<number, Promise<Session>>();
let requests = Promise.resolve();
let backlog = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let woken = false;
// Unlike a timer, a message comes back at once, yet lets the page's messages in first.
const alarm = new MessageChannel();

function send(report: Report): void {
  const frame = report.kind === "status" ? report.frame : null;
  const rasters = frame ? [frame.cells, ...frame.adjacent] : [];
  const transfer = new Set(rasters.flatMap(({ states, densities }) => [states.buffer, densities.buffer]));
  postMessage(report, { transfer: [...transfer] });
}

function wake(): void {
  if (!woken) alarm.port2.postMessage(null);
  woken = true;
}

const dueAt = ({ session, restUntil }: Seat) => Math.max(session.dueAt, restUntil);

function giveTurns(): void {
  woken = false;
  clearTimeout(timer);
  if (backlog) return;
  const began = performance.now();
  for (const [id, seat] of [...seats]) {
    const start = performance.now();
    if (start - began > LONG_TURN) break;
    if (dueAt(seat) > start) continue;
    seat.session.turn();
    const end = performance.now();
    if (seats.size > 1 && end - start > LONG_TURN) seat.restUntil = end + (end - start);
    seats.delete(id);
    seats.set(id, seat);
  }
  const wait = Math.min(...[...seats.values()].map(dueAt)) - performance.now();
  if (wait <= 0) wake();
  else if (Number.isFinite(wait)) timer = setTimeout(giveTurns, Math.ceil(wait));
}

async function answer(request: Request & { kind: "call" }): Promise<void> {
  const { call, command, args } = request;
  const refuse = (error: unknown) => send({ kind: "reply", call, failure: toFailure(error) });
  try {
    const session = await (opening.get(request.session) as Promise<Session>);
    const run = commands[command] as (session: Session, ...args: unknown[]) => unknown;
    let result: unknown;
    try {
      result = await run(session, ...args);
    } catch (error) {
      if (command in journeys) session.halt();
      session.flush();
      throw error;
    }
    const arrival = command in journeys ? session.arrival() : Promise.resolve(undefined);
    const flush = () => seats.has(request.session) && session.flush(backlog > 1 && seats.size === 1);
    if (command in journeys) flush();
    arrival
      .then((failure) => {
        flush();
        send({ kind: "reply", call, result, failure });
      })
      .catch(refuse);
  } catch (error) {
    refuse(error);
  }
}

async function handle(request: Request): Promise<void> {
  const id = request.session;
  if (request.kind === "call") return answer(request);
  if (request.kind === "look") return seats.get(id)?.session.look(request.view);
  if (request.kind === "close") {
    seats.get(id)?.session.board.dispose();
    seats.delete(id);
    opening.delete(id);
    return;
  }
  const { options } = request;
  const tell = (news: News) => send({ ...news, session: id });
  const opened = Board.open("", { memoryLimit: options.memoryLimit }).then((board) => {
    const session = new Session(board, options, tell);
    seats.set(id, { session, restUntil: 0 });
    return session;
  });
  opening.set(id, opened);
  // A failure to open is given as the answer to each call.
  await Promise.allSettled([opened]);
}

alarm.port1.onmessage = giveTurns;

// Loading is asynchronous, so requests queue, and nothing runs on a board that is half changed.
addEventListener("message", ({ data }: MessageEvent<Request>) => {
  backlog++;
  requests = requests
    .then(() => handle(data))
    .finally(() => {
      backlog--;
      wake();
    });
});

const lock = `vivarium-${Math.random()}`;
navigator.locks
  ?.request(lock, () => new Promise(() => send({ kind: "alive", lock })))
  // Some origins have no locks; the page then listens for silence instead.
  .catch(() => {});
