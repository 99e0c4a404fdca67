// The Investigator rules, which add nineteen states that never move and that act on the cells beside them.
#include <algorithm>
#include <bit>
#include <vector>

#include "families/family.hpp"
#include "families/kernel_transition.hpp"
#include "kernel/layer.hpp"
#include "kernel/window.hpp"

namespace vivarium {
namespace {

// A code has one bit, and so one plane, for each effect that a state can have on its neighbours.
constexpr Code kAlive = 1;
// The cell counts as alive to its dead neighbours, or to its live ones.
constexpr Code kAliveToDead = 2;
constexpr Code kAliveToLive = 4;
constexpr Code kKills = 8;
constexpr Code kGivesBirth = 16;
// A birth beside the cell needs at least one parent in state 1.
constexpr Code kNeedsParent = 32;
// The cell's kAliveToDead and kAliveToLive bits flip at every step.
constexpr Code kBlinks = 64;
// Every state from 2 up has this bit.
constexpr Code kFixed = 128;
constexpr Code kOn = kAliveToDead | kAliveToLive;

struct Fixed {
  Code code;
  uint32_t rgb;
  MessageId name;
};

// States 2 to 20. Red ones kill and blue ones give birth. Of each pair, the more vivid one counts as alive.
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

using V = Vec<2>;
constexpr int kVectors = Block<2>::kVectors;
using Plane = std::array<V, kVectors>;

constexpr int planeOf(Code bit) { return std::countr_zero(bit); }

// The layer has its own kernel of the base rule, with which it steps again while counting other cells as
// alive.
class InvestigatorLayer final : public Layer<2> {
 public:
  InvestigatorLayer(std::unique_ptr<AnyKernel> base, const Grid& grid)
      : base_(static_cast<Kernel<2>*>(base.release())), distances_(distancesTo<2>(grid.neighbours())) {}

  void apply(const BlockStep<2>& block) const override {
    // With no fixed state in or around the block, the result of the base rule stands.
    if (Window<2> fixed; isZero(fixed.read(block.direction, block.job, planeOf(kFixed)))) return;

    const Plane born = stepCounting(block, kAliveToDead);
    const Plane survives = stepCounting(block, kAliveToLive);
    const Plane killed = beside(block, kKills);
    const Plane forced = beside(block, kGivesBirth);
    const Plane needsParent = beside(block, kNeedsParent);
    const Plane hasParent = beside(block, kAlive);
#pragma GCC unroll 1
    for (int i = 0; i < kVectors; ++i) {
      const auto own = [&](Code bit) -> V& { return block.plane(planeOf(bit))[i]; };
      const V dead = ~block.alive[i] & ~own(kFixed);
      own(kAlive) = (block.alive[i] & survives[i] & ~killed[i]) |
                    (dead & (forced[i] | (born[i] & (hasParent[i] | ~needsParent[i]))));
      own(kAliveToDead) ^= own(kBlinks);
      own(kAliveToLive) ^= own(kBlinks);
    }
  }

 private:
  // Steps the base rule as if the cells that have `bit` were alive too.
  [[gnu::noinline]] Plane stepCounting(const BlockStep<2>& block, Code bit) const {
    std::array<Plane, 4> counted;
    Plane next{};
    Job<2> job{{}, next.data()};
    for (size_t source = 0; source < counted.size(); ++source) {
      const V* planes = block.job.sources[source];
      for (int i = 0; i < kVectors; ++i) counted[source][i] = planes[i] | planes[planeOf(bit) * kVectors + i];
      job.sources[source] = counted[source].data();
    }
    base_->stepOne(block.direction, false, job);
    return next;
  }

  // The cells that have a neighbour with `bit`.
  [[gnu::noinline]] Plane beside(const BlockStep<2>& block, Code bit) const {
    Plane found{};
    Window<2> window;
    if (isZero(window.read(block.direction, block.job, planeOf(bit)))) return found;
    for (const int distance : distances_) {
      for (int i = 0; i < kVectors; ++i) found[i] |= window.at(i)[distance];
    }
    return found;
  }

  std::unique_ptr<Kernel<2>> base_;
  std::vector<int> distances_;
};

class Investigator final : public VariantTransition {
 public:
  using VariantTransition::VariantTransition;

  std::unique_ptr<AnyKernel> makeKernel() const override {
    return withLayer<2>(plain().makeKernel(), planeOf(kFixed),
                        std::make_unique<InvestigatorLayer>(plain().makeKernel(), grid()));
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
