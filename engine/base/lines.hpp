// Reads the lines of a text, ended by LF, CRLF or CR. Nothing is copied: each line is a view of the text.
#pragma once

#include <optional>
#include <string_view>

#include "base/error.hpp"

namespace vivarium {

// A document keeps at most this many comments of its file.
constexpr size_t kMaxComments = 100'000;

class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  std::string_view rest() const { return rest_; }
  // `next` trims the spaces from both ends of the line, and `nextIndented` only from its end.
  std::optional<std::string_view> next();
  std::optional<std::string_view> nextIndented();
  // Gives the next line that is not blank. It also calls `skipSurplusComments`.
  std::optional<std::string_view> nextNonBlank();

  // Gives, in one piece, the whole lines before the next `#` or `x`. In RLE, such lines hold only cells.
  std::string_view nextPlainLines();

  // Returns the number of lines skipped.
  int64_t skipBlankLines();
  // Once a document can keep no more comments, skips those that start with the same mark as the line `last`.
  void skipSurplusComments(std::string_view last);

 private:
  std::string_view rest_;
  size_t comments_ = 0;
};

inline const char* endOf(std::string_view text) { return text.data() + text.size(); }
inline std::string_view between(const char* start, const char* end) {
  return {start, static_cast<size_t>(end - start)};
}

// Finds the end of the run of identical bytes that starts at `at`.
const char* endOfRun(const char* at, const char* end);

bool isOneLine(std::string_view text);
TextPosition positionIn(std::string_view text, const char* place);

}  // namespace vivarium
