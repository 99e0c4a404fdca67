// The Transition of Larger than Life, which makes its stepper, explains its cells and describes its rules.
#include <algorithm>

#include "families/counting.hpp"
#include "families/generations/generations.hpp"
#include "families/larger_than_life/rule.hpp"
#include "families/larger_than_life/stepping.hpp"
#include "tree/edit.hpp"
#include "tree/walk.hpp"

namespace vivarium::ltl {
namespace {

// A wider neighbourhood is counted, but not listed cell by cell.
constexpr int kLongestListedRange = 25;

struct ShapeName {
  char shape;
  MessageId name;
};

constexpr auto kShapeNames = std::to_array<ShapeName>({
    {'m', "shape.square"},
    {'n', "shape.diamond"},
    {'c', "shape.disc"},
    {'2', "shape.euclideanDisc"},
    {'b', "shape.checkerboard"},
    {'d', "shape.alignedCheckerboard"},
    {'+', "shape.cross"},
    {'x', "shape.saltire"},
    {'*', "shape.star"},
    {'#', "shape.hash"},
    {'h', "shape.hexagon"},
    {'a', "shape.asterisk"},
    {'3', "shape.tripod"},
    {'g', "shape.gaussian"},
    {'l', "shape.triangles"},
    {'@', "shape.custom"},
    {'w', "shape.weighted"},
});

CountList listOf(const Intervals& intervals) {
  CountList list;
  for (const auto& [low, high] : intervals) list.add(low, high);
  return list;
}

class LargerThanLifeTransition final : public Transition {
 public:
  explicit LargerThanLifeTransition(const Rule& rule) : rule_(std::make_shared<Rule>(rule)) {}

  std::unique_ptr<Stepper> makeStepper(const Automaton& automaton, const Pattern& pattern,
                                       Algorithm /*algorithm*/) const override {
    return ltl::makeStepper(rule_, automaton.topology(), pattern);
  }

  Explanation explain(const Automaton& automaton, const Pattern& pattern, const Point& place,
                      bool oddGeneration) const override {
    const States& states = automaton.states();
    Explanation cell{.state = states.numberOf(pattern.at(place))};
    const int64_t sum = sumNeighbours(states, pattern, place, cell);
    const Conditions conditions = rule_->storedConditions(oddGeneration);
    const Intervals& wanted = cell.state == 0 ? conditions.birth : conditions.survival;
    const int aged = cell.state == 0 ? 0 : (cell.state + 1) % rule_->states;
    cell.next = cell.state < 2 && holds(wanted, sum) ? 1 : aged;
    if (explainAgeing(cell)) return cell;

    const bool goesByNumber = !rule_->isWeighted() && !wanted.empty();
    explainByCount(states, goesByNumber ? static_cast<int>(wanted.front().low) : 0,
                   goesByNumber ? static_cast<int>(wanted.back().high) : -1, cell);
    explainSum(sum, wanted, cell);
    cell.detail.push_back(neighbourhoodSentence());
    return cell;
  }

  std::vector<Message> description() const override {
    std::vector<Message> sentences = {neighbourhoodSentence()};
    if (rule_->isWeighted()) sentences.emplace_back("description.weights");
    if (!rule_->stateWeights.empty()) sentences.emplace_back("description.stateWeights");
    if (rule_->countsMiddle) sentences.emplace_back("description.countsItself");
    describeCounts(listOf(asWritten(0, rule_->conditions.birth)),
                   listOf(asWritten(1, rule_->conditions.survival)), sentences);
    if (rule_->states > 2) sentences.emplace_back("description.generations");
    if (rule_->hasB0()) sentences.emplace_back("description.background");
    return sentences;
  }

  bool alternates() const override { return rule_->storedConditions(false) != rule_->storedConditions(true); }
  bool isSymmetric() const override { return rule_->isSymmetric(); }

  std::optional<Message> objectionTo(const Topology& edges) const override {
    if (!edges.isBounded()) return std::nullopt;
    if (edges.kind > Topology::Kind::Torus || edges.shift != 0)
      return Message("largerThanLife.unsupportedEdges");
    const int least = 2 * rule_->range;
    if (std::min(edges.side(0), edges.side(1)) >= least) return std::nullopt;
    return Message("largerThanLife.gridTooSmall", least);
  }

 private:
  // Counts and lists the neighbours in `cell`, and returns its sum.
  int64_t sumNeighbours(const States& states, const Pattern& pattern, const Point& place,
                        Explanation& cell) const {
    const Rule& rule = *rule_;
    const bool isUpsideDown = rule.layout == Grid::Layout::Triangular && (place[0] + place[1]).bit(0);
    const auto weightAt = [&](const Offset& at) {
      return rule.weightAt(static_cast<int>(at[0]), static_cast<int>(isUpsideDown ? -at[1] : at[1]));
    };
    const Pattern near = inside(pattern, Box{place, place}.grown({rule.reach(), rule.range, 0})).shrunk();
    int64_t sum = rule.sumWhenEmpty();
    forEachCell(near, place, [&](const Offset& at, Code code) {
      const int64_t weight = weightAt(at);
      sum += weight * (rule.weightOfState(states.numberOf(code)) - rule.weightOfState(0));
      if (weight != 0 && code == 1 && at != Offset{}) ++cell.liveNeighbours;
      return true;
    });
    if (rule.range > kLongestListedRange) return sum;
    for (Offset at = {0, -rule.range, 0}; at[1] <= rule.range; ++at[1]) {
      for (at[0] = -rule.reach(); at[0] <= rule.reach(); ++at[0]) {
        if (weightAt(at) != 0 && at != Offset{})
          cell.neighbours.push_back({at, states.numberOf(near.at(place + toPoint(at)))});
      }
    }
    return sum;
  }

  // The amount that M1 adds to the sum of a cell in state 0 or 1.
  int addedFor(int state) const { return rule_->countsMiddle ? state : 0; }

  Intervals asWritten(int state, const Intervals& sums) const {
    return within(sums, {rule_->sums.low, rule_->sums.high + addedFor(state)}, addedFor(state));
  }

  // Adds the sum, where that is not the count of live neighbours, and the sums that the cell would need.
  void explainSum(int64_t sum, const Intervals& wanted, Explanation& cell) const {
    const int64_t count = sum + addedFor(cell.state);
    if (rule_->isWeighted()) {
      cell.detail.push_back(Message("why.weightedCount", count));
    } else if (count != sum) {
      cell.detail.push_back(Message("why.countWithItself", count));
    }
    const std::vector<Message> counts = listOf(asWritten(cell.state, wanted)).items;
    if (counts.empty()) return;
    cell.detail.push_back(cell.state == 0 ? Message("why.birthTakes", counts)
                                          : Message("why.survivalTakes", counts));
  }

  Message neighbourhoodSentence() const {
    const ShapeName& shape = *std::ranges::find(kShapeNames, rule_->shape, &ShapeName::shape);
    return Message("description.neighbourhood", rule_->neighbours, Message(shape.name), rule_->range);
  }

  std::shared_ptr<const Rule> rule_;
};

}  // namespace

Definition definitionOf(const Rule& rule) {
  return {.grid = Grid(rule.layout, rule.reach()),
          .states = generationsStates(rule.states),
          .transition = std::make_shared<LargerThanLifeTransition>(rule),
          .variantObstacle = verbatim("Larger than Life")};
}

}  // namespace vivarium::ltl
