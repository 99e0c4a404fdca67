// Builds a pattern from the cells that a file lists, however far apart they are, and enforces the limits.
#pragma once

#include "formats/limits.hpp"
#include "formats/reading.hpp"
#include "tree/builder.hpp"

namespace vivarium {

class CellCollector {
 public:
  // The reading's rule can no longer change once this is constructed.
  explicit CellCollector(Reading& reading);

  void add(const Offset& start, Code code, int64_t length, std::string_view at) {
    cells_ += length;
    if (cells_ > kMaxListedCells || (is2d_ && start[2] != 0)) [[unlikely]] {
      refuse(at);
    }
    builder_->add(start, code, length);
  }

  // The offset to give `add` for a place. A distant place moves the origin, which voids earlier offsets.
  Offset offsetOf(const Point& place, std::string_view at);
  Point placeOf(const Offset& offset) const { return origin_ + toPoint(offset); }

  Pattern finish();

 private:
  [[noreturn]] void refuse(std::string_view at) const;

  Reading& reading_;
  std::optional<PatternBuilder> builder_;
  Pattern earlier_;  // The cells that were added before the origin last moved.
  Point origin_;
  int64_t cells_ = 0;
  int originMoves_ = 0;
  bool is2d_;
};

[[noreturn]] void refuseDepth(const Reading& reading, std::string_view at);

}  // namespace vivarium
