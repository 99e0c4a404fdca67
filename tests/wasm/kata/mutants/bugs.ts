// One program for each diagnosis that a function can have. Each is a plain right program with a few lines changed.
import assert from "node:assert/strict";
import { PROGRAMS } from "./programs.ts";

const LIFE = `
def next_generation(board):
    height, width = len(board), len(board[0])
    result = [[0] * width for _ in range(height)]
    for y in range(height):
        for x in range(width):
            count = 0
            for dy in (-1, 0, 1):
                for dx in (-1, 0, 1):
                    if dx == 0 and dy == 0:
                        continue
                    if 0 <= y + dy < height and 0 <= x + dx < width:
                        count += board[y + dy][x + dx]
            result[y][x] = int(count == 3 or (count == 2 and board[y][x] == 1))
    return result
`;

function changed(rule, changes) {
  const program = PROGRAMS.find(
    ({ kata, file }) => kata.rule === rule && kata.edges === "dead" && file === "life.py",
  );
  let source = rule === "life" ? LIFE : program.source;
  for (const [before, after] of Object.entries(changes)) {
    assert.ok(source.includes(before), before);
    source = source.replace(before, after);
  }
  return { ...program, source };
}

const NEW_BOARD = "[[0] * width for _ in range(height)]";
const IS_INSIDE = "0 <= y + dy < height and 0 <= x + dx < width";

export const BUGGY_PROGRAMS = {
  "other-counts": changed("life", { "count == 3": "count in (3, 6)" }),
  "counts-itself": changed("life", { "dx == 0 and dy == 0": "False" }),
  "in-place": changed("life", { [NEW_BOARD]: "board" }),
  "missing-neighbours": changed("life", { "dx == 0 and dy == 0": "dx == dy" }),
  "frozen-border": changed("life", {
    "y in range(height)": "y in range(1, height - 1)",
    "x in range(width)": "x in range(1, width - 1)",
    [NEW_BOARD]: "[row[:] for row in board]",
  }),
  "negative-index": changed("life", { [IS_INSIDE]: "y + dy < height and x + dx < width" }),
  "swapped-axes": changed("life", {
    [NEW_BOARD]: "[[0] * height for _ in range(width)]",
    "result[y][x]": "result[x][y]",
  }),
  "mortal-zombies": changed("life+zombies", { "if state > 2:": "if False:" }),
  "forgets-corpses": changed("life+zombies", { "else 1)\n    return state": "else 1)\n    return 0" }),
  "recolours-survivors": changed("life+colours", { "> 3 else state": "> 3 else 1 + colour_of(parents)" }),
  "never-neutral": changed("life+colours", { "colour\n    return 0": "colour\n    return colours[0]" }),
  unchanged: changed("life", { "return result": "board = result" }),
  "shared-rows": changed("life", { [NEW_BOARD]: "[[0] * width] * height" }),
  "shared-buffer": changed("life", {
    "def ": "result = None\ndef ",
    [`result = ${NEW_BOARD}`]: `global result\n    result = result or ${NEW_BOARD}`,
  }),
  "count-not-reset": changed("life", {
    "            count = 0\n": "",
    "    result = ": "    count = 0\n    result = ",
  }),
  "counts-twice": changed("life", {
    "            count = 0": "            count = board[y][x - 1] if x > 0 else 0",
  }),
  "spills-over": changed("life", {
    "    result = ": "    flat = sum(board, [])\n    result = ",
    [IS_INSIDE]: "0 <= (y + dy) * width + x + dx < len(flat)",
    "board[y + dy][x + dx]": "flat[(y + dy) * width + x + dx]",
  }),
  "skips-first": changed("life", { [IS_INSIDE]: "0 < y + dy < height and 0 < x + dx < width" }),
};
