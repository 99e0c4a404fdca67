// The Colours switch: a newborn takes the majority colour of its live neighbours, or else is neutral.
#include <algorithm>

#include "families/colours/colours_layer.hpp"
#include "families/family.hpp"
#include "families/kernel_transition.hpp"

namespace vivarium {
namespace {

constexpr int kColourCount = 1 << kColourPlanes;

Message colourName(int colour) {
  constexpr std::array kNames = {"colour.neutral", "colour.red",  "colour.blue",    "colour.green",
                                 "colour.orange",  "colour.pink", "colour.skyBlue", "colour.yellow"};
  return Message(kNames[colour]);
}

class Colours final : public VariantTransition {
 public:
  using VariantTransition::VariantTransition;

  std::unique_ptr<AnyKernel> makeKernel() const override {
    return withColoursLayer(plain().makeKernel(), grid(), counts().value_or(Counts()).birth);
  }

  void giveReason(const States& states, bool oddGeneration, Explanation& cell) const override {
    plain().giveReason(states, oddGeneration, cell);
    if (states.isAlive(cell.state) || !states.isAlive(cell.next)) return;
    std::array<int, kColourCount> votes{};
    for (const auto& [offset, state] : cell.neighbours)
      votes[states[state].colour] += states.isAlive(state) ? 1 : 0;
    const bool hasMajority = 2 * *std::max_element(votes.begin(), votes.end()) > cell.liveNeighbours;
    cell.majority = hasMajority;
    cell.detail.push_back(hasMajority ? Message("why.majority", colourName(states[cell.next].colour))
                                      : Message("why.noMajority"));
  }

  Message sentence() const override { return Message("description.colours"); }
};

// Replaces each live state with one state for each colour.
void extend(Definition& definition) {
  definition.transition = std::make_shared<Colours>(definition);
  const int firstPlane = definition.states.planes();
  std::vector<State> states;
  for (const State& plain : definition.states.all) {
    const bool isAlive = (plain.code & definition.states.aliveMask) != 0;
    if (!isAlive) states.push_back(plain);
    for (int colour = 0; isAlive && colour < kColourCount; ++colour) {
      states.push_back({plain.kind, static_cast<Code>(plain.code | colour << firstPlane),
                        Message("state.coloured", plain.name, colourName(colour)), plain.symbols, colour});
    }
  }
  definition.states.all = std::move(states);
}

}  // namespace

extern const Family kColours = {.extend = extend,
                                .name = "Colours",
                                .words = "colours colour colors color couleurs couleur",
                                .switchLabel = "keyword.colours"};

}  // namespace vivarium
