import assert from "node:assert/strict";
import { test } from "node:test";
import { parseScript } from "../../../wasm/script/parse.ts";
import { placeAt } from "../../../wasm/script/waypoints.ts";

const parse = (script) => parseScript([`[[ ${script} ]]`]);

test("the view goes from waypoint to waypoint, by generations and by seconds", () => {
  const script = parse('ZOOM 4 "one" T 10 X 20 "two" PAUSE 2 ZOOM 16 T 20 Y -10 ""');
  const at = (now, waited = 0, still = false) => {
    const { x, y, zoom, caption } = placeAt(script, { x: 0, y: 0, zoom: 0 }, now, waited, still);
    return [x, y, 2 ** zoom, caption];
  };
  assert.deepEqual(
    [at(0), at(5), at(10), at(10, 1), at(10, 2), at(15), at(99), at(5, 0, true)],
    [
      [0, 0, 4, "one"],
      [10, 0, 4, "two"],
      [20, 0, 4, "two"],
      [20, 0, 8, "two"],
      [20, 0, 16, "two"],
      [20, -5, 16, ""],
      [20, -10, 16, ""],
      [0, 0, 4, "two"],
    ],
  );
});
