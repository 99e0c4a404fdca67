/** The workspace's platform, in a browser. */
import { createStore } from "idb-keyval";
import { Connection } from "../client/connection.ts";
import { prefersReducedMotion } from "../element/attributes.ts";
import PageWorker from "../worker/page/main.ts?worker&inline";
import type { Platform } from "./workspace/workspace.ts";

/** The one script is the session's worker, or by that name one of the census's. */
export const startPageWorker = (name?: "census") => new PageWorker({ name });

export const browserPlatform = (): Platform => ({
  connection: new Connection(() => startPageWorker()),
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
        // Browsers limit how often this may be done. It is tried again with the next status.
      }
    },
  },
});
