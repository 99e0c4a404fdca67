# A kata solution on a list of lists. Its argument names a bug to have.
import sys

bug = sys.argv[1] if len(sys.argv) > 1 else None
grid = [[cell == "*" for cell in line] for line in sys.stdin.read().split()]


def alive(row, column):
    if bug != "negative-index" and (row < 0 or column < 0):
        return False
    try:
        return grid[row][column]
    except IndexError:
        if bug == "crash":
            raise
        return False


after = grid if bug == "in-place" else [row[:] for row in grid]
for r in range(len(grid)):
    for c in range(len(grid[0])):
        count = sum(alive(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j)
        after[r][c] = count == 3 or (grid[r][c] and count == 2)

print("Next generation:")
for row in after:
    print([int(cell) for cell in row])
