// The Zombies switch: a cell that dies and then comes back to life can never die. One plane records that a
// cell has died. A dead cell with that bit is a corpse, and a live one is a zombie.
#include "families/family.hpp"
#include "families/kernel_transition.hpp"
#include "kernel/layer.hpp"

namespace vivarium {
namespace {

constexpr int kDiedPlane = 1;
constexpr std::string_view kCorpse = "corpse";
constexpr std::string_view kZombie = "zombie";

template <int D>
class ZombiesLayer final : public Layer<D> {
 public:
  void apply(const BlockStep<D>& block) const override {
    Vec<D>* died = block.plane(kDiedPlane);
    for (int i = 0; i < Block<D>::kVectors; ++i) {
      block.next[i] |= block.alive[i] & died[i];
      died[i] |= block.alive[i] & ~block.next[i];
    }
  }
};

class Zombies final : public VariantTransition {
 public:
  using VariantTransition::VariantTransition;

  std::unique_ptr<AnyKernel> makeKernel() const override {
    if (grid().dimensions() == 2)
      return withLayer<2>(plain().makeKernel(), 1, std::make_unique<ZombiesLayer<2>>());
    return withLayer<3>(plain().makeKernel(), 1, std::make_unique<ZombiesLayer<3>>());
  }

  void giveReason(const States& states, bool oddGeneration, Explanation& cell) const override {
    if (states[cell.state].kind == kZombie) {
      cell.because("zombie", Message("verdict.zombie"), Message("consequence.neverDies"));
    } else if (states[cell.next].kind == kZombie) {
      cell.because("rises", Message("verdict.rises"), Message("consequence.rises"));
    } else {
      plain().giveReason(states, oddGeneration, cell);
    }
  }

  Message sentence() const override { return Message("description.zombies"); }
};

void extend(Definition& definition) {
  definition.transition = std::make_shared<Zombies>(definition);
  definition.states.all.push_back({.kind = kCorpse,
                                   .code = 1 << kDiedPlane,
                                   .name = Message("state.corpse"),
                                   .symbols = "+",
                                   .isDebris = true});
  definition.states.all.push_back({kZombie, 1 << kDiedPlane | 1, Message("state.zombie"), "ZABCDEFG"});
}

}  // namespace

extern const Family kZombies = {
    .extend = extend, .name = "Zombies", .words = "zombies zombie", .switchLabel = "keyword.zombies"};

}  // namespace vivarium
