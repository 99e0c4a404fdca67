// Golly's Super rules, which add to History more marks, labels, and colours that offspring inherit.
#include <vector>

#include "families/family.hpp"
#include "families/history/history.hpp"
#include "families/kernel_transition.hpp"
#include "kernel/layer.hpp"
#include "kernel/window.hpp"

namespace vivarium {
namespace {

constexpr int kDeadThatStopsTrails = 8;
constexpr int kFirstWithoutTrail = 13;

struct Extra {
  // The kind of the state of History that lives and dies in the same way.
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

using V = Vec<2>;
constexpr int kPlanes = 5;

// The state numbers of a vector of cells, with one bit of each number in each plane.
struct Numbers {
  std::array<V, kPlanes> bits{};

  template <int... kStates>
  [[gnu::always_inline]] V is() const {
    const auto equals = [&](int state) INLINED {
      V same = ~V{};
      unrolled<kPlanes>([&](auto p) INLINED { same &= (state >> p & 1) != 0 ? bits[p] : ~bits[p]; });
      return same;
    };
    return (equals(kStates) | ...);
  }
  V isAlive() const { return bits[0]; }
  V isFrom13() const { return bits[4] | (bits[3] & bits[2] & (bits[1] | bits[0])); }

  // `put` and `copy` set the state of the cells in a mask, which must still be 0.
  template <int kState>
  [[gnu::always_inline]] void put(V cells) {
    unrolled<kPlanes>([&](auto p) INLINED { bits[p] |= (kState >> p & 1) != 0 ? cells : V{}; });
  }
  [[gnu::always_inline]] void copy(V cells, const Numbers& from) {
    unrolled<kPlanes>([&](auto p) INLINED { bits[p] |= cells & from.bits[p]; });
  }
};

// Which states are among the neighbours of each cell in a vector.
struct Around {
  V alive{}, has3{}, wall{}, has7{}, has14{}, has18{}, has20{}, has22{};
  // The cell has a live neighbour whose state is below 13 and is not 7.
  V leavesTrail{};
  // The bits that are set, and those that are clear, in any live neighbour other than 3 and 7.
  Numbers set, clear;

  void add(const Numbers& cell) {
    alive |= cell.isAlive();
    has3 |= cell.is<3>();
    wall |= cell.is<6>();
    has7 |= cell.is<7>();
    has14 |= cell.is<14>();
    has18 |= cell.is<18>();
    has20 |= cell.is<20>();
    has22 |= cell.is<22>();
    leavesTrail |= cell.isAlive() & ~cell.is<7>() & ~cell.isFrom13();
    const V votes = cell.isAlive() & ~cell.is<3, 7>();
    set.copy(votes, cell);
    unrolled<kPlanes>([&](auto p) INLINED { clear.bits[p] |= votes & ~cell.bits[p]; });
  }

  // Whether a newborn takes the state in `set`.
  V parentsAgree() const {
    V differ{};
    unrolled<kPlanes>([&](auto p) INLINED { differ |= set.bits[p] & clear.bits[p]; });
    return ~differ & ((set.isFrom13() & ~has7) | (set.is<9, 11>() & ~has3));
  }
};

Numbers nextOf(const Numbers& cell, const Around& around, V livesByBase) {
  const V erased = around.wall & (cell.is<7, 8>() | cell.isFrom13());
  const V lives = livesByBase & ~erased & ~cell.is<6>() & ~(cell.isAlive() & around.wall);
  Numbers next;
  next.copy(cell.isAlive() & lives, cell);

  const V dies = cell.isAlive() & ~lives & ~erased;
  next.put<2>(dies & cell.is<1>());
  next.put<4>(dies & cell.is<3, 5>());
  next.put<8>(dies & cell.is<7>());
  next.put<10>(dies & cell.is<9>());
  next.put<12>(dies & cell.is<11>());

  const V born = ~cell.isAlive() & lives;
  const V unmarked = born & ~cell.is<4, 8>();
  const V agree = around.parentsAgree();
  next.put<3>(born & cell.is<4>());
  next.put<7>(born & cell.is<8>());
  next.copy(unmarked & agree, around.set);
  next.put<13>(unmarked & ~agree & ~around.leavesTrail);
  next.put<1>(unmarked & ~agree & around.leavesTrail);

  const V dead = ~cell.isAlive() & ~lives & ~erased;
  const V touched = around.alive | around.has14;
  const V to14 = cell.is<16>() & touched;
  const V to18 = (cell.is<24>() & (touched | around.has18)) | (cell.is<20>() & around.has18);
  const V to20 = cell.is<22>() & around.has20;
  const V to22 = cell.is<18>() & around.has22;
  next.put<14>(dead & to14);
  next.put<18>(dead & to18);
  next.put<20>(dead & to20);
  next.put<22>(dead & to22);
  next.copy(dead & ~(cell.is<14>() | to14 | to18 | to20 | to22), cell);
  return next;
}

class SuperLayer final : public Layer<2> {
 public:
  explicit SuperLayer(const Grid& grid) : distances_(distancesTo<2>(grid.neighbours())) {}

  void apply(const BlockStep<2>& block) const override {
    std::array<Window<2>, kPlanes> windows;
    for (int p = 0; p < kPlanes; ++p) windows[p].read(block.direction, block.job, p);
#pragma GCC unroll 1
    for (int i = 0; i < Block<2>::kVectors; ++i) {
      const auto cellsAt = [&](int distance) INLINED {
        Numbers cells;
        unrolled<kPlanes>([&](auto p) INLINED { cells.bits[p] = windows[p].at(i)[distance]; });
        return cells;
      };
      Around around;
      for (const int distance : distances_) around.add(cellsAt(distance));
      const Numbers next = nextOf(cellsAt(0), around, block.next[i]);
      for (int p = 0; p < kPlanes; ++p) block.plane(p)[i] = next.bits[p];
    }
  }

 private:
  std::vector<int> distances_;
};

class Super final : public VariantTransition {
 public:
  using VariantTransition::VariantTransition;

  std::unique_ptr<AnyKernel> makeKernel() const override {
    return withLayer<2>(plain().makeKernel(), kPlanes - 1, std::make_unique<SuperLayer>(grid()));
  }

  void giveReason(const States& states, bool oddGeneration, Explanation& cell) const override {
    if (explainWall(states, cell)) return;
    if (isBesideWall(states, cell) &&
        (cell.state == kDeadThatStopsTrails || cell.state >= kFirstWithoutTrail))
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
