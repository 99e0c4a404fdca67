#include "analysis/explain.hpp"

#include <algorithm>
#include <bit>

#include "kernel/kernel.hpp"
#include "rules/states.hpp"

namespace vivarium {
namespace {

using Reason = Explanation::Reason;
using Kind = State::Kind;

Point wrapped(const Rule& rule, Point cell) {
  if (!rule.edges || rule.edges->kind != Edges::Kind::Torus) return cell;
  const Box space = rule.space();
  for (int axis = 0; axis < 2; ++axis) {
    if (cell[axis] < space.min[axis]) cell[axis] += rule.edges->side(axis);
    if (cell[axis] > space.max[axis]) cell[axis] -= rule.edges->side(axis);
  }
  return cell;
}

// The outcome comes from the kernel itself, so an explanation cannot disagree with a step.
template <int D>
int nextState(const Rule& rule, const States& states, const Explanation& cell, bool oddGeneration) {
  const Shape shape{D, states.planes()};
  constexpr int64_t kMiddle = Block<D>::kSide / 4;
  const LeafWords empty{};
  LeafWords first{};
  const auto put = [&](const Offset& offset, int state) {
    const Offset place = {kMiddle + offset[0], kMiddle + offset[1], D == 3 ? kMiddle + offset[2] : 0};
    setCodes(shape, first.data(), shape.indexOf(place), states.codeOf(state));
  };
  put({}, cell.state);
  for (const auto& [offset, state] : cell.neighbours) put(offset, state);

  BlockLeaves<D> leaves;
  leaves.fill(empty.data());
  leaves[0] = first.data();
  LeafWords middle{};
  makeKernel<D>(rule)->stepMiddle(leaves, 1, oddGeneration, middle.data());
  return states.numberOf(codeAt(shape, middle.data(), 0));
}

Reason reasonFor(const Rule& rule, const States& states, const Explanation& cell) {
  const State& before = states[cell.state];
  const bool lives = states[cell.next].isAlive();
  if (before.kind == Kind::Zombie) return Reason::Zombie;
  if (before.kind == Kind::Dying) return Reason::Ageing;
  if (before.kind == Kind::Wall) return Reason::Wall;
  if (!before.isAlive()) {
    if (!lives) return Reason::StaysDead;
    return before.kind == Kind::Corpse ? Reason::Rises : Reason::Reproduction;
  }
  if (lives) return Reason::Survival;
  const auto isWall = [&](const Explanation::Neighbour& other) {
    return states[other.state].kind == Kind::Wall;
  };
  if (std::any_of(cell.neighbours.begin(), cell.neighbours.end(), isWall)) return Reason::Wall;
  if (rule.survival == 0) return Reason::NoSurvival;
  if (cell.liveNeighbours < std::countr_zero(rule.survival)) return Reason::Underpopulation;
  return rule.survival >> cell.liveNeighbours == 0 ? Reason::Overpopulation : Reason::NoSurvival;
}

}  // namespace

Explanation explain(const Rule& rule, const Pattern& pattern, bool oddGeneration, const Point& cell) {
  if (!rule.space().contains({cell, cell})) return {.reason = Reason::Wall};
  const States states(rule);
  Explanation explanation{.state = states.numberOf(pattern.at(cell))};
  std::array<int, kColourCount> votes{};
  for (const Offset& offset : neighboursOf(rule.neighbourhood)) {
    const int state = states.numberOf(pattern.at(wrapped(rule, cell + toPoint(offset))));
    explanation.neighbours.push_back({offset, state});
    if (!states[state].isAlive()) continue;
    ++explanation.liveNeighbours;
    ++votes[states[state].colour];
  }
  explanation.next =
      (rule.dimensions() == 2 ? nextState<2> : nextState<3>)(rule, states, explanation, oddGeneration);
  explanation.reason = reasonFor(rule.storedRule(oddGeneration), states, explanation);
  if (rule.colours && (explanation.reason == Reason::Reproduction || explanation.reason == Reason::Rises)) {
    explanation.majority = 2 * *std::max_element(votes.begin(), votes.end()) > explanation.liveNeighbours;
  }
  return explanation;
}

}  // namespace vivarium
