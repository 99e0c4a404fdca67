#include "formats/lines.hpp"

#include "base/text.hpp"

namespace vivarium {

std::optional<std::string_view> Lines::nextIndented() {
  if (rest_.empty()) return std::nullopt;
  size_t length = 0;
  while (length < rest_.size() && rest_[length] != '\n' && rest_[length] != '\r') ++length;
  const std::string_view line = rest_.substr(0, length);
  rest_.remove_prefix(length);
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
  // These letters can be cells: b and o, multi-state prefixes, and the X and O of a picture.
  size_t cells = 0;
  size_t letters = 0;
  bool hasWord = false;
  for (size_t i = 0; i < line.size(); ++i) {
    if (isOneOf(line[i], ".*$") || (isDigit(line[i]) && i + 1 < line.size() && isOneOf(line[i + 1], "bo")))
      ++cells;
    if (!isLetter(line[i])) continue;
    ++letters;
    const bool isPrefix = line[i] >= 'p' && i + 1 < line.size() && isUpper(line[i + 1]);
    const bool isCell = isPrefix || isOneOf(line[i], "boxABCDEFGOXZ");
    hasWord = hasWord || (!isCell && i > 0 && isLetter(line[i - 1]));
  }
  return hasWord && letters > cells && (contains(line, " ") || !contains(line, "$"));
}

}  // namespace vivarium
