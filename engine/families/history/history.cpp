#include "families/history/history.hpp"

#include <algorithm>

#include "families/family.hpp"
#include "families/history/history_layer.hpp"
#include "families/kernel_transition.hpp"

namespace vivarium {
namespace {

class History final : public VariantTransition {
 public:
  using VariantTransition::VariantTransition;

  std::unique_ptr<AnyKernel> makeKernel() const override {
    return withHistoryLayer(plain().makeKernel(), grid());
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
