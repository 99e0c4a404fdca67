// Makes a widely scattered pattern fit 64-bit coordinates, by leaving out the empty space between its parts.
//
// Space is cut into large blocks. Along each axis, any run of rows or columns of blocks that are all empty is
// shortened to two, so parts that were apart stay apart for as long as none can cross half a block.
#pragma once

#include <vector>

#include "tree/builder.hpp"

namespace vivarium::ltl {

class Gaps {
 public:
  static constexpr int kBlockLevel = 32;
  // How far a change may spread before the gaps must be opened again.
  static constexpr int64_t kSafeDistance = int64_t{1} << (kBlockLevel - 1);

  // Removes the gaps from a pattern larger than a block. Throws std::bad_alloc if it has too many blocks.
  Pattern close(const Pattern& pattern);
  // Puts the gaps back into the last result of `close`, or into a later generation of it.
  Pattern open(const Pattern& pattern) const;

 private:
  // A row or column of blocks that has cells.
  struct Line {
    BigInt start;
    int64_t closedPlace;
  };

  std::array<std::vector<Line>, 2> lines_;  // The lines of each axis, in rising order.
  Point origin_;
  int level_ = 0;
};

}  // namespace vivarium::ltl
