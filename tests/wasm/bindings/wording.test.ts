// The engine's messages as people get them. GoogleTest checks their ids and arguments for many more inputs.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { explanationInWords, inWords } from "../../../wasm/bindings/explanations.ts";
import { loadEngine } from "../../../wasm/bindings/native.ts";
import * as languages from "../../../wasm/messages/languages.ts";

const TABLE = "n_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
const TREE = "num_states=2\nnum_neighbors=4\n";
const DRIFT = "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0,1,0,1\n";
const BOSCO = "R5,C0,M1,S34..58,B34..45,NM";

before(loadEngine);

async function errorOf(action) {
  try {
    await action();
  } catch (error) {
    return error.messages;
  }
  assert.fail("There was no error.");
}

/** Each case ends with words of the English message, and French must have words of its own. */
async function assertWords(cases, messageOf) {
  for (const each of cases) {
    const { en, fr } = await messageOf(...each.slice(0, -1));
    assert.ok(en.includes(each.at(-1)), `${each[0]}: ${en}`);
    assert.notEqual(fr, en);
  }
}

test("a damaged pattern's error gives its place and its cause", () =>
  assertWords(
    [
      ["#C é\r\n\u00A0bo$2é!", "Line 2, column 6: The character “é”"],
      ["bo$2bo$3", "column 8: The pattern is cut short"],
      ["bo$0o!", "cannot be 0"],
      ["x = 1, y = 1, rule = /2/256\nyP!", "no state 256"],
      ["x = 1, y = 1, rule = Codd\nC!", "under another rule"],
      ["#CXRLE Pos=1.5,2\no!", "A position"],
      ["#CXRLE Gen=-1\no!", "negative"],
      ["o$\n#R B2/S\no!", "rule changes"],
      ["3D version=2\n", "version 1"],
      ["Rule: Life\nz = 1\n*\n", "off the plane"],
      ["#MCell 4\n#GAME Margolus\n#RULE 1/2\n#L A", "“Margolus”"],
      ["[M2]\n*$\n5 1 0 0 0\n", "not of level 4"],
      ["[M2]\n*$\n4 1 0 0\n", "a level and 4 numbers"],
      ["xs5_33", "announces 5 cells but holds 4"],
      ["yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "no cells"],
      [".+.\n", "needs a rule with Zombies"],
      [".2.\n", "needs a rule with Colours"],
      ["oxo\nxxo\n", "not clear which of “o” and “x”"],
      ["0,1,0\n0,,1\n", "blank cells"],
      ["z = 0\n*\nz = 0\n*\n", "not in order"],
      ["Dear diary,\nnothing happened.", "not a pattern"],
      ["%PDF-1.4", "a PDF document"],
      [`x = 1, y = 1, rule = X\no!\n@RULE X\n@TABLE\n${TABLE}1\n`, "Line 8, column 1: In the rule “X”,"],
    ],
    (text) => errorOf(() => Board.open(text)),
  ));

test("a notice says what was assumed or left out", () =>
  assertWords(
    [
      ["#C a\n#C b\n", "The file has no cells."],
      ["Glider\n.*.\n..*\n***\n", "line 1: “Glider”"],
      [" *\n  *\n***", "Spaces were read as empty"],
      [".*.\n\n..*\n\n***\n", "Blank lines"],
      ["bo$2bo$3o!\nx = 1, y = 1\no!", "several"],
      ["x = 3, y = 9\nbo$2bo$3o", "cut short"],
      ["#MCell 4.20\n#GAME Life\n#RULE 23/3\n#CCOLORS 9\n#L .A$2.H$BCD", "opened as live cells"],
      ["!Glider\n.O\n2.O\n3O\n", "repeat counts"],
      ["#CXRLE Pos=0,0\nx = 9, y = 3, rule = B3/S23:P6,6\nbo$2bo$9o!", "left out: 6 of 11"],
      ["[[1,0],[2,1],[0,2],[1,2],[2,2]]", "(x, y)"],
      [".*. ..* ***", "one line"],
      ["bo$2bo$3o!\n@RULE Life\n", "rule table"],
      ["3D version=1 size=30\nx=3 y=3 z=1 rule=3D4/4\nbo$bbo$3o!", "torus"],
    ],
    async (text) => (await Board.open(text)).notices[0],
  ));

test("a wrong rule's error names its cause", () =>
  assertWords(
    [
      ["B39/S23", "The rule “B39/S23” is not valid: a cell has 8 neighbours, so it cannot count 9."],
      ["B7/S34H", "a hexagon has 6 neighbours"],
      ["3D7..5/6", "backwards"],
      ["B2z/S", "no arrangement “z”"],
      ["B3/S2%", "“%” does not belong"],
      ["23", "birth and survival"],
      ["2/3/257", "2 to 256"],
      ["MAPabc", "86, 22 or 6"],
      ["Life:T3000000000", "at most 2,000,000,000 cells"],
      ["3".repeat(2000), "too long"],
      ["W23", "an odd number"],
      ["W256", "up to 255"],
      ["Codd", "“Codd” is not supported: Vivarium does not know"],
      ["WireWorld+Zombies", "Zombies cannot be combined with a rule table"],
      ["B4/S345L", "triangular"],
      ["Life:T30+1,20+1", "only one side"],
      ["Life:K0,20", "infinite side"],
      ["Life:S30,20", "as high as it is wide"],
      ["3D4/4:T10", "no edges"],
      ["R0,C2,S1,B1", "range is from 1 to 500"],
      ["R2,C257,S1,B1", "states is from 0 to 256"],
      ["R2,C2,M2,S1..2,B1..2,NM", "M is from 0 to 1"],
      ["R2,C2,B1,S1", "“,S” should come here"],
      ["R2,C2,S9-3,B1", "lower to the higher"],
      ["R2,C2,S1,B3-25", "at most 24"],
      ["R2,C2,S1,B3-", "number is missing"],
      ["R2,C2,S1,B3,NQ", "N is followed by"],
      ["R2,C2,S1,B3,N@fff", "needs 6 hexadecimal digits here, not 3"],
      ["R1,C2,S1,B3,NW1", "9 or 18"],
      ["R1,C3,S1,B3,NW111111111,01", "state weights needs 3"],
      ["R2,C2,S1,B3:K20*,20", "plane (:P) and the unshifted torus"],
      ["R5,C2,S1,B3:T9,20", "10 cells"],
      ["n_states:257\n", "Line 1, column 10: there must be 2 to 256"],
      ["n_states:3\n0,0,0,0,1,1\n", "n_states, neighborhood and symmetries"],
      ["n_states:3\nneighborhood:Margolus\n", "the neighborhood must be"],
      [`${TABLE}symmetries:rotate8\n`, "are none, rotate4, rotate4reflect, reflect_horizontal, and permute."],
      [`${TABLE}0,0,0,1,1\n`, "a transition has 6 items, and this has 5"],
      [`${TABLE}0,0,0,0,3,1\n`, "there is no state 3"],
      [`${TABLE}0,0,x,0,1,1\n`, "“x” is neither"],
      [`${TABLE}var a={1,2}\n0,0,0,0,1,a\n`, "the variable “a”"],
      [`${TABLE}var a={}\n`, "a variable is written"],
      [`${TABLE}0,0,0,0,0,1\n`, "empty space does not stay empty"],
      [`${TREE}1 0\n`, "a node has one child"],
      [`${TREE}1 0 0\n3 0 0\n`, "“0” is not an earlier node of depth 2"],
      [`${TREE}1 0 0\n`, "the tree ends without its root"],
      ["@RULE Bare\n@COLORS\n", "neither a @TABLE nor a @TREE"],
    ],
    (rule) => errorOf(() => Board.describeRule(rule)),
  ));

test("a refusal to save names a format that would do", () =>
  assertWords(
    [
      [
        "#R zombies\nAB!",
        "cells",
        "The .cells format cannot hold corpses, zombies or colours. Save it as RLE",
      ],
      ["#R /2/3\nAB!", "text", "The text format cannot hold the states of this rule. Save it as RLE"],
      ["o1000000000000bo!", "cells", "too large for the .cells format. Save it as Macrocell."],
    ],
    (text, format) => errorOf(async () => (await Board.open(text)).save(format)),
  ));

test("a warning says what another program will misread", () =>
  assertWords(
    [
      ["#CXRLE Pos=2500000000,0\no!", "rle", "32-bit"],
      ["#R B013/S\no!", "macrocell", "B0 without S8"],
      ["#R B36/S23\no!", "life106", "LifeViewer"],
      ["#R B36/S23\no!", "cells", "pass over the rule"],
      ["3D\no99bo!", "rle", "100 cells a side"],
    ],
    async (text, format) => inWords((await Board.open(text)).saveWarnings(format).at(-1)),
  ));

test("the memory limit is given in a unit that shows it", async () => {
  const messageAt = (memoryLimit) =>
    errorOf(async () => (await Board.open("2o$2o!", { rule: "B2/S", memoryLimit })).advance(100_000));
  await assertWords(
    [
      [1000, "1000 bytes"],
      [400 * 1024, "400 KiB"],
      [3 << 19, "1.5 MiB"],
    ],
    messageAt,
  );
  assert.match((await messageAt(3 << 19)).fr, /1,5 Mio/);
});

test("an explanation names what decided", () =>
  assertWords(
    [
      ["W30", "o!", "read 100, which is 4 in binary, and bit 4 of 30 is 1"],
      ["LifeSuper", "3I!", "It becomes state 9: blue, alive."],
      ["LifeSuper", "F$.P!", "a wall erases it"],
      ["LifeInvestigator", "2AC$.A!", "a neighbour kills it"],
      ["LifeInvestigator", "I!", "a neighbour gives it life"],
      ["LifeInvestigator", "3O!", "needs a parent of state 1"],
      ["LifeInvestigator", "$.J!", "swaps"],
      ["Life", "3o!", "Reproduction: 3 live neighbours: just right for a birth."],
      ["Life", "o$bo!", "Underpopulation: 1 live neighbour: too few"],
      [DRIFT, "$A!", "Line 6 of the rule: The first line that matches is 0,1,0,1"],
      [DRIFT, "!", "No line matches"],
      [
        BOSCO,
        "5o$5o$5o$5o$5o!",
        "24 live neighbours: too few to survive. With the cell itself, that makes 25. Survival takes 34 to 58. Each cell has 120 neighbours, in a square of range 5.",
      ],
    ],
    async (rule, cells) => {
      const board = await Board.open(`x = 3, y = 3\n${cells}`, { rule });
      const { title, detail } = explanationInWords(board.explain({ x: 1, y: 1 }));
      return { en: `${title.en}: ${detail.en}`, fr: `${title.fr} : ${detail.fr}` };
    },
  ));

test("a description has the lists and plurals of its language", () => {
  const birthOf = (rule) => {
    const { en, fr } = inWords(
      Board.describeRule(rule).description.find(({ id }) => id === "description.birth"),
    );
    return [/with (.*) is/.exec(en)[1], /ayant (.*) naît/.exec(fr)[1]];
  };
  assert.deepEqual(birthOf("B1/S"), ["1 live neighbour", "1 voisin vivant"]);
  assert.deepEqual(birthOf("B0/S"), ["0 live neighbours", "0 voisin vivant"]);
  assert.deepEqual(birthOf("B125/S"), ["1, 2, or 5 live neighbours", "1, 2 ou 5 voisins vivants"]);
  assert.deepEqual(birthOf(BOSCO), ["34 to 45 live neighbours", "34 à 45 voisins vivants"]);
});

for (const [language, { engine }] of Object.entries(languages)) {
  test(`the names of rules are read back in ${language}`, () => {
    for (const { label, rule } of Board.namedRules()) {
      assert.equal(Board.describeRule(label[language]).text, Board.describeRule(rule).text);
    }
    for (const text of [
      "3D4,5/5+Zombies+Colours",
      "3D4..6/3F",
      "3D12/4",
      "B2/S34H:T8,9+Colours",
      "345/2/4",
    ]) {
      const { label, grid } = Board.describeRule(text);
      assert.equal(Board.describeRule(label[language]).text, text);
      assert.equal(Board.describeRule(label[language], grid).text, text);
    }
    const { square, hexagonal, life, zombies } = engine.keyword;
    assert.deepEqual(
      [square, hexagonal, `${life}+${zombies}`].map((name) => Board.describeRule(name).text),
      ["B3/S23", "B2/S34H", "B3/S23+Zombies"],
    );
  });

  test(`a text grid is read back in ${language}`, async () => {
    const scattered = await Board.open("#CXRLE Gen=1200\n2o$o90000$70000b3o!", { rule: "hex+colours" });
    const { generation, generationSynonyms, cropped, rule } = engine.keyword;
    const text = scattered.save("text", language);
    assert.ok(text.startsWith(`${generation} 1200\n`) && text.includes(`\n${cropped} (0, 0)\n`), text);
    const variants = [
      text,
      text.replace(/^Rule: .*/m, `${rule} ${scattered.rule.label[language]}`),
      ...generationSynonyms.split(" ").map((word) => text.replace(generation, word)),
    ];
    for (const variant of variants) {
      const opened = await Board.open(variant);
      assert.equal(opened.save("rle"), scattered.save("rle"), variant);
      assert.deepEqual(opened.notices, []);
    }
  });
}

test("French text grids of earlier releases still open, whatever the catalogue now says", async () => {
  const board = await Board.open(
    "Génération 7\nRègle : 3D B4/S4+Couleurs\nRecadré : coin supérieur gauche en (5, -9)\nz = 0\n*\n",
  );
  assert.deepEqual(
    [board.generation, board.rule.text, board.bounds.min],
    [7n, "3D4/4+Colours", { x: 5n, y: -9n, z: 0n }],
  );
  assert.equal(board.rule.label.fr, "3D B4/S4+Couleurs");
});
