#include "board/fate_search.hpp"

#include <numeric>

namespace vivarium {
namespace {

constexpr int64_t kMostStartingCells = 2'000'000;

// The rule to search under. The trails of History and Super would hide every spaceship, so the two-state rule
// is used, unless the board has walls.
Automaton plainRuleOf(Board& board) {
  const std::optional<Automaton> plain = board.rule().unmarked();
  if (!plain) return board.rule();
  const std::vector<double> counts = board.stateCounts();
  for (int state = 0; state < board.rule().states().count(); ++state) {
    if (board.rule().states()[state].kind == State::kWall && counts[state] > 0) return board.rule();
  }
  return *plain;
}

}  // namespace

std::unique_ptr<FateFinder> searchForFate(Board& board, int limit) {
  const Automaton rule = plainRuleOf(board);
  const std::shared_ptr<Budget> budget = board.shareBudget();
  auto finder = std::make_unique<FateFinder>(rule, budget, board.generation().bit(0), limit);
  const Packing packing(rule.dimensions());
  const Box box = board.bounds().value_or(Box());
  const std::vector<double> counts = board.stateCounts();
  const double count = std::accumulate(counts.begin(), counts.end(), 0.0);
  if (box.longestSide() > packing.limit() / 2 || count > kMostStartingCells) {
    finder->giveUp("size", 0);
    return finder;
  }
  // The cells are held up to three times over: in the board's list, its spare capacity, and the copy below.
  if (!budget->allows(static_cast<uint64_t>(count) * 3 * sizeof(TimedCell))) {
    finder->giveUp("memory", 0);
    return finder;
  }
  const CellList list = board.cellsIn(box, kMostStartingCells);

  // The cells move to the origin, except on an axis with edges. Parity is kept, so no triangle turns over.
  Offset corner{};
  for (int axis = 0; axis < 2; ++axis)
    corner[axis] = rule.topology().side(axis) > 0 ? box.min[axis].toInt64() : box.min[axis].toInt64() & 1;
  const States& states = board.rule().states();
  const std::vector<Code> codes = rule.states().codesFor(states);
  TimedCells cells;
  cells.reserve(list.cells.size());
  for (const auto& [x, y, z, state] : list.cells) {
    const int plain = rule == board.rule() ? state : rule.states().numberOf(codes[states.codeOf(state)]);
    if (plain != 0) cells.push_back({packing.pack({corner[0] + x, corner[1] + y, z}), 0, plain});
  }
  finder->start(std::move(cells));
  return finder;
}

}  // namespace vivarium
