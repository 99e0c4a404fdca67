#include "formats/cell_collector.hpp"

#include <algorithm>

#include "tree/edit.hpp"

namespace vivarium {

CellCollector::CellCollector(Reading& reading)
    : reading_(reading),
      builder_(reading.store()),
      earlier_(reading.store()),
      is2d_(reading.rule().dimensions() == 2) {}

Offset CellCollector::offsetOf(const Point& place, std::string_view at) {
  const Point offset = place - origin_;
  if (is2d_ && !place[2].isZero()) refuseDepth(reading_, at);
  const auto isNear = [](const BigInt& distance) { return distance.bitLength() <= kNearBits; };
  if (std::all_of(offset.begin(), offset.end(), isNear)) return toOffset(offset);

  // Each move of the origin rebuilds a path through a very deep tree, so their number is limited.
  constexpr int kMostOriginMoves = 1000;
  const auto isBeyondSpace = [](const BigInt& along) { return along.bitLength() > kLimitBits + 1; };
  if (++originMoves_ > kMostOriginMoves || std::any_of(place.begin(), place.end(), isBeyondSpace))
    reading_.fail(at, Message("pattern.tooScattered"), Error::Code::TooLarge);
  earlier_ = finish();
  builder_.emplace(reading_.store());
  origin_ = place;
  return {};
}

Pattern CellCollector::finish() {
  const Pattern latest = builder_->finish(origin_);
  return earlier_.isEmpty() ? latest : latest.isEmpty() ? earlier_ : overlaid(earlier_, latest);
}

void CellCollector::refuse(std::string_view at) const {
  if (cells_ <= kMaxListedCells) refuseDepth(reading_, at);
  reading_.fail(at, Message("pattern.tooManyCells"), Error::Code::TooLarge);
}

void refuseDepth(const Reading& reading, std::string_view at) {
  reading.fail(at, Message("pattern.offPlane", reading.rule().label()));
}

}  // namespace vivarium
