// Nineteen states that stay where they are, and change what happens to the cells beside them.
#include <algorithm>

#include "families/family.hpp"
#include "families/investigator/investigator_layer.hpp"
#include "families/kernel_transition.hpp"

namespace vivarium {
namespace {

using namespace investigator;
constexpr Code kOn = kAliveToDead | kAliveToLive;

struct Fixed {
  Code code;
  uint32_t rgb;
  MessageId name;
};

// States 2 to 20. Reds kill, blues give birth, and the stronger of a pair counts as alive.
constexpr auto kFixedStates = std::to_array<Fixed>({
    {kOn | kKills, 0xE5484D, "investigator.onKills"},
    {kKills, 0xB5707A, "investigator.offKills"},
    {kOn, 0xD9A400, "investigator.on"},
    {0, 0x868C94, "investigator.off"},
    {kOn | kKills | kBlinks, 0xF2711C, "investigator.blinkingOnKills"},
    {kKills | kBlinks, 0xC79A78, "investigator.blinkingOffKills"},
    {kOn | kGivesBirth, 0x2F7DF6, "investigator.onGivesBirth"},
    {kGivesBirth, 0x7C9CC9, "investigator.offGivesBirth"},
    {kOn | kBlinks, 0x7CB518, "investigator.blinkingOn"},
    {kBlinks, 0x8E9E6E, "investigator.blinkingOff"},
    {kOn | kGivesBirth | kBlinks, 0x22B2E8, "investigator.blinkingOnGivesBirth"},
    {kGivesBirth | kBlinks, 0x6FA3AD, "investigator.blinkingOffGivesBirth"},
    {kKills | kGivesBirth, 0x8B5CF6, "investigator.flips"},
    {kOn | kNeedsParent, 0xA8642A, "investigator.onNoBirth"},
    {kOn | kKills | kNeedsParent, 0xB8325A, "investigator.onKillsNoBirth"},
    {kAliveToDead, 0x0EA5A5, "investigator.onForDead"},
    {kAliveToLive, 0xC026D3, "investigator.onForLive"},
    {kAliveToDead | kBlinks, 0x4FB286, "investigator.blinkingOnForDead"},
    {kAliveToLive | kBlinks, 0xEC5FA8, "investigator.blinkingOnForLive"},
});

class Investigator final : public VariantTransition {
 public:
  using VariantTransition::VariantTransition;

  std::unique_ptr<AnyKernel> makeKernel() const override {
    return withInvestigatorLayer(plain().makeKernel(), plain().makeKernel(), grid());
  }

  void giveReason(const States& states, bool oddGeneration, Explanation& cell) const override {
    const auto countWith = [&](Code bits) {
      return static_cast<int>(
          std::count_if(cell.neighbours.begin(), cell.neighbours.end(),
                        [&](const auto& other) { return (states.codeOf(other.state) & bits) != 0; }));
    };
    const Code code = states.codeOf(cell.state);
    cell.liveNeighbours = countWith(kAlive | (code == kAlive ? kAliveToLive : kAliveToDead));
    if ((code & kBlinks) != 0) {
      cell.because("fixed", Message("verdict.blinks"), Message("consequence.swaps"));
    } else if ((code & kFixed) != 0) {
      cell.because("fixed", Message("verdict.fixed"), Message("consequence.neverChanges"));
    } else if (code == kAlive && countWith(kKills) > 0) {
      cell.because("forced", Message("verdict.killed"), Message("consequence.killed"));
    } else if (code == 0 && countWith(kGivesBirth) > 0) {
      cell.because("forced", Message("verdict.forcedBirth"), Message("consequence.givenLife"));
    } else if (code == 0 && countWith(kNeedsParent) > 0 && countWith(kAlive) == 0) {
      cell.because("stays dead", Message("verdict.staysDead"), Message("consequence.needsParent"));
    } else {
      plain().giveReason(states, oddGeneration, cell);
    }
  }

  Message sentence() const override { return Message("description.investigator"); }
};

void extend(Definition& definition) {
  definition.transition = std::make_shared<Investigator>(definition);
  for (const Fixed& state : kFixedStates) {
    definition.states.all.push_back({.kind = "fixed",
                                     .code = static_cast<Code>(state.code | kFixed),
                                     .name = Message(state.name),
                                     .rgb = state.rgb});
  }
  definition.states.populationMask = kAlive | kFixed;
}

}  // namespace

extern const Family kInvestigator = {.extend = extend, .name = "Investigator", .words = "investigator"};

}  // namespace vivarium
