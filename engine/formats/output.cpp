// What the writers share: the Output buffer, and the tests of what a file must record.
#include <algorithm>

#include "formats/limits.hpp"
#include "formats/writers.hpp"
#include "tree/measure.hpp"

namespace vivarium {

bool generationMatters(const Document& document) {
  return document.generation.bit(0) && document.rule.transition().alternates();
}

bool positionMatters(const Document& document, const Point& corner) {
  return document.rule.topology().isBounded() || document.rule.grid().turnsOver(corner);
}

std::string commaSeparated(const Point& point) {
  return point[0].toString() + "," + point[1].toString() + "," + point[2].toString();
}

Output& Output::operator<<(std::string_view text) {
  if (text.size() > kMaxTextBytes - text_.size()) refuseSize();
  text_ += text;
  return *this;
}

void Output::repeat(char c, int64_t count) {
  if (count > static_cast<int64_t>(kMaxTextBytes - text_.size())) refuseSize();
  text_.append(static_cast<size_t>(count), c);
}

std::string Output::take() {
  // A remark may hold a NUL, for which the file would be refused as binary.
  std::ranges::replace(text_, '\0', '?');
  return std::move(text_);
}

std::optional<Box> Output::listableBounds() const {
  constexpr double kMostLeaves = 8e6;  // Listing the cells takes 32 bytes for each leaf.
  const Pattern& pattern = document_.pattern;
  std::optional<Box> bounds = boundsOf(pattern);
  if (bounds && (bounds->longestSide().bitLength() > kNearBits || countCells(pattern) > kMaxListedCells ||
                 countNodes(pattern, pattern.shape().leafLevel()) > kMostLeaves)) {
    refuseSize();
  }
  return bounds;
}

void Output::requireTwoStatesOnAPlane() const {
  if (document_.rule.dimensions() == 3) refuseContent(Message("save.threeDimensions"));
  if (!countCells(document_.pattern, static_cast<Code>(~document_.rule.states().codeOf(1))).isZero())
    refuseContent(Message(document_.rule.switches().empty() ? "save.manyStates" : "save.statesOfSwitches"));
}

void Output::refuseSize() const {
  throw Error(Error::Code::CannotSave,
              isMostCompact_ ? Message("save.tooLargeForAny") : Message("save.tooLarge", format_));
}

void Output::refuseContent(const Message& what) const {
  throw Error(Error::Code::CannotSave, Message("save.cannotHold", format_, what));
}

}  // namespace vivarium
