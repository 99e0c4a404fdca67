#include "families/table/table.hpp"

#include <bit>

#include "base/text.hpp"
#include "families/appearance.hpp"
#include "families/kernel_transition.hpp"
#include "families/table/table_kernel.hpp"
#include "families/table/whole_grid.hpp"

namespace vivarium {
namespace {

class TableTransition final : public KernelTransition {
 public:
  // The file's text is copied, because the lookup keeps views of it.
  explicit TableTransition(const RuleFile& file)
      : text_(file.text()),
        file_(text_, file.firstLine()),
        lookup_(file_.isTree() ? readTree(file_) : readTable(file_)) {}

  const Lookup& lookup() const { return *lookup_; }
  bool fillsEmptySpace() const { return lookup_->find({}).next != 0; }

  void requireEdgesIfNeeded(const Topology& topology) const {
    if (!fillsEmptySpace() || (topology.side(0) > 0 && topology.side(1) > 0)) return;
    const std::string_view line = lookup_->find({}).line;
    file_.fail(line.empty() ? file_.transition().value_or(line) : line, Message("ruleFile.fillsEmptySpace"),
               Error::Code::UnsupportedRule);
  }

  bool isSymmetric() const override { return false; }
  std::unique_ptr<AnyKernel> makeKernel() const override { return makeTableKernel(lookup_); }

  std::unique_ptr<Stepper> makeStepper(const Automaton& rule, const Pattern& pattern,
                                       Algorithm algorithm) const override {
    if (fillsEmptySpace()) return makeWholeGridStepper(lookup_, rule.topology(), pattern);
    return KernelTransition::makeStepper(rule, pattern, algorithm);
  }

  void giveReason(const States& states, bool /*oddGeneration*/, Explanation& cell) const override {
    Cells cells = {static_cast<uint8_t>(cell.state)};
    for (size_t i = 0; i < cell.neighbours.size(); ++i) cells[1 + i] = cell.neighbours[i].state;
    const auto [next, line] = lookup_->find(cells);
    cell.next = next;
    cell.reason = "table";
    if (!line.empty()) {
      cell.title = Message("verdict.line", file_.lineOf(line));
      cell.detail = {Message("why.matchingLine", line.substr(0, kLongestQuote))};
    } else if (file_.isTree()) {
      cell.title = Message("verdict.tree");
      cell.detail = {Message("why.treeGives", states[next].name)};
    } else {
      cell.title = Message("verdict.noLine");
      cell.detail = {Message("why.unchanged")};
    }
  }

  std::vector<Message> description() const override {
    return {Message("description.neighboursAndStates", lookup_->neighbours.size(), lookup_->states),
            file_.isTree() ? Message("description.tree") : Message("description.table")};
  }

 private:
  static constexpr size_t kLongestQuote = 200;

  std::string text_;
  RuleFile file_;
  std::shared_ptr<const Lookup> lookup_;
};

// Successive states get hues a golden angle apart, so that they are easy to tell apart.
uint32_t defaultColour(int state) {
  constexpr int kLow = 40;
  constexpr int kHigh = 220;
  const int hue = (state - 1) * 137 + 15;
  uint32_t rgb = 0;
  for (int channel = 0; channel < 3; ++channel) {
    const int distance = std::abs((hue + 540 - 120 * channel) % 360 - 180);
    rgb = rgb << 8 | (kHigh - std::clamp(distance - 60, 0, 60) * (kHigh - kLow) / 60);
  }
  return rgb;
}

StateList numberedStates(int count) {
  const auto everyPlane = static_cast<Code>(std::bit_ceil(static_cast<unsigned>(count)) - 1);
  StateList list{{}, everyPlane, everyPlane};
  for (int state = 0; state < count; ++state) {
    list.all.push_back({state == 0 ? State::kEmpty : State::kNumbered, static_cast<Code>(state),
                        Message("state.numbered", state)});
    if (state < 2) list.all.back().symbols = state == 0 ? "." : "*";
    if (state > 0 && count > 2) list.all.back().rgb = defaultColour(state);
  }
  return list;
}

}  // namespace

Definition defineTable(const RuleFile& file, const Topology& topology) {
  const auto transition = std::make_shared<TableTransition>(file);
  transition->requireEdgesIfNeeded(topology);
  const Lookup& lookup = transition->lookup();
  Definition definition{.grid = Grid(lookup.layout, 1, lookup.neighbours),
                        .topology = topology,
                        .states = numberedStates(lookup.states),
                        .transition = transition,
                        .variantObstacle = Message("reason.ruleTable")};
  readAppearance(file, definition.states.all);
  return definition;
}

}  // namespace vivarium
