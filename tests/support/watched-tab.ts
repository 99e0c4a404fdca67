/** A tab without a browser, with helpers that wait for its camera. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { onPlane } from "../../web/geometry/lattice.ts";
import { open } from "../../web/page/workspace/opening.ts";
import { Browser } from "./tab.ts";

export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 5000, `Never true: ${condition}`);
    await sleep(2);
  }
}

export function watching({ workspace }) {
  const { viewer, player } = workspace;
  const settle = async () => {
    let last = null;
    for (let now = ""; now !== last; ) {
      last = now;
      viewer.refresh();
      await until(() => viewer.ready && viewer.frame.serial === viewer.view.serial);
      await sleep(25);
      now = Object.values(viewer.camera).join();
    }
  };
  const sees = (point) => viewer.isUncovered(onPlane(point, "z"));
  const cells = async () => (await player.call("cells")).map(({ x, y }) => `${x},${y}`).sort();
  const goTo = (generation) => player.call("goTo", BigInt(generation)).then(settle);
  return { workspace, viewer, player, settle, sees, cells, goTo };
}

export async function opened(context, text, options = {}) {
  const browser = new Browser(context);
  const tab = await browser.newTab({ width: 600, height: 360, ...options });
  await open(tab.workspace, text);
  return { browser, tab, ...watching(tab) };
}
