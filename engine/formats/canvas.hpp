// Collects the cells that a file lists, within the limits, and however far apart they are.
#pragma once

#include "formats/limits.hpp"
#include "formats/reading.hpp"
#include "tree/builder.hpp"

namespace vivarium {

class Canvas {
 public:
  // Settles the rule.
  explicit Canvas(Reading& reading);

  void add(const Offset& start, Code code, int64_t length, std::string_view at) {
    cells_ += length;
    if (cells_ > kMaxListedCells || (isFlat_ && start[2] != 0)) [[unlikely]] {
      refuse(at);
    }
    builder_->add(start, code, length);
  }

  // The offset of a place, which may move the point that later offsets count from.
  Offset reach(const Point& place, std::string_view at);
  Point placeOf(const Offset& offset) const { return origin_ + toPoint(offset); }

  Pattern finish();

 private:
  [[noreturn]] void refuse(std::string_view at) const;

  Reading& reading_;
  std::optional<PatternBuilder> builder_;
  Pattern earlier_;  // the cells added around earlier origins
  Point origin_;
  int64_t cells_ = 0;
  int leaps_ = 0;
  bool isFlat_;
};

[[noreturn]] void refuseDepth(const Reading& reading, std::string_view at);

}  // namespace vivarium
