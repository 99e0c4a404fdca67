import type { Report, Request } from "./protocol.ts";
import { type Program, Scheduler } from "./scheduler.ts";
import type { Session } from "./session.ts";

function send(report: Report): void {
  const frame = report.kind === "status" ? report.frame : null;
  const rasters = frame ? [frame.cells, ...frame.adjacent] : [];
  const transfer = new Set(rasters.flatMap(({ states, densities }) => [states.buffer, densities.buffer]));
  postMessage(report, { transfer: [...transfer] });
}

/** Makes this worker answer the main thread. */
export function serve<S extends Session>(program: Program<S>): void {
  // Unlike a timer, a message comes back at once, yet lets the main thread's messages in first.
  const alarm = new MessageChannel();
  const scheduler = new Scheduler(program, send, (work) => {
    alarm.port1.onmessage = work;
    alarm.port2.postMessage(null);
  });
  addEventListener("message", ({ data }: MessageEvent<Request>) => scheduler.receive(data));
  const lock = `vivarium-${Math.random()}`;
  navigator.locks
    ?.request(lock, () => new Promise(() => send({ kind: "alive", lock })))
    // Some origins have no locks; the main thread then listens for silence instead.
    .catch(() => {});
}
