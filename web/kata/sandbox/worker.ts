/** The worker in which a learner's code runs. */
import { serveConfined } from "./confined-worker.ts";
import { startJavaScript } from "./javascript.ts";
import type { Interpreter, Order, Reply } from "./protocol.ts";
import { startPython } from "./python.ts";
import { linesIn } from "./users-code.ts";

/** How much of what one call prints is sent to the page. */
const SHOWN_CHARACTERS = 4000;
/** The most lines that one run may print. This is enough for a print in each cell of every board. */
const MOST_LINES = 50_000;

function serve(port: MessagePort): void {
  const reply = (message: Reply) => port.postMessage(message);
  let interpret: Interpreter;
  let [shown, lines] = [0, 0];

  function print(text: string): void {
    const room = SHOWN_CHARACTERS - shown;
    if (room > 0) reply({ kind: "printed", text: text.length < room ? text : `${text.slice(0, room)}…` });
    shown += text.length;
    const hadRoom = lines <= MOST_LINES;
    lines += linesIn(text);
    if (hadRoom && lines > MOST_LINES) reply({ kind: "flood" });
  }

  port.onmessage = async ({ data: order }: MessageEvent<Order>) => {
    try {
      if (order.kind === "start") {
        interpret = order.python ? await startPython(order.python, print) : startJavaScript(print);
      } else {
        [shown, lines] = [0, order.isFirst ? 0 : lines];
        await interpret(order.code, order.request, (json) => reply({ kind: "report", json }));
      }
      reply({ kind: "done" });
    } catch (error) {
      reply({ kind: "broken", cause: String(error) });
    }
  };
}

serveConfined(serve);
