// Birth and survival counts in 2D. Each grid's default rule has a fixed circuit; the rest use a table.
#include "kernel/bit_sums.hpp"
#include "kernel/families.hpp"
#include "kernel/strip_kernel.hpp"

namespace vivarium {
namespace {

using V = Vec<2>;

// On the square grid a row's three cells are added once, and serve three rows.
struct SquareRows {
  struct Row {
    V ones;
    V twos;
    V alive;
  };

  [[gnu::always_inline]] static Row rowOf(const Triple<2>& cells) {
    const Sum<V, 2> sum = addThree(cells.left, cells.right, cells.centre);
    return {sum[0], sum[1], cells.centre};
  }
};

// Five gates for the row's sum, four for a pair of rows and ten more for each: 17 a cell. The circuit
// comes from a search for a small one, so its inner signals mean little; a test tries every input.
struct Life : SquareRows {
  template <bool kIsLower>
  [[gnu::always_inline]] V next(const Row& above, const Row& level, const Row& below) const {
    const Row& upper = kIsLower ? above : level;
    const Row& lower = kIsLower ? level : below;
    const V oddOnes = upper.ones ^ lower.ones;
    const V oddTwos = upper.twos ^ lower.twos;
    const V bothTwos = upper.twos & lower.twos;
    const V mixed = oddTwos ^ lower.ones;

    const Row& third = kIsLower ? below : above;
    const V unequalOnes = oddOnes | (third.ones ^ lower.ones);
    const V oddOrAlive = (oddOnes ^ third.ones) | level.alive;
    const V wrongParity = oddTwos ^ third.twos ^ unequalOnes;
    return ((unequalOnes | mixed) ^ bothTwos) & oddOrAlive & ~wrongParity;
  }
};

struct SquareCounts : SquareRows {
  CountTable<V, 9> table;  // of the total, the cell itself included

  template <bool kIsLower>
  [[gnu::always_inline]] V next(const Row& above, const Row& level, const Row& below) const {
    const auto sumOf = [](const Row& row) { return Sum<V, 2>{row.ones, row.twos}; };
    const Sum<V, 3> pair = add<3>(sumOf(kIsLower ? above : level), sumOf(kIsLower ? level : below));
    return table(add<4>(pair, sumOf(kIsLower ? below : above)), level.alive);
  }
};

// The von Neumann neighbourhood, and with two corners more the hexagonal one.
template <int kNeighbours, class Decide>
struct FewNeighbours {
  Decide decide;

  static Triple<2> rowOf(const Triple<2>& cells) { return cells; }

  template <bool kIsLower>
  [[gnu::always_inline]] V next(const Triple<2>& above, const Triple<2>& level,
                                const Triple<2>& below) const {
    const std::array cells = {above.centre, level.left, level.right, below.centre, above.left, below.right};
    return decide(countSet<kNeighbours>([&](int i) { return cells[i]; }), level.centre);
  }
};

// B2/S34H.
struct HexagonalLife {
  V operator()(const Sum<V, 3>& count, V alive) const {
    const auto [one, two, four] = count;
    return (two & ~four & ~(one ^ alive)) | (four & alive & ~(one | two));
  }
};

template <class Circuit>
std::unique_ptr<Kernel<2>> kernelOf(const Circuit& circuit) {
  return std::make_unique<StripKernel<Circuit>>(circuit);
}

template <int kNeighbours>
std::unique_ptr<Kernel<2>> fewNeighbourKernel(const Rule& rule) {
  return kernelOf(FewNeighbours<kNeighbours, CountTable<V, kNeighbours>>{{rule.birth, rule.survival}});
}

}  // namespace

std::unique_ptr<Kernel<2>> makeFlatKernel(const Rule& rule) {
  if (rule.neighbourhood == Neighbourhood::VonNeumann) return fewNeighbourKernel<4>(rule);
  if (rule.neighbourhood == Neighbourhood::Hexagonal) {
    const bool isDefault = rule.birth == 0b100 && rule.survival == 0b11000;
    return isDefault ? kernelOf(FewNeighbours<6, HexagonalLife>()) : fewNeighbourKernel<6>(rule);
  }
  if (rule.birth == Rule().birth && rule.survival == Rule().survival) return kernelOf(Life());
  return kernelOf(SquareCounts{{}, {rule.birth, rule.survival << 1}});
}

}  // namespace vivarium
