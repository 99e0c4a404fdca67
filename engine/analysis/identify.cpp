#include "analysis/identify.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "formats/apgcode.hpp"
#include "formats/document.hpp"
#include "stepping/stepper.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"
#include "tree/tally.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

constexpr double kMostLeafSteps = 8e6;
constexpr int kLeastGenerations = 4;
constexpr int64_t kLargestApgcodeSide = 256;

// A copy of a pattern, taken on one generation at a time.
class Trial {
 public:
  Trial(const Rule& rule, const Pattern& pattern, bool oddGeneration)
      : leaves_(countNodes(pattern, pattern.shape().leafLevel())),
        stepper_(makeStepper(rule, pattern, leaves_ < 1e5 ? Algorithm::Tiles : Algorithm::Auto)),
        generation_(oddGeneration ? 1 : 0) {}

  void step() { stepper_->advance(generation_, generation_ + 1, Deadline::never()); }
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

// Finds the period and displacement alone.
Identity findReturn(const Rule& rule, const Pattern& pattern, const Box& bounds, bool odd, int maxPeriod,
                    Deadline deadline) {
  const Pattern start = tightlyFramed(pattern);
  const BigInt cells = countCells(pattern);
  const bool alternates = rule.storedRule(false) != rule.storedRule(true);
  Trial trial(rule, pattern, odd);
  double work = 0;
  for (int period = 1; period <= maxPeriod && !deadline.hasPassed(); ++period) {
    if (work > kMostLeafSteps && period > kLeastGenerations) break;
    trial.step();
    const BigInt cellsNow = trial.cellCount();
    if (cellsNow.isZero()) break;
    work += std::max(trial.startingLeaves(), cellsNow.toDouble() / 16);
    if (cellsNow != cells || (alternates && period % 2 == 1)) continue;
    const Box now = boundsOf(trial.pattern()).value_or(bounds);
    if (now.max - now.min != bounds.max - bounds.min) continue;
    if (reframed(trial.pattern(), now.min, start.level()).root() != start.root()) continue;
    return {.period = period, .displacement = toOffset(now.min - bounds.min)};
  }
  return {};
}

// Straight and diagonal speeds are fractions of c; an oblique one keeps its displacement.
std::string speedText(const Rule& rule, const Identity& identity) {
  const auto [x, y, z] = identity.displacement;
  const bool isHexagonal = rule.neighbourhood == Neighbourhood::Hexagonal;
  Offset parts = {std::abs(x), std::abs(y), std::abs(isHexagonal ? x - y : z)};
  if (parts[0] < parts[1]) std::swap(parts[0], parts[1]);
  if (parts[1] < parts[2]) std::swap(parts[1], parts[2]);
  if (parts[0] < parts[1]) std::swap(parts[0], parts[1]);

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

// The shortest encoding of any phase in any orientation, and of those the first in ASCII order.
std::string apgcodeOf(const Rule& rule, const Pattern& pattern, bool odd, const Identity& identity) {
  std::string best;
  std::vector<Offset> cells;
  Trial trial(rule, pattern, odd);
  for (int phase = 0; phase < identity.period; ++phase, trial.step()) {
    const Box bounds = boundsOf(trial.pattern()).value_or(Box());
    if (bounds.longestSide() > kLargestApgcodeSide) return "";
    cells.clear();
    forEachCell(trial.pattern(), bounds.min, [&](const Offset& cell, Code /*code*/) {
      cells.push_back(cell);
      return true;
    });
    Offset last = toOffset(bounds.max - bounds.min);
    // Mirroring and transposing in turn passes through all eight orientations.
    for (int turn = 0; turn < 8; ++turn) {
      for (Offset& cell : cells)
        cell = turn % 2 == 0 ? Offset{last[0] - cell[0], cell[1], 0} : Offset{cell[1], cell[0], 0};
      if (turn % 2 == 1) std::swap(last[0], last[1]);
      const std::string code = wechslerCode(cells);
      if (best.empty() || code.size() < best.size() || (code.size() == best.size() && code < best))
        best = code;
    }
  }
  if (identity.kind == Identity::Kind::StillLife) return "xs" + std::to_string(cells.size()) + "_" + best;
  return (identity.kind == Identity::Kind::Spaceship ? "xq" : "xp") + std::to_string(identity.period) + "_" +
         best;
}

}  // namespace

Identity identify(const Rule& rule, const Pattern& pattern, bool oddGeneration, int maxPeriod,
                  Deadline deadline) {
  const States states(rule);
  if (rule.history && Census({states.codeOf(states.count() - 1)}).count(pattern)[0] == 0) {
    // Without walls, History only leaves a trail, which would hide every spaceship.
    Rule plain = rule;
    plain.history = false;
    const auto store = std::make_shared<Store>(shapeOf(plain), pattern.store().sharedBudget());
    return identify(plain, converted(pattern, store, States(plain).codesFor(states)), oddGeneration,
                    maxPeriod, deadline);
  }

  const std::optional<Box> bounds = boundsOf(pattern);
  if (!bounds) return {.kind = Identity::Kind::Empty};
  Identity identity = findReturn(rule, pattern, *bounds, oddGeneration, maxPeriod, deadline);
  if (identity.period == 0) return identity;
  if (identity.displacement != Offset{}) {
    identity.kind = Identity::Kind::Spaceship;
    identity.speed = speedText(rule, identity);
  } else {
    identity.kind = identity.period == 1 ? Identity::Kind::StillLife : Identity::Kind::Oscillator;
  }
  if (rule.dimensions() == 2 && rule.neighbourhood != Neighbourhood::Hexagonal && states.count() == 2) {
    identity.apgcode = apgcodeOf(rule, pattern, oddGeneration, identity);
  }
  return identity;
}

}  // namespace vivarium
