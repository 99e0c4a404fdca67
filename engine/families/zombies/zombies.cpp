// A cell that dies and then comes back to life can never die. One plane says "has died": alone it is
// a corpse, and with "alive" a zombie.
#include "families/family.hpp"
#include "families/kernel_transition.hpp"
#include "families/zombies/zombies_layer.hpp"

namespace vivarium {
namespace {

constexpr std::string_view kCorpse = "corpse";
constexpr std::string_view kZombie = "zombie";

class Zombies final : public VariantTransition {
 public:
  using VariantTransition::VariantTransition;

  std::unique_ptr<AnyKernel> makeKernel() const override { return withZombiesLayer(plain().makeKernel()); }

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
