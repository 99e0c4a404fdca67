import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../../../../web/page/workspace/opening.ts";
import { script } from "../../../../web/page/workspace/script.ts";
import { GLIDER, GUN } from "../../../support/cells.ts";
import { opened } from "../../../support/watched-tab.ts";

test("a script's speed ends with its pattern, unless the visitor has chosen another", async (context) => {
  const { workspace, player } = await opened(context, GLIDER);
  script(workspace);
  const speedOf = (text) => open(workspace, text).then(() => player.speed);
  const at = (speed) => `#C [[ GPS ${speed} ]]\n${GLIDER}`;
  player.setSpeed(4);
  const speeds = [];
  for (const text of [at(200), at(30), at(30), GUN, at(200), `#C [[ GRID ]]\n${GUN}`])
    speeds.push(await speedOf(text));
  assert.deepEqual(speeds, [200, 30, 30, 4, 200, 4]);
  await speedOf(at(200));
  player.setSpeed(16);
  assert.equal(await speedOf(GUN), 16);
});
