// The methods of a board that copy or change its cells. Except for setCells and fillRandom, they take time in
// proportion to the number of nodes in the tree, however many cells there are.
#include "board/board.hpp"
#include "board/errors.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"
#include "tree/soup.hpp"

namespace vivarium {
namespace {

constexpr int64_t kLargestSoup = int64_t{1} << 28;

}  // namespace

std::unique_ptr<Board> Board::newBoardWith(const Automaton& rule, const Pattern& cells) {
  auto board = std::make_unique<Board>(algorithm_, budget_->limit(), clock_);
  board->threads_ = threads_;
  Document copy = document_;
  copy.rule = rule;
  copy.pattern = converted(cells, std::make_shared<Store>(rule.shape(), board->budget_),
                           rule.states().codesFor(states()));
  board->adopt(std::move(copy));
  return board;
}

std::unique_ptr<Board> Board::copy(const std::optional<Box>& box) {
  auto board =
      withinBudget([&] { return newBoardWith(rule(), box ? inside(pattern(), *box).shrunk() : pattern()); });
  if (box)
    board->document_.frame.reset();
  else
    board->ages_.continueFrom(ages_);
  return board;
}

std::unique_ptr<Board> Board::lift(const Box& box) {
  auto board = withinBudget(
      [&] { return newBoardWith(rule().withTopology({}), rule().topology().unwrapped(pattern(), box)); });
  board->document_.frame.reset();
  return board;
}

Pattern Board::onGrid(const Pattern& cells, BeyondEdges beyond) const {
  const std::optional<Box> box = boundsOf(cells);
  if (!box || rule().space().contains(*box)) return cells;
  if (!rule().topology().isBounded()) throw errors::beyondSpace();
  if (beyond == BeyondEdges::Refuse) throw errors::outsideGrid(rule());
  Pattern wrapped(cells.sharedStore());
  for (const auto& [part, toGrid] : rule().topology().partsOf(*box))
    wrapped = overlaid(wrapped, transformed(inside(cells, part).shrunk(), toGrid));
  return wrapped;
}

void Board::setCells(const CellList& list, BeyondEdges beyond) {
  withinBudget([&] {
    std::vector<CellEdit> edits;
    edits.reserve(list.cells.size());
    const bool wraps = beyond == BeyondEdges::Wrap && rule().topology().isBounded();
    for (const auto& [x, y, z, state] : list.cells) {
      if (state < 0 || state >= states().count()) throw errors::noSuchState(rule(), state);
      if (!wraps) {
        edits.push_back({{x, y, z}, states().codeOf(state)});
      } else if (const std::optional<Point> cell = rule().topology().wrapped(list.origin + Point{x, y, z})) {
        edits.push_back({toOffset(*cell - list.origin), states().codeOf(state)});
      }
    }
    if (edits.empty()) return;
    const Box box = boxAround(list.origin, edits);
    if (rule().dimensions() == 2 && !box.isOnPlane()) throw errors::offPlane(rule());
    if (!rule().space().contains(box))
      throw rule().topology().isBounded() ? errors::outsideGrid(rule()) : errors::beyondSpace();
    setPattern(edited(pattern(), list.origin, edits));
  });
}

Pattern Board::cleared(const Box& box, bool acrossEdges) {
  Pattern rest = outside(pattern(), box);
  if (!acrossEdges) return rest;
  for (const auto& [part, toGrid] : rule().topology().partsOf(box)) rest = outside(rest, toGrid(part));
  return rest;
}

void Board::clear(const std::optional<Box>& box, bool acrossEdges) {
  withinBudget(
      [&] { setPattern(box ? cleared(*box, acrossEdges).shrunk() : Pattern(pattern().sharedStore())); });
  if (box) return;
  document_.frame.reset();
  ages_.forget();
}

void Board::fillRandom(const Box& box, double density, uint32_t seed, std::string_view symmetry) {
  if (!(density >= 0 && density <= 1)) throw errors::outOfRange("density");
  const Box part = box.intersection(rule().space());
  if (part.isEmpty()) return;
  if (part.volume() > kLargestSoup) throw errors::soupTooLarge(kLargestSoup);
  std::vector<Code> codes;
  for (const State& state : states().all()) {
    if (state.kind == states()[1].kind && state.code != 0) codes.push_back(state.code);
  }
  withinBudget([&] {
    const Pattern cells =
        soup(pattern().sharedStore(), part, density, codes, seed, rule().grid().symmetryNamed(symmetry));
    setPattern(overlaid(outside(pattern(), part), cells));
  });
}

void Board::paste(Board* other, const std::optional<Point>& at, PasteMode mode, BeyondEdges beyond) {
  const std::optional<Box> source = other->bounds();
  if (!source) return;
  const Motion motion{{}, at.value_or(source->min) - source->min};
  const Box target = motion(*source);
  if (rule().dimensions() == 2 && !target.isOnPlane()) throw errors::offPlane(rule());
  if (!Topology().space(3).contains(target)) throw errors::beyondSpace();
  withinBudget([&] {
    // A flat pattern is converted on the plane z = 0, which is the only one that 2D has.
    const Point depth = {0, 0, source->min[2]};
    const Pattern cells = converted(other->pattern().moved(Point() - depth), pattern().sharedStore(),
                                    states().codesFor(other->states()));
    const Pattern placed = onGrid(cells.moved(motion.shift + depth), beyond);
    const Pattern below = mode == PasteMode::Copy ? cleared(target, beyond == BeyondEdges::Wrap) : pattern();
    setPattern(overlaid(below, placed, mode == PasteMode::Xor ? Overlap::Empty : Overlap::Top).shrunk());
  });
}

// Adopts a moved pattern. Its cells may cross joined edges, but none may be lost or land on another.
void Board::moveCells(const Pattern& moved) {
  const Pattern placed = onGrid(moved, BeyondEdges::Wrap);
  if (rule().topology().isBounded() && countCells(placed) != countCells(moved))
    throw errors::outsideGrid(rule());
  setPattern(placed);
  document_.frame.reset();
  ages_.forget();
}

void Board::shift(const Point& by) {
  if (rule().dimensions() == 2 && !by[2].isZero()) throw errors::offPlane(rule());
  withinBudget([&] { moveCells(pattern().moved(by)); });
}

void Board::transform(Transform transform, int axis) {
  withinBudget([&] { moveCells(rule().grid().transformed(pattern(), transform, axis)); });
}

}  // namespace vivarium
