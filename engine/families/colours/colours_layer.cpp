// A colour that more than half of the parents share also has the majority in each of its three bits. So the
// only candidate is the bitwise majority, and one more count tells whether enough parents really have it.
#include "families/colours/colours_layer.hpp"

#include <optional>

#include "families/colours/vote_of_three.hpp"
#include "kernel/bit_sums.hpp"
#include "kernel/window.hpp"

namespace vivarium {
namespace {

template <int D, int kNeighbours>
class ColoursLayer final : public Layer<D> {
  using V = Vec<D>;
  using Count = Sum<V, bitsFor(kNeighbours)>;
  // The first window holds the live cells, and the others hold the bits of their colours.
  using Windows = std::array<Window<D>, 1 + kColourPlanes>;
  static constexpr int kVectors = Block<D>::kVectors;

 public:
  ColoursLayer(int firstPlane, const Grid& grid, uint32_t birth)
      : firstPlane_(firstPlane),
        distances_(distancesTo<D, kNeighbours>(grid.neighbours())),
        hasThreeParents_(birth == 1U << 3) {
    if (!std::has_single_bit(birth)) return;
    Count& parents = knownParents_.emplace();
    for (size_t bit = 0; bit < parents.size(); ++bit)
      parents[bit] = (std::countr_zero(birth) >> bit & 1) != 0 ? ~V{} : V{};
  }

  void apply(const BlockStep<D>& block) const override {
    V* colours = block.plane(firstPlane_);
    V anyBirth{};
    for (int i = 0; i < kVectors; ++i) {
      anyBirth |= block.next[i] & ~block.alive[i];
      unrolled<kColourPlanes>([&](auto bit) INLINED { colours[bit * kVectors + i] &= block.next[i]; });
    }
    if (isZero(anyBirth)) return;
    if constexpr (D == 2 && kNeighbours == 8) {
      if (hasThreeParents_) return voteOfThree(block, firstPlane_);
    }

    // An all-neutral block needs no vote. Many are, because neutral spreads wherever colours mix.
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
    computedNow(parents.back());
    std::array<V, kColourPlanes> candidate;
    const auto elect = [&](int bit) INLINED {
      const Count withBit = countSet<kNeighbours>([&](int n) INLINED { return neighbour(1 + bit, n); });
      candidate[bit] = computedNow(born & isMajority(withBit, parents));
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
      return computedNow(agrees);
    });
    const V wins = isMajority(votes, parents);
    unrolled<kColourPlanes>([&](auto bit) INLINED { colours[bit * kVectors] |= wins & candidate[bit]; });
  }

  int firstPlane_;
  std::array<int, kNeighbours> distances_;
  bool hasThreeParents_;
  std::optional<Count> knownParents_;  // The number of parents, if only one count gives birth.
};

template <int D, int kNeighbours>
std::unique_ptr<AnyKernel> coloured(std::unique_ptr<AnyKernel> kernel, const Grid& grid, uint32_t birth) {
  auto layer = std::make_unique<ColoursLayer<D, kNeighbours>>(kernel->planes(), grid, birth);
  return withLayer<D>(std::move(kernel), kColourPlanes, std::move(layer));
}

}  // namespace

std::unique_ptr<AnyKernel> withColoursLayer(std::unique_ptr<AnyKernel> kernel, const Grid& grid,
                                            uint32_t birth) {
  const size_t count = grid.neighbours().size();
  const auto in2d = count == 4 ? coloured<2, 4> : count == 6 ? coloured<2, 6> : coloured<2, 8>;
  const auto in3d = count == 6    ? coloured<3, 6>
                    : count == 8  ? coloured<3, 8>
                    : count == 12 ? coloured<3, 12>
                                  : coloured<3, 26>;
  return (grid.dimensions() == 2 ? in2d : in3d)(std::move(kernel), grid, birth);
}

}  // namespace vivarium
