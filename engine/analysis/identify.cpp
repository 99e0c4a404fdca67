#include "analysis/identify.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "analysis/naming.hpp"
#include "tree/counters.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

constexpr double kMostLeafSteps = 8e6;
constexpr int kLeastGenerations = 4;
constexpr double kMostTileLeaves = 1e5;

// A copy of a pattern that is stepped one generation at a time.
class Trial {
 public:
  Trial(const Automaton& rule, const Pattern& pattern, bool oddGeneration)
      : leaves_(countNodes(pattern, pattern.shape().leafLevel())),
        stepper_(rule.makeStepper(pattern, leaves_ < kMostTileLeaves ? Algorithm::Tiles : Algorithm::Auto)),
        generation_(oddGeneration ? 1 : 0) {}

  // Returns whether the step was finished before the deadline.
  bool step(Deadline deadline = Deadline::never()) {
    const BigInt next = generation_ + 1;
    stepper_->advance(generation_, next, deadline);
    return generation_ == next;
  }
  const Pattern& pattern() { return stepper_->pattern(); }
  double startingLeaves() const { return leaves_; }

  BigInt cellCount() {
    const std::optional<uint64_t> count = stepper_->quickCount(static_cast<Code>((1U << planes_) - 1));
    return count ? BigInt(static_cast<int64_t>(*count)) : countCells(pattern());
  }

 private:
  double leaves_;
  std::unique_ptr<Stepper> stepper_;
  BigInt generation_;
  int planes_ = stepper_->pattern().shape().planes;
};

// Fills in only the period and the displacement. The period is 0 if the pattern does not come back.
Identity findReturn(const Automaton& rule, const Pattern& pattern, const Box& bounds, bool odd, int maxPeriod,
                    Deadline deadline) {
  const Pattern start = tightlyFramed(pattern);
  const BigInt cells = countCells(pattern);
  const bool alternates = rule.transition().alternates();
  Trial trial(rule, pattern, odd);
  double work = 0;
  for (int period = 1; period <= maxPeriod && !deadline.hasPassed(); ++period) {
    if (work > kMostLeafSteps && period > kLeastGenerations) break;
    if (!trial.step(deadline)) break;
    const BigInt cellsNow = trial.cellCount();
    if (cellsNow.isZero()) break;
    work += std::max(trial.startingLeaves(), cellsNow.toDouble() / 16);
    if (cellsNow != cells || (alternates && period % 2 == 1)) continue;
    const Box now = boundsOf(trial.pattern()).value_or(bounds);
    if (now.max - now.min != bounds.max - bounds.min) continue;
    if (reframed(trial.pattern(), now.min, start.level()).root() != start.root()) continue;
    const Offset move = toOffset(now.min - bounds.min);
    if (!rule.allowsTravel(move)) continue;
    return {.period = period, .displacement = move};
  }
  return {};
}

// Straight and diagonal speeds are fractions of c; an oblique one keeps its displacement.
std::string speedText(const Automaton& rule, const Identity& identity) {
  const auto [x, y, z] = identity.displacement;
  const bool isHexagonal = rule.grid().layout() == Grid::Layout::Hexagonal;
  Offset parts = {std::abs(x), std::abs(y), std::abs(isHexagonal ? x - y : z)};
  std::sort(parts.rbegin(), parts.rend());

  int64_t period = identity.period;
  std::string text;
  if ((parts[1] == 0 || parts[1] == parts[0]) && (parts[2] == 0 || parts[2] == parts[0])) {
    const int64_t common = std::gcd(parts[0], period);
    period /= common;
    if (parts[0] > common) text = std::to_string(parts[0] / common);
  } else {
    // On hexagons the longest part is the sum of the other two, which are the steps along two axes.
    for (size_t i = isHexagonal ? 1 : 0; i < parts.size() && parts[i] != 0; ++i) {
      text += (text.empty() ? "(" : ",") + std::to_string(parts[i]);
    }
    text += ")";
  }
  return text + (period == 1 ? "c" : "c/" + std::to_string(period));
}

std::string apgcodeOf(const Automaton& rule, const Pattern& pattern, bool odd, const Identity& identity) {
  constexpr int64_t kMostCells = ApgcodeFinder::kLargestSide * ApgcodeFinder::kLargestSide;
  const Packing packing(rule.dimensions());
  ApgcodeFinder finder(rule);
  Trial trial(rule, pattern, odd);
  for (int phase = 0; phase < identity.period && !finder.isOversized(); ++phase, trial.step()) {
    // An apgcode is opened at generation 0, so under an alternating rule it must describe an even generation.
    if (rule.transition().alternates() && odd != (phase % 2 == 1)) continue;
    Box bounds = boundsOf(trial.pattern()).value_or(Box());
    if (bounds.longestSide() >= packing.limit() || trial.cellCount() > kMostCells) {
      finder.addOversizedPhase(countCells(trial.pattern(), rule.states().populationMask()));
      break;
    }
    if (rule.grid().turnsOver(bounds.min)) bounds.min[0] -= 1;
    TimedCells cells;
    forEachCell(trial.pattern(), bounds.min, [&](const Offset& cell, Code code) {
      cells.push_back({packing.pack(cell), 0, rule.states().numberOf(code)});
      return true;
    });
    sortCells(cells);
    finder.addPhase(cells);
  }
  return finder.apgcode(identity.period, identity.kind == Identity::kSpaceship);
}

bool hasWalls(const States& states, const Pattern& pattern) {
  return std::any_of(states.all().begin(), states.all().end(), [&](const State& state) {
    return state.kind == State::kWall && StateCounter({state.code}).count(pattern)[0] > 0;
  });
}

}  // namespace

Identity identify(const Automaton& rule, const Pattern& pattern, bool oddGeneration, int maxPeriod,
                  Deadline deadline) {
  // The rule's marks are dropped, because a spaceship that leaves a trail never comes back to itself.
  if (const std::optional<Automaton> plain = rule.unmarked(); plain && !hasWalls(rule.states(), pattern)) {
    const auto store = std::make_shared<Store>(plain->shape(), pattern.store().sharedBudget());
    return identify(*plain, converted(pattern, store, plain->states().codesFor(rule.states())), oddGeneration,
                    maxPeriod, deadline);
  }

  const std::optional<Box> bounds = boundsOf(pattern);
  if (!bounds) return {.kind = Identity::kEmpty};
  Identity identity = findReturn(rule, pattern, *bounds, oddGeneration, maxPeriod, deadline);
  if (identity.period == 0) return identity;
  if (identity.displacement != Offset{}) {
    identity.kind = Identity::kSpaceship;
    // Columns of triangles are closer than rows, so a displacement there is no fraction of c.
    if (rule.grid().layout() != Grid::Layout::Triangular) identity.speed = speedText(rule, identity);
  } else {
    identity.kind = identity.period == 1 ? Identity::kStillLife : Identity::kOscillator;
  }
  identity.apgcode = apgcodeOf(rule, pattern, oddGeneration, identity);
  return identity;
}

}  // namespace vivarium
