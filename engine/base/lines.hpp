// The lines of a text, ended by LF, CRLF or CR. Nothing is copied: each line is a view of the text.
#pragma once

#include <optional>
#include <string_view>

#include "base/error.hpp"

namespace vivarium {

// The most comments that are kept from one file.
constexpr size_t kMaxComments = 100'000;

class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  std::string_view rest() const { return rest_; }
  // The next line, without spaces at either end.
  std::optional<std::string_view> next();
  std::optional<std::string_view> nextIndented();
  // The same as `next`, but passes quickly over blank lines and surplus comments.
  std::optional<std::string_view> nextFilled();

  // As many whole lines as hold neither `#` nor `x`, and so no remark or header, in one piece.
  std::string_view nextPlainLines();

  // Returns how many there were.
  int64_t skipBlankLines();
  // Once more comments have gone by than a document keeps, skips those that start like this last line.
  void skipSurplusComments(std::string_view last);

 private:
  std::string_view rest_;
  size_t comments_ = 0;
};

inline const char* endOf(std::string_view text) { return text.data() + text.size(); }
inline std::string_view between(const char* start, const char* end) {
  return {start, static_cast<size_t>(end - start)};
}

// Past the character at `at` and all its repeats.
const char* endOfRun(const char* at, const char* end);

bool isOneLine(std::string_view text);
TextPosition positionIn(std::string_view text, const char* place);

}  // namespace vivarium
