#include "families/table/whole_grid.hpp"

#include "stepping/collection_schedule.hpp"
#include "stepping/cycle_skipper.hpp"
#include "tree/builder.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

class WholeGridStepper final : public Stepper {
 public:
  WholeGridStepper(std::shared_ptr<const Lookup> lookup, const Topology& topology, const Pattern& pattern)
      : lookup_(std::move(lookup)),
        topology_(topology),
        pattern_(pattern),
        cycles_(topology),
        garbage_(pattern.store()) {}

  const Pattern& pattern() override { return pattern_; }

  void setPattern(const Pattern& pattern) override {
    pattern_ = pattern;
    step_.reset();
    cycles_.forget();
  }

  std::optional<uint64_t> quickCount(Code /*mask*/) const override { return std::nullopt; }

  void advance(BigInt& generation, const BigInt& target, Deadline deadline) override {
    if (topology_.side(0) == 0 || topology_.side(1) == 0)
      throw Error(Error::Code::UnsupportedRule, Message("board.needsEdges"));
    while (generation < target) {
      if (!step_) {
        garbage_.collectIfDue(Store::Memos::Drop);
        retryAfterCollecting(pattern_.store(), [&] { cycles_.skip(pattern_, generation, target); });
        if (generation == target) return;
      }
      // The step is moved out of `step_` while it runs, so that one which throws is started afresh.
      std::unique_ptr<Step> step =
          step_ ? std::move(step_) : retryAfterCollecting(pattern_.store(), [&] { return startStep(); });
      if (step->row < topology_.side(1)) {
        stepRow(*step);
        step_ = std::move(step);
      } else {
        pattern_ =
            retryAfterCollecting(pattern_.store(), [&] { return step->next.finish(topology_.space().min); });
        generation += 1;
      }
      if (deadline.hasPassed()) return;
    }
  }

 private:
  // A generation that is partly computed. `cells` has a margin of one cell all round.
  struct Step {
    Buffer<uint8_t> cells;
    PatternBuilder next;
    int64_t row = 0;
  };

  int64_t stride() const { return topology_.side(0) + 2; }

  std::unique_ptr<Step> startStep() const {
    Budget& budget = pattern_.store().budget();
    const int64_t area = stride() * (topology_.side(1) + 2);
    if (!budget.allows(area)) throw std::bad_alloc();
    auto step =
        std::make_unique<Step>(Step{Buffer<uint8_t>(budget, area), PatternBuilder(pattern_.sharedStore())});
    const Box box = topology_.space().grown(diagonal(1, 2));
    forEachCell(topology_.unwrapped(pattern_, box), box.min, [&](const Offset& at, Code state) {
      step->cells[at[1] * stride() + at[0]] = state;
      return true;
    });
    return step;
  }

  void stepRow(Step& step) const {
    const uint8_t* cell = &step.cells[(step.row + 1) * stride() + 1];
    for (int64_t x = 0; x < topology_.side(0); ++x, ++cell) {
      Cells cells = {*cell};
      for (size_t i = 0; const Offset& to : lookup_->neighbours) cells[++i] = cell[to[1] * stride() + to[0]];
      if (const uint8_t next = lookup_->find(cells).next) step.next.add({x, step.row, 0}, next);
    }
    ++step.row;
  }

  std::shared_ptr<const Lookup> lookup_;
  Topology topology_;
  Pattern pattern_;
  std::unique_ptr<Step> step_;
  CycleSkipper cycles_;
  CollectionSchedule garbage_;
};

}  // namespace

std::unique_ptr<Stepper> makeWholeGridStepper(std::shared_ptr<const Lookup> lookup, const Topology& topology,
                                              const Pattern& pattern) {
  return std::make_unique<WholeGridStepper>(std::move(lookup), topology, pattern);
}

}  // namespace vivarium
