/**
 * Confines code that is not ours. It runs in a worker, which has no page to change and can be ended in any loop. The
 * worker belongs to a sandboxed frame, and so has an origin of its own, with no storage. It also inherits the frame's
 * policy, which allows no connection and no script from any server.
 */
import type { Order, Reply } from "./protocol.ts";
import WORKER from "./worker.ts?source";

/** The frame starts the worker, and hands it a port. From then on the page talks straight to the worker. */
const FRAME = `<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:">
<script>
  onmessage = ({ data: { script, type }, ports }) => {
    onmessage = null;
    self.worker = new Worker("data:text/javascript," + encodeURIComponent(script), { type });
    worker.postMessage(null, ports);
  };
</script>`;

export interface Outcome {
  /** The harness's reports, as JSON. */
  reports: string[];
  printed: string;
  end: Exclude<Reply, { kind: "report" | "printed" }> | { kind: "timeout" };
}

export class Sandbox {
  readonly #frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  readonly #channel = new MessageChannel();

  constructor(type: WorkerType) {
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.addEventListener("load", () =>
      frame.contentWindow?.postMessage({ script: WORKER, type }, "*", [this.#channel.port2]),
    );
    document.body.prepend(frame);
  }

  get isOpen(): boolean {
    return this.#frame.isConnected;
  }

  /** One order at a time. Unless it ends well and in time, the sandbox is closed. */
  send(order: Order, seconds: number): Promise<Outcome> {
    const port = this.#channel.port1;
    const heard = { reports: [] as string[], printed: "" };
    return new Promise((resolve) => {
      const finish = (end: Outcome["end"]) => {
        clearTimeout(timer);
        port.onmessage = null;
        if (end.kind !== "done") this.close();
        resolve({ ...heard, end });
      };
      const timer = setTimeout(() => finish({ kind: "timeout" }), seconds * 1000);
      port.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.kind === "report") heard.reports.push(data.json);
        else if (data.kind === "printed") heard.printed += data.text;
        else finish(data);
      };
      port.postMessage(order);
    });
  }

  close(): void {
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
