#include "formats/runs.hpp"

#include <bit>
#include <utility>

#include "base/lines.hpp"
#include "base/text.hpp"

namespace vivarium {
namespace {

constexpr int64_t kFar = int64_t{1} << kNearBits;

}  // namespace

std::optional<std::string_view> RunReader::readLine(std::string_view line) {
  const char* const end = endOf(line);
  for (const char* next = line.data(); next < end;) {
    if (digits_.empty() && prefix_.empty() && dialect_ != Dialect::MCell) next = readTwoStateItems(next, end);
    const std::string_view at = between(next, end);
    if (at.empty()) break;
    if (const size_t space = spaceLength(at)) {
      next = space == 1 ? endOfRun(next, end) : next + space;
      continue;
    }
    if (!isUpper(*next)) dropPrefix();
    if (*next == '!') {
      digits_.clear();
      return at.substr(1);
    }
    readSymbol(at);
    if (*next++ != '$' || hasMovedOrigin_) continue;
    // As a shortcut, any `$` that follow at once are simply counted.
    for (; next < end && (*next == '$' || *next == '\n' || *next == '\r'); ++next)
      cursor_[1] += *next == '$' ? 1 : 0;
  }
  return std::nullopt;
}

// A soup is millions of b and o with at most one digit each, in an order that no branch predictor can
// learn. This gathers them into a word without branching on which they are, and stops at anything else.
const char* RunReader::readTwoStateItems(const char* next, const char* end) {
  constexpr unsigned kUsableBits = 64 - 9;
  for (unsigned used = kUsableBits; used >= kUsableBits;) {
    const std::string_view at = between(next, end);
    uint64_t alive = 0;
    for (used = 0; used < kUsableBits && end - next >= 2;) {
      const unsigned lessOne = static_cast<unsigned char>(next[0]) - '1';
      const unsigned hasDigit = lessOne < 9 ? 1 : 0;
      const unsigned count = 1 + (lessOne & -hasDigit);
      const uint64_t isAlive = next[hasDigit] == 'o' ? 1 : 0;
      if (isAlive + (next[hasDigit] == 'b' ? 1 : 0) == 0) break;
      alive |= ((isAlive << count) - isAlive) << used;
      used += count;
      next += 1 + hasDigit;
    }
    while (alive != 0) {
      const int first = std::countr_zero(alive);
      const uint64_t carried = alive + (uint64_t{1} << first);
      collector_.add({cursor_[0] + first, cursor_[1], cursor_[2]}, 1, std::countr_zero(carried) - first, at);
      alive &= carried;
    }
    cursor_[0] += used;
  }
  return next;
}

void RunReader::readSymbol(std::string_view at) {
  const char symbol = at[0];
  const bool isMCell = dialect_ == Dialect::MCell;
  const char firstPrefix = isMCell ? 'a' : 'p';
  if (isDigit(symbol)) {
    if (digits_.empty()) countAt_ = at;
    if (digits_ == "0") digits_.clear();
    digits_ += symbol;
    if (constexpr size_t kMostDigits = 301; digits_.size() > kMostDigits)
      reading_.fail(countAt_, Message("rle.countTooLarge"), Error::Code::TooLarge);
    return;
  }
  if (digits_ == "0") reading_.fail(countAt_, Message("rle.zeroCount"));
  if (symbol >= 'A' && symbol < 'A' + kCapitalStates) {
    const int prefix = prefix_.empty() ? 0 : prefix_[0] - firstPrefix + 1;
    addCells(prefix * kCapitalStates + symbol - 'A' + 1, prefix_.empty() ? at : prefix_);
    prefix_ = {};
  } else if (symbol >= firstPrefix && symbol <= (isMCell ? 'j' : 'z')) {
    prefix_ = at;
  } else if (symbol == 'o') {
    addCells(1, at);
  } else if (symbol == '.' || symbol == 'b') {
    advance(0, at);
  } else if (symbol == '$' || (symbol == '/' && dialect_ == Dialect::Rle3)) {
    advance(symbol == '$' ? 1 : 2, at);
  } else {
    reading_.failOnCharacter(at);
  }
}

// Handles a prefix with no capital after it. Niemiec's syntheses use x, y and z for marked live cells.
void RunReader::dropPrefix() {
  if (prefix_.empty()) return;
  if (prefix_[0] < 'x') reading_.failOnCharacter(prefix_);
  addCells(1, std::exchange(prefix_, {}));
}

int64_t RunReader::takeCount() {
  const int64_t count = digits_.empty() ? 1 : valueOf(digits_, kFar);
  digits_.clear();
  return count;
}

void RunReader::addCells(int state, std::string_view at) {
  const Code code = reading_.codeOf(state, at);
  const std::string_view start = digits_.empty() ? at : countAt_;
  const int64_t count = takeCount();
  collector_.add(cursor_, code, count, start);
  cursor_[0] += count;
}

// Moves the cursor along an axis by the pending count, and back to the start of the lower axes.
void RunReader::advance(int axis, std::string_view at) {
  constexpr size_t kNearDigits = 15;
  if (digits_.size() <= kNearDigits && cursor_[axis] < kFar && !(hasMovedOrigin_ && axis > 0)) {
    cursor_[axis] += takeCount();
    for (int lower = 0; lower < axis; ++lower) cursor_[lower] = 0;
    return;
  }
  Point place = collector_.placeOf(cursor_);
  place[axis] += BigInt::parse(digits_).value_or(1);
  digits_.clear();
  for (int lower = 0; lower < axis; ++lower) place[lower] = 0;
  cursor_ = collector_.offsetOf(place, at);
  hasMovedOrigin_ = true;
}

Pattern RunReader::finish() {
  dropPrefix();
  if (!digits_.empty()) reading_.fail(countAt_, Message("rle.countWithoutSymbol"));
  return collector_.finish();
}

}  // namespace vivarium
