// Rules that depend on the arrangement of the neighbours. Most that people run differ from some counts
// in a few arrangements, and none in more than half. So this runs the nearest counts, then flips the
// cells whose three rows match an exception.
#include <bit>

#include "kernel/families.hpp"
#include "kernel/job_io.hpp"

namespace vivarium {
namespace {

int neighboursIn(unsigned arrangement) { return std::popcount(arrangement & ~unsigned{kCentreWeight}); }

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

class TableKernel final : public Kernel<2> {
  using V = Vec<2>;
  static constexpr int kStrips = Block<2>::kStrips;

 public:
  TableKernel(const RuleTable& table, const Rule& counts) : counts_(makeFlatKernel(counts)) {
    for (unsigned i = 0; i < table.size(); ++i) {
      const uint32_t byCount = (i & kCentreWeight) != 0 ? counts.survival : counts.birth;
      if (table[i] == ((byCount >> neighboursIn(i) & 1) != 0)) continue;
      exceptions_.push_back({&rowIs_[i / 64][0], &rowIs_[i / 8 % 8][1], &rowIs_[i % 8][2]});
    }
  }

  void step(Direction direction, bool oddGeneration, std::span<const Job<2>* const> jobs,
            Changes* changes) const override {
    withDirection(direction, [&](auto way) {
      for (const Job<2>* job : jobs) {
        counts_->stepOne(direction, oddGeneration, {job->sources, byCounts_.data()});
        sortRows(Reader<2, way>(*job, 0));
        std::array<V, kStrips> cells = byCounts_;
        for (const Exception& rows : exceptions_) {
          unrolled<kStrips>([&](auto i) INLINED {
            cells[i] = pinned(cells[i] ^ (rows.above[i] & rows.level[i] & rows.below[i]));
          });
        }
        Writer<2, way> writer(job->target);
        unrolled<kStrips>([&](auto i) INLINED { writer.template put<i>(0, cells[i]); });
        *changes++ = writer.changes();
      }
    });
  }

 private:
  struct Exception {
    const V* above;
    const V* level;
    const V* below;
  };

  template <class Source>
  [[gnu::always_inline]] void sortRows(const Source& source) const {
    unrolled<kStrips + 2>([&](auto strip) INLINED {
      const Triple<2> cells = source.template strip<strip>();
      const V both = cells.left & cells.centre;
      const std::array starts = {~(cells.left | cells.centre), cells.centre ^ both, cells.left ^ both, both};
      unrolled<4>([&](auto start) INLINED {
        rowIs_[2 * start][strip] = starts[start] & ~cells.right;
        rowIs_[2 * start + 1][strip] = starts[start] & cells.right;
      });
    });
  }

  std::unique_ptr<Kernel<2>> counts_;
  std::vector<Exception> exceptions_;
  mutable std::array<V, kStrips> byCounts_{};
  // Where the three cells of a row spell each number, the left one highest.
  mutable std::array<std::array<V, kStrips + 2>, 8> rowIs_{};
};

}  // namespace

std::unique_ptr<Kernel<2>> makeTableKernel(const RuleTable& table) {
  return std::make_unique<TableKernel>(table, nearestCounts(table));
}

}  // namespace vivarium
