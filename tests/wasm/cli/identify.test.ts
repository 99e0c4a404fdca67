import assert from "node:assert/strict";
import { test } from "node:test";
import { GUN } from "../../support/cells.ts";
import { vivarium } from "../../support/command.ts";

const R_PENTOMINO = "b2o$2o$bo!";

const R_ASH = { xs4_33: 8, xq4_153: 6, xp2_7: 4, xs6_696: 4, xs5_253: 1, xs6_356: 1, xs7_2596: 1 };

test("vivarium identify", () => {
  const { generation, objects } = JSON.parse(vivarium(["identify", "--to", "json"], R_PENTOMINO).stdout);
  assert.deepEqual([generation, objects], [1103, R_ASH]);
  assert.match(
    vivarium(["identify", "--lang", "fr"], GUN).stdout,
    /canon de période 30.*1 +planeur +xq4_153/s,
  );
  assert.match(vivarium(["identify", "--limit", "10"], R_PENTOMINO).stdout, /unknown/);
  assert.equal(vivarium(["identify", "--limit", "soon"]).status, 2);
  const endless = "#C [[ PASTET EVERY 50 PASTE 3o! 9 9 ]]\n2o$2o!";
  assert.match(vivarium(["identify"], endless).stdout, /unknown: its script goes on pasting/);
});
