#include "families/generations/generations.hpp"

#include "families/generations/generations_layer.hpp"
#include "families/kernel_transition.hpp"

namespace vivarium {
namespace {

class Generations final : public VariantTransition {
 public:
  Generations(const Definition& plain, int states) : VariantTransition(plain), states_(states) {}

  std::unique_ptr<AnyKernel> makeKernel() const override {
    return withGenerationsLayer(plain().makeKernel(), states_);
  }

  void giveReason(const States& states, bool oddGeneration, Explanation& cell) const override {
    if (!explainAgeing(cell)) plain().giveReason(states, oddGeneration, cell);
  }

  Message sentence() const override { return Message("description.generations"); }

 private:
  int states_;
};

}  // namespace

void addGenerations(Definition& definition, int states) {
  definition.transition = std::make_shared<Generations>(definition, states);
  definition.states = generationsStates(states);
  definition.barsVariants = verbatim("Generations");
}

StateList generationsStates(int states) {
  StateList list;
  for (int age = 1; age <= states - 2; ++age) {
    list.all.push_back({"dying", static_cast<Code>(age << 1), Message("state.dying")});
    list.populationMask |= age << 1;
  }
  return list;
}

bool explainAgeing(Explanation& cell) {
  if (cell.state < 2) return false;
  cell.because("ageing", Message("verdict.ageing"), Message("consequence.fades"));
  return true;
}

}  // namespace vivarium
