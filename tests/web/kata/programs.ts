// Programs as a beginner writes them on the way through the kata.

/** `rules` is the body of the loop over the cells, and `isInside` the test before a neighbour is read. */
export const python = (rules, isInside = "0 <= y + dy < len(board) and 0 <= x + dx < len(board[0])") =>
  `def count(board, x, y):
    steps = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    return sum(board[y + dy][x + dx] for dx, dy in steps if ${isInside})

def next_generation(board):
    result = [list(row) for row in board]
    for y, row in enumerate(board):
        for x, cell in enumerate(row):
            n = count(board, x, y)
            ${rules}
    return result
`;

export const javascript = (rules) => `function nextGeneration(board) {
  return board.map((row, y) => row.map((cell, x) => {
    let n = -cell;
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) n += board[y + dy]?.[x + dx] ?? 0;
    ${rules}
  }));
}
`;

export const RIGHT_PYTHON = python("result[y][x] = n == 3 or (cell and n == 2)");
export const RIGHT = javascript("return n === 3 || (cell === 1 && n === 2);");
