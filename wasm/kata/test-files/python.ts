/** The test file for pytest. */
import { testFilesText as words } from "../../messages/index.ts";
import { shapeInWords } from "../call/shapes.ts";
import { FRAMEWORKS } from "./frameworks.ts";
import { indented, joined } from "./source-text.ts";
import { CORNER, type Suite, type Test } from "./suite.ts";

function testOf({ words, pictures, isOneOf }: Test): string {
  const fixtures = pictures.map(({ lines, caption }) =>
    joined("\n", caption ? `# ${caption}` : false, '"""', ...lines, '""",'),
  );
  return `def test_${words.join("_")}():
    assert_becomes${isOneOf ? "_one_of" : ""}(
${indented(fixtures.join("\n"), 8)}
    )`;
}

const PARSE = {
  flat: `def parse(picture):
    return [[SYMBOLS.index(cell) for cell in line.replace(" ", "")] for line in picture.strip().splitlines()]`,
  deep: `def parse(picture):
    layers = zip(*(line.split() for line in picture.strip().splitlines()))
    return [[[SYMBOLS.index(cell) for cell in row] for row in layer] for layer in layers]`,
};

const DRAW = {
  flat: `def draw(board):
    return "\\n".join("".join(map(symbol_of, row)) for row in board)`,
  leaning: `def draw(board):
    lines = (" " * (len(board) - 1 - y) + " ".join(map(symbol_of, row)) for y, row in enumerate(board))
    return "\\n".join(lines)`,
  deep: `def draw(board):
    lines = zip_longest(*board, fillvalue=[])
    return "\\n".join(" ".join("".join(map(symbol_of, row)) for row in rows) for rows in lines)`,
};

/** Turns a picture into a set or a dict of cells, and back. */
function listedCells({ axes, isDeep, hasStates, say, comment }: Suite): string {
  const place = axes.join(", ");
  const rows = isDeep
    ? "for z, layer in enumerate(parse(picture), CORNER)\nfor y, row in enumerate(layer, CORNER)"
    : "for y, row in enumerate(parse(picture), CORNER)";
  return `${comment("# ", words.corner)}
CORNER = ${CORNER}


def states_in(picture):
    return {
        (${place}): state
${indented(rows, 8)}
        for x, state in enumerate(row, CORNER)
    }


def cells_in(picture):
    return {place${hasStates ? ": state" : ""} for place, state in states_in(picture).items() if state}


def draw_cells(cells, frame):
    cells = ${hasStates ? "{place: state for place, state in cells.items() if state}" : "{tuple(place): 1 for place in cells}"}
    board, places = parse(frame), states_in(frame)
    for ${place} in places:
        board${axes
          .toReversed()
          .map((axis) => `[${axis} - CORNER]`)
          .join("")} = cells.get((${place}), 0)
    outside = sorted(set(cells) - set(places))
    return draw(board) + (f"\\n${say(words.outside("{outside}"))}" if outside else "")`;
}

export function pytestFile(suite: Suite): string {
  const { rule, isDeep, isListed, leans, say, comment, functionName = "next_generation" } = suite;
  const shape = shapeInWords({ language: "python", rule, isInfinite: isListed });
  const failure = JSON.stringify(say(words.failure("{number}", "{before}", "{wanted}", "{got}")));
  return joined(
    "\n\n\n",
    `"""${suite.heading("", words.run(FRAMEWORKS.pytest.file, "life.py", "pytest"))}
"""

${isDeep ? "from itertools import zip_longest\n\n" : ""}import pytest

from life import ${functionName}`,
    `${comment("# ", words.adapter(shape))}
def step(board):
    result = ${functionName}(board)
    return board if result is None else result`,
    ...suite.tests.map(testOf),
    `${comment("# ", words.helpers)}

SYMBOLS = "${suite.symbols}"`,
    `def assert_becomes(*pictures):
    board = ${isListed ? "cells_in" : "parse"}(pictures[0])
    for number in range(1, len(pictures)):
${comment("        # ", words.ownResult)}
        board = step(board)
        compare(number, pictures[number - 1], ${isListed ? "draw_cells(board, pictures[0])" : "draw(board)"}, [pictures[number]])`,
    suite.hasOneOf &&
      `def assert_becomes_one_of(start, *outcomes):
    compare(1, start, draw(step(parse(start))), outcomes)`,
    `def compare(number, previous, got, pictures):
    expected = [draw(parse(picture)) for picture in pictures]
    if got not in expected:
        before, wanted = draw(parse(previous)), ${JSON.stringify(say(words.or))}.join(expected)
        message = f${failure}
        pytest.fail(message, pytrace=False)`,
    PARSE[isDeep ? "deep" : "flat"],
    `def symbol_of(state):
    return dict(enumerate(SYMBOLS)).get(state, "?")`,
    DRAW[isDeep ? "deep" : leans ? "leaning" : "flat"],
    isListed && listedCells(suite),
  );
}
