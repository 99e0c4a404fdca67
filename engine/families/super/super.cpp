// History with more marks, live cells in colours that their offspring inherit, and labels.
#include "families/family.hpp"
#include "families/history/history.hpp"
#include "families/kernel_transition.hpp"
#include "families/super/super_layer.hpp"

namespace vivarium {
namespace {

constexpr int kFirstWithoutTrail = 13;

struct Extra {
  // The state of History that lives and dies in the same way.
  const char* kind;
  uint32_t rgb;
  MessageId name;
};

// States 7 to 25.
constexpr auto kExtras = std::to_array<Extra>({
    {"marked alive", 0xC026D3, "super.aliveStopsTrails"},
    {"marked dead", 0x9A6AA8, "super.deadStopsTrails"},
    {"alive", 0x2F7DF6, "super.blue"},
    {"trail", 0x7C9CC9, "super.blueTrail"},
    {"alive", 0xF2711C, "super.orange"},
    {"trail", 0xC79A78, "super.orangeTrail"},
    {"alive", 0x0EA5A5, "super.turquoise"},
    {"marked dead", 0xD9A400, "super.vanishingLabel"},
    {"alive", 0xE5484D, "super.red"},
    {"marked dead", 0xA38F5A, "super.labelVanishesOnContact"},
    {"alive", 0x7CB518, "super.lime"},
    {"marked dead", 0xB5707A, "super.cyclingLabel1"},
    {"alive", 0x8B5CF6, "super.violet"},
    {"marked dead", 0x6F9A78, "super.cyclingLabel2"},
    {"alive", 0xEC5FA8, "super.pink"},
    {"marked dead", 0x7480B0, "super.cyclingLabel3"},
    {"alive", 0x22B2E8, "super.skyBlue"},
    {"marked dead", 0x7F9499, "super.labelCyclesOnContact"},
    {"alive", 0xA8642A, "super.brown"},
});

class Super final : public VariantTransition {
 public:
  using VariantTransition::VariantTransition;

  std::unique_ptr<AnyKernel> makeKernel() const override {
    return withSuperLayer(plain().makeKernel(), grid());
  }

  void giveReason(const States& states, bool oddGeneration, Explanation& cell) const override {
    if (explainWall(states, cell)) return;
    if (isBesideWall(states, cell) && (cell.state == 8 || cell.state >= kFirstWithoutTrail))
      return cell.because("wall", Message("verdict.wall"), Message("consequence.erased"));

    plain().giveReason(states, oddGeneration, cell);
    if (cell.next == cell.state || cell.next <= 1) return;
    cell.detail.push_back(Message("why.becomes", cell.next, states[cell.next].name));
  }

  Message sentence() const override { return Message("description.super"); }
};

void extend(Definition& definition) {
  addHistoryStates(definition);
  std::vector<State>& states = definition.states.all;
  for (const Extra& extra : kExtras) {
    states.push_back({.kind = extra.kind,
                      .code = static_cast<Code>(states.size()),
                      .name = Message(extra.name),
                      .rgb = extra.rgb});
  }
  definition.transition = std::make_shared<Super>(definition);
}

}  // namespace

extern const Family kSuper = {.extend = extend, .name = "Super", .words = "super"};

}  // namespace vivarium
