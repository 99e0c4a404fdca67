#include "base/lines.hpp"

#include <algorithm>
#include <cstring>

#include "base/text.hpp"

namespace vivarium {
namespace {

constexpr bool isBreak(char c) { return c == '\n' || c == '\r'; }

// Measures the line ending at `at`. Windows turns a CRLF that is written in text mode into CR CR LF.
size_t endingLength(const char* at, const char* end) {
  if (*at == '\n' || end - at < 2) return 1;
  if (at[1] == '\n') return 2;
  return end - at > 2 && at[1] == '\r' && at[2] == '\n' ? 3 : 1;
}

// Only free-text comments count here, and not `#` lines that may describe the cells or the rule.
bool startsWithComment(std::string_view text) {
  const auto endsAt = [&](size_t i) { return i >= text.size() || text[i] <= ' '; };
  if (text.empty() || text[0] != '#') return text.starts_with('!');
  const char tag = endsAt(1) ? ' ' : text[1];
  return tag == ' ' || ((tag == 'C' || tag == 'c' || tag == 'D' || tag == 'N' || tag == 'O') && endsAt(2));
}

}  // namespace

const char* endOfRun(const char* at, const char* end) {
  const char repeated = *at;
  const uint64_t eight = uint64_t{static_cast<unsigned char>(repeated)} * 0x0101010101010101;
  while (end - at >= 8 && std::memcmp(at, &eight, 8) == 0) at += 8;
  while (at < end && *at == repeated) ++at;
  return at;
}

std::optional<std::string_view> Lines::nextIndented() {
  if (rest_.empty()) return std::nullopt;
  const char* end = rest_.data();
  for (const char* last = endOf(rest_); end < last && *end != '\n' && *end != '\r';) ++end;
  const std::string_view line = between(rest_.data(), end);
  rest_.remove_prefix(line.size());
  if (!rest_.empty()) rest_.remove_prefix(endingLength(end, endOf(rest_)));
  return trimmedEnd(line);
}

std::optional<std::string_view> Lines::next() {
  if (rest_.starts_with("  ")) rest_ = between(endOfRun(rest_.data(), endOf(rest_)) - 1, endOf(rest_));
  const auto line = nextIndented();
  return line ? std::optional(Scanner(*line).rest()) : std::nullopt;
}

std::optional<std::string_view> Lines::nextNonBlank() {
  std::optional<std::string_view> line;
  do {
    skipBlankLines();
    line = next();
  } while (line && line->empty());
  if (line) skipSurplusComments(*line);
  return line;
}

std::string_view Lines::nextPlainLines() {
  const char* end =
      std::find_if(rest_.data(), endOf(rest_), [](char c) { return c == '#' || c == 'x' || c == 'X'; });
  while (end > rest_.data() && !isBreak(end[-1])) --end;
  const std::string_view plain = between(rest_.data(), end);
  rest_.remove_prefix(plain.size());
  return plain;
}

int64_t Lines::skipBlankLines() {
  int64_t count = 0;
  const char* const end = endOf(rest_);
  const char* lineStart = rest_.data();
  for (const char* at = lineStart; at < end && (isBreak(*at) || *at == ' ' || *at == '\t');) {
    if (*at == '\n') {
      lineStart = endOfRun(at, end);
      count += lineStart - at;
      at = lineStart;
    } else if (*at == '\r') {
      lineStart = at += endingLength(at, end);
      ++count;
    } else {
      at = endOfRun(at, end);
    }
  }
  rest_ = between(lineStart, end);
  return count;
}

void Lines::skipSurplusComments(std::string_view last) {
  if (!startsWithComment(last) || ++comments_ <= 2 * kMaxComments) return;
  const char* const end = endOf(rest_);
  while (rest_.starts_with(last[0]) && startsWithComment(rest_)) {
    rest_ = between(std::find_if_not(std::find_if(rest_.data(), end, isBreak), end, isBreak), end);
  }
}

bool isOneLine(std::string_view text) {
  Lines lines(text);
  return lines.nextNonBlank() && !lines.nextNonBlank();
}

TextPosition positionIn(std::string_view text, const char* place) {
  if (text.starts_with("\uFEFF") && place > text.data()) text = text.substr(3);
  TextPosition position{1, 1};
  const char* lineStart = text.data();
  for (const char* at = lineStart; (at = std::find_if(at, place, isBreak)) < place; ++position.line) {
    at += endingLength(at, endOf(text));
    if (at > place) break;
    lineStart = at;
  }
  for (const char c : between(lineStart, place)) position.column += isContinuation(c) ? 0 : 1;
  return position;
}

}  // namespace vivarium
