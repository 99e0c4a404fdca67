#include "families/history/history.hpp"

#include <algorithm>
#include <vector>

#include "families/family.hpp"
#include "families/kernel_transition.hpp"
#include "kernel/layer.hpp"
#include "kernel/window.hpp"

namespace vivarium {
namespace {

// The three planes hold the state number. States 1, 3 and 5 are alive. On death 1 becomes 2, and 3 and 5
// become 4. A birth on 4 gives 3. State 6 is a wall, which kills the live cells beside it.
class HistoryLayer final : public Layer<2> {
  using V = Vec<2>;

 public:
  explicit HistoryLayer(const Grid& grid) : distances_(distancesTo<2>(grid.neighbours())) {}

  void apply(const BlockStep<2>& block) const override {
    std::array<Window<2>, 2> high;
    high[0].read(block.direction, block.job, 1);
    high[1].read(block.direction, block.job, 2);
    for (int i = 0; i < Block<2>::kVectors; ++i) {
      const auto wallAt = [&](int distance) { return high[0].at(i)[distance] & high[1].at(i)[distance]; };
      V besideWall{};
      for (const int distance : distances_) besideWall |= wallAt(distance);

      const V alive = block.alive[i];
      V& two = block.plane(1)[i];
      V& four = block.plane(2)[i];
      const V wall = wallAt(0);
      const V marked = (alive & two) | (four & ~two);
      const V lives = block.next[i] &= ~(wall | (alive & besideWall));
      two = (lives & ((alive & two) | (~alive & marked))) | (~lives & ~marked & (alive | two));
      four = (lives & alive & four) | (~lives & (marked | wall));
    }
  }

 private:
  std::vector<int> distances_;
};

class History final : public VariantTransition {
 public:
  using VariantTransition::VariantTransition;

  std::unique_ptr<AnyKernel> makeKernel() const override {
    return withLayer<2>(plain().makeKernel(), 2, std::make_unique<HistoryLayer>(grid()));
  }

  void giveReason(const States& states, bool oddGeneration, Explanation& cell) const override {
    if (!explainWall(states, cell)) plain().giveReason(states, oddGeneration, cell);
  }

  Message sentence() const override { return Message("description.history"); }
};

void extend(Definition& definition) {
  addHistoryStates(definition);
  definition.transition = std::make_shared<History>(definition);
}

}  // namespace

void addHistoryStates(Definition& definition) {
  definition.unmarked = std::make_shared<Definition>(definition);
  std::vector<State>& states = definition.states.all;
  states.push_back({"trail", 2, Message("history.trail")});
  states.push_back({"marked alive", 3, Message("history.markedAlive")});
  states.push_back({"marked dead", 4, Message("history.markedDead")});
  states.push_back({"original", 5, Message("history.original")});
  states.push_back({State::kWall, 6, Message("history.wall")});
}

bool isBesideWall(const States& states, const Explanation& cell) {
  return std::any_of(cell.neighbours.begin(), cell.neighbours.end(),
                     [&](const auto& other) { return states[other.state].kind == State::kWall; });
}

bool explainWall(const States& states, Explanation& cell) {
  const bool isKilled = states.isAlive(cell.state) && isBesideWall(states, cell);
  if (!isKilled && states[cell.state].kind != State::kWall) return false;
  cell.becauseOfWall();
  return true;
}

extern const Family kHistory = {.extend = extend, .name = "History", .words = "history"};

}  // namespace vivarium
