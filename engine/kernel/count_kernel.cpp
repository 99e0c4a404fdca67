// Any birth and survival counts on any neighbourhood, and tables as corrections to such counts.
#include <algorithm>
#include <vector>

#include "kernel/bit_sums.hpp"
#include "kernel/families.hpp"
#include "kernel/window.hpp"

namespace vivarium {
namespace {

template <int D>
using Plane = std::array<Vec<D>, Block<D>::kVectors>;

template <int D, int kNeighbours>
class CountKernel : public Kernel<D> {
 public:
  explicit CountKernel(const Rule& rule)
      : table_(rule.birth, rule.survival),
        distances_(distancesTo<D, kNeighbours>(neighboursOf(rule.neighbourhood))) {}

  void step(Direction direction, bool /*oddGeneration*/, std::span<const Job<D>* const> jobs,
            Changes* changes) const final {
    Window<D> window;
    Plane<D> next;
    for (const Job<D>* job : jobs) {
      window.read(direction, *job, 0);
      for (int vector = 0; vector < Block<D>::kVectors; ++vector) {
        const Vec<D>* cells = window.at(vector);
        next[vector] = table_(countSet<kNeighbours>([&](int i) { return cells[distances_[i]]; }), *cells);
      }
      correct(window, next);
      *changes++ = writePlanes<D>(direction, next.data(), 1, job->target);
    }
  }

 private:
  virtual void correct(const Window<D>& /*window*/, Plane<D>& /*next*/) const {}

  CountTable<Vec<D>, kNeighbours> table_;
  std::array<int, kNeighbours> distances_;
};

int neighboursIn(unsigned arrangement) { return std::popcount(arrangement & ~unsigned{kCentreWeight}); }

// The counts that agree with a table on the most arrangements.
Rule nearestCounts(const RuleTable& table) {
  std::array<std::array<int, 9>, 2> votes{};
  for (unsigned i = 0; i < table.size(); ++i)
    votes[i / kCentreWeight % 2][neighboursIn(i)] += table[i] ? 1 : -1;
  Rule rule{.birth = 0, .survival = 0};
  for (int count = 0; count <= 8; ++count) {
    rule.birth |= votes[0][count] > 0 ? 1U << count : 0;
    rule.survival |= votes[1][count] > 0 ? 1U << count : 0;
  }
  return rule;
}

// Most tables that people run differ from some counts in a few arrangements, and none in more than
// half. So this runs the counts, then flips the cells whose three rows match such an exception.
class TableKernel final : public CountKernel<2, 8> {
  using V = Vec<2>;
  static constexpr int kStrips = Block<2>::kStrips;

 public:
  TableKernel(const RuleTable& table, const Rule& counts) : CountKernel(counts) {
    for (unsigned i = 0; i < table.size(); ++i) {
      const uint32_t byCount = (i & kCentreWeight) != 0 ? counts.survival : counts.birth;
      if (table[i] == ((byCount >> neighboursIn(i) & 1) != 0)) continue;
      exceptions_.push_back({i / 64, i / 8 % 8, i % 8});
    }
  }

 private:
  // Rows are three cells as a number, the left one highest.
  struct Exception {
    unsigned above;
    unsigned level;
    unsigned below;
  };

  void correct(const Window<2>& window, Plane<2>& next) const override {
    std::array<std::array<V, kStrips + 2>, 8> rowIs;
    for (int strip = 0; strip < kStrips + 2; ++strip) {
      const V* cells = window.at(0) + Window<2>::distanceTo({0, strip - 1, 0});
      const V left = cells[-1];
      const V centre = cells[0];
      const V right = cells[1];
      unrolled<8>([&](auto row) __attribute__((always_inline)) {
        rowIs[row][strip] =
            (row & 4 ? left : ~left) & (row & 2 ? centre : ~centre) & (row & 1 ? right : ~right);
      });
    }
    Plane<2> cells = next;
    for (const Exception& exception : exceptions_) {
      const V* above = &rowIs[exception.above][0];
      const V* level = &rowIs[exception.level][1];
      const V* below = &rowIs[exception.below][2];
      unrolled<kStrips>([&](auto i)
                            __attribute__((always_inline)) { cells[i] ^= above[i] & level[i] & below[i]; });
    }
    next = cells;
  }

  std::vector<Exception> exceptions_;
};

}  // namespace

template <int D>
std::unique_ptr<Kernel<D>> makeCountKernel(const Rule& rule) {
  return withNeighbourCount<D>(rule.neighbourCount(), [&](auto count) -> std::unique_ptr<Kernel<D>> {
    return std::make_unique<CountKernel<D, count>>(rule);
  });
}

std::unique_ptr<Kernel<2>> makeTableKernel(const RuleTable& table) {
  return std::make_unique<TableKernel>(table, nearestCounts(table));
}

template std::unique_ptr<Kernel<2>> makeCountKernel(const Rule& rule);
template std::unique_ptr<Kernel<3>> makeCountKernel(const Rule& rule);

}  // namespace vivarium
