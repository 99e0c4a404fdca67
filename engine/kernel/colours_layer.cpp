// A colour that more than half of the parents share also wins each of its three bits. So the only
// candidate is the bitwise majority, and one more count tells whether it really has the votes.
#include "kernel/bit_sums.hpp"
#include "kernel/layers.hpp"
#include "kernel/window.hpp"
#include "rules/states.hpp"

namespace vivarium {
namespace {

template <int D, int kNeighbours>
class Colours final : public Layer<D> {
  using V = Vec<D>;
  using Count = Sum<V, bitsFor(kNeighbours)>;
  // The live cells, then the bits of their colours.
  using Windows = std::array<Window<D>, 1 + kColourPlanes>;
  static constexpr int kVectors = Block<D>::kVectors;

 public:
  explicit Colours(const Rule& rule)
      : firstPlane_(States::firstColourPlane(rule)),
        distances_(distancesTo<D, kNeighbours>(neighboursOf(rule.neighbourhood))) {
    if (!std::has_single_bit(rule.birth)) return;
    Count& parents = knownParents_.emplace();
    for (size_t bit = 0; bit < parents.size(); ++bit)
      parents[bit] = (std::countr_zero(rule.birth) >> bit & 1) != 0 ? ~V{} : V{};
  }

  void apply(const Stepping<D>& block) const override {
    V* colours = block.plane(firstPlane_);
    V anyBirth{};
    for (int i = 0; i < kVectors; ++i) {
      anyBirth |= block.next[i] & ~block.alive[i];
      unrolled<kColourPlanes>([&](auto bit) INLINED { colours[bit * kVectors + i] &= block.next[i]; });
    }
    if (isZero(anyBirth)) return;

    // Neutral spreads wherever colours mix, and among neutral cells there is nothing to vote on.
    Windows windows;
    V anyColour{};
    for (int bit = 0; bit < kColourPlanes; ++bit)
      anyColour |= windows[1 + bit].read(block.direction, block.job, firstPlane_ + bit);
    if (isZero(anyColour)) return;
    if (!knownParents_) windows[0].read(block.direction, block.job, 0);

    for (int i = 0; i < kVectors; ++i) {
      const V born = block.next[i] & ~block.alive[i];
      if (D == 2 || !isZero(born)) vote(windows, i, born, colours + i);
    }
  }

 private:
  [[gnu::always_inline]] void vote(const Windows& windows, int vector, V born, V* colours) const {
    const auto neighbour = [&](int window, int n)
                               INLINED { return windows[window].at(vector)[distances_[n]]; };
    const Count parents = knownParents_
                              ? *knownParents_
                              : countSet<kNeighbours>([&](int n) INLINED { return neighbour(0, n); });
    pinned(parents.back());
    std::array<V, kColourPlanes> candidate;
    const auto elect = [&](int bit) INLINED {
      const Count withBit = countSet<kNeighbours>([&](int n) INLINED { return neighbour(1 + bit, n); });
      candidate[bit] = pinned(born & isMajority(withBit, parents));
    };
    if constexpr (D == 2) {
      unrolled<kColourPlanes>(elect);
    } else {
      for (int bit = 0; bit < kColourPlanes; ++bit) elect(bit);
    }

    // Dead cells have no colour, so they can only agree on neutral, which wins by default anyway.
    const Count votes = countSet<kNeighbours>([&](int n) INLINED {
      V agrees = ~V{};
      unrolled<kColourPlanes>([&](auto bit) INLINED { agrees &= ~(neighbour(1 + bit, n) ^ candidate[bit]); });
      return pinned(agrees);
    });
    const V wins = isMajority(votes, parents);
    unrolled<kColourPlanes>([&](auto bit) INLINED { colours[bit * kVectors] |= wins & candidate[bit]; });
  }

  int firstPlane_;
  std::array<int, kNeighbours> distances_;
  std::optional<Count> knownParents_;  // when only one count gives birth
};

}  // namespace

template <int D>
std::unique_ptr<Layer<D>> makeColoursLayer(const Rule& rule) {
  const int count = rule.neighbourCount();
  if (count == 6) return std::make_unique<Colours<D, 6>>(rule);
  if (count == 8) return std::make_unique<Colours<D, 8>>(rule);
  if constexpr (D == 3) {
    if (count == 12) return std::make_unique<Colours<D, 12>>(rule);
  }
  return std::make_unique<Colours<D, D == 2 ? 4 : 26>>(rule);
}

template std::unique_ptr<Layer<2>> makeColoursLayer(const Rule& rule);
template std::unique_ptr<Layer<3>> makeColoursLayer(const Rule& rule);

}  // namespace vivarium
