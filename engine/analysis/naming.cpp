#include "analysis/naming.hpp"

#include "formats/apgcode.hpp"

namespace vivarium {
namespace {

// This is the number of orientations for each Grid::Layout.
constexpr std::array kOrientations = {8, 12, 4, 48};

// Applying two mirrors alternately goes through every orientation in the plane. In 3D, each round of eight
// ends by turning another face to the front.
Offset nextOrientation(Grid::Layout layout, int turn, Offset at) {
  auto& [x, y, z] = at;
  if (turn % 2 == 0) {
    x = layout == Grid::Layout::Hexagonal ? y - x : -x;
  } else if (layout == Grid::Layout::Triangular) {
    y = -1 - y;  // turned upside down, a triangle must land on a cell of the other parity
  } else {
    std::swap(x, y);
  }
  if (layout != Grid::Layout::Cubic || turn % 8 != 7) return at;
  return turn == 23 ? Offset{-y, -z, -x} : Offset{y, z, x};
}

// Moves the cells of an object that straddles the edges of a torus, so that they lie together.
void unwrapAroundFirst(const Topology& torus, std::span<Offset> places) {
  const Point first = toPoint(places[0]);
  for (Offset& at : places) {
    const Point fromFirst = toPoint(at) - first;
    at = toOffset(first + torus.wrapped(fromFirst).value_or(fromFirst));
  }
}

}  // namespace

void ApgcodeFinder::addPhase(CellSpan cells) {
  const Packing packing(rule_.dimensions());
  std::vector<Offset> places;
  std::vector<int> states;
  for (const TimedCell& cell : cells) {
    const State& state = rule_.states()[cell.state];
    if ((state.code & rule_.states().populationMask()) == 0) continue;
    places.push_back(packing.unpack(cell.place));
    states.push_back(cell.state - state.colour);
  }
  if (places.empty()) return;
  population_ = std::ssize(places);
  if (rule_.topology().hasUnturnedCopies()) unwrapAroundFirst(rule_.topology(), places);

  const Grid::Layout layout = rule_.grid().layout();
  const int orientations = rule_.transition().isSymmetric() ? kOrientations[static_cast<size_t>(layout)] : 1;
  for (int turn = 0; turn < orientations && !isOversized_; ++turn) {
    addOrientation(places, states);
    for (Offset& at : places) at = nextOrientation(layout, turn, at);
  }
}

void ApgcodeFinder::addOversizedPhase(const BigInt& population) {
  population_ = population;
  isOversized_ = true;
}

void ApgcodeFinder::addOrientation(std::span<const Offset> places, std::span<const int> states) {
  Offset low = places[0];
  Offset high = low;
  for (const Offset& at : places) include(low, high, at);
  isOversized_ = ((high[0] - low[0]) | (high[1] - low[1]) | (high[2] - low[2])) >= kLargestSide;
  if (isOversized_) return;
  // An apgcode is opened with this corner at (0, 0), so the corner must be a triangle of the same parity.
  if (rule_.grid().turnsOver(low)) --low[0];

  std::string code;
  std::vector<Offset> layer;
  for (int64_t z = low[2]; z <= high[2]; ++z) {
    for (int bit = 1; bit < rule_.states().count(); bit *= 2) {
      layer.clear();
      for (size_t i = 0; i < places.size(); ++i) {
        if (places[i][2] == z && (states[i] & bit) != 0) layer.push_back(places[i]);
      }
      code += '_';
      code += wechslerCode(layer, low);
    }
  }
  while (code.ends_with("_0")) code.resize(code.size() - 2);
  if (best_.empty() || code.size() < best_.size() || (code.size() == best_.size() && code < best_))
    best_ = code;
}

std::string ApgcodeFinder::apgcode(int period, bool moves) const {
  if (population_.isZero()) return "";
  const bool isStill = period == 1 && !moves;
  const std::string kind =
      isStill ? "s" + population_.toString() : (moves ? "q" : "p") + std::to_string(period);
  return isOversized_ ? "ov_" + kind : "x" + kind + best_;
}

}  // namespace vivarium
