#include "formats/lines.hpp"

#include "base/text.hpp"

namespace vivarium {

std::optional<std::string_view> Lines::nextIndented() {
  if (rest_.empty()) return std::nullopt;
  const char* end = rest_.data();
  for (const char* last = endOf(rest_); end < last && *end != '\n' && *end != '\r';) ++end;
  const std::string_view line = between(rest_.data(), end);
  rest_.remove_prefix(line.size());
  // CR CR LF is what Windows makes of a CRLF that is written in text mode.
  const size_t ending = rest_.starts_with("\r\r\n") ? 3
                        : rest_.starts_with("\r\n") ? 2
                        : rest_.empty()             ? 0
                                                    : 1;
  rest_.remove_prefix(ending);
  return trimmedEnd(line);
}

std::optional<std::string_view> Lines::next() {
  const auto line = nextIndented();
  return line ? std::optional(Scanner(*line).rest()) : std::nullopt;
}

TextPosition positionIn(std::string_view text, const char* place) {
  if (text.starts_with("\uFEFF") && place > text.data()) text = text.substr(3);
  TextPosition position{1, 1};
  const char* lineStart = text.data();
  for (Lines lines(text); lines.nextIndented() && lines.rest().data() <= place; ++position.line) {
    if (!isOneOf(lines.rest().data()[-1], "\r\n")) break;
    lineStart = lines.rest().data();
  }
  for (const char c : between(lineStart, place)) position.column += isContinuation(c) ? 0 : 1;
  return position;
}

bool isProse(std::string_view line) {
  size_t cells = 0;
  size_t letters = 0;
  bool hasWord = false;
  for (size_t i = 0; i < line.size(); ++i) {
    const char next = i + 1 < line.size() ? line[i + 1] : ' ';
    if (isOneOf(line[i], ".*$") || (isDigit(line[i]) && isOneOf(next, "bo"))) ++cells;
    // One bad value in a table of 0 and 1 is a damaged row, however long the word.
    if (isOneOf(line[i], "01") && i > 0 && isOneOf(line[i - 1], ",;\t") && !isDigit(next)) cells += 5;
    if (!isLetter(line[i])) continue;
    ++letters;
    // Some letters can be cells: multi-state prefixes, b and o, and those of a picture.
    const bool isPrefix = line[i] >= 'p' && isUpper(next);
    const bool isCell = isPrefix || isOneOf(line[i], "boxABCDEFGOXZ");
    hasWord = hasWord || (!isCell && i > 0 && isLetter(line[i - 1]));
  }
  return hasWord && letters > cells && (contains(line, " ") || !contains(line, "$"));
}

}  // namespace vivarium
