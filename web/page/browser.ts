/** The browser's implementation of `Platform`: the worker, storage, the clipboard and the address bar. */
import { createStore } from "idb-keyval";
import { Connection } from "../client/connection.ts";
import { prefersReducedMotion } from "../element/attributes.ts";
import { isSingleFile } from "../site-file.ts";
import PageWorker from "../worker/page/main.ts?worker&inline";
import type { Platform } from "./workspace/workspace.ts";

/** After any error of the worker that has threads, such as a host that refuses its file, the plain one takes over. */
function workerStarter(): () => Worker {
  let usesThreads = globalThis.crossOriginIsolated && !isSingleFile;
  return () => {
    if (!usesThreads) return new PageWorker();
    const worker = new Worker("threaded-worker.js");
    worker.addEventListener("error", () => {
      usesThreads = false;
    });
    return worker;
  };
}

export const browserPlatform = (): Platform => ({
  connection: new Connection(workerStarter()),
  nextFrame: (draw) => requestAnimationFrame(draw),
  prefersReducedMotion,
  openStore: () => createStore("vivarium", "autosave"),
  locks: navigator.locks,
  storage: navigator.storage,
  clipboard: navigator.clipboard,
  address: {
    get fragment() {
      return location.hash;
    },
    get state() {
      return history.state;
    },
    replace(state, fragment) {
      try {
        history.replaceState(state, "", location.href.split("#")[0] + fragment);
      } catch {
        // Browsers limit how often the history may be changed. The next status tries again.
      }
    },
  },
});
