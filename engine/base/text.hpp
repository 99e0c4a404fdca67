// Small tools for UTF-8 text as people type and paste it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vivarium {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool isLetter(char c) { return isUpper(c) || isLower(c); }
constexpr char toLower(char c) { return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isAscii(char c) { return (c & 0x80) == 0; }
constexpr bool isContinuation(char c) { return (c & 0xC0) == 0x80; }

// Parsers call this and `isMadeOf` in so many places that inlining them would add much to the binary.
[[gnu::noinline]] bool contains(std::string_view text, std::string_view part);
constexpr bool isOneOf(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }
[[gnu::noinline]] bool isMadeOf(std::string_view text, std::string_view set);
constexpr std::string_view kDigits = "0123456789";

// Gives the value of decimal digits, or `ceiling` if that is smaller.
long long valueOf(std::string_view digits, long long ceiling);

std::string_view firstCharacter(std::string_view text);
// Gives the length in bytes of the space that starts `text`, or 0. Non-breaking and invisible spaces count.
size_t spaceLength(std::string_view text);
std::string_view trimmedEnd(std::string_view text);
std::string_view trimmed(std::string_view text);
// Gives the text in lower case and without its accents, which people often leave out of a keyword.
std::string folded(std::string_view text);
// Makes a text short and printable enough to quote in a message.
std::string excerpt(std::string_view text);

// Splits a text at its spaces.
std::vector<std::string_view> wordsOf(std::string_view text);

// Takes tokens from the front of a text, and skips the spaces after each. Tokens are views of that text, so
// the address of a token gives the position for an error message.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) { take(0); }

  std::string_view rest() const { return rest_; }
  bool atEnd() const { return rest_.empty(); }

  std::string_view take(size_t bytes);
  // Skips `lowerCase` if it comes next, in any letter case, and returns whether it did.
  bool skip(std::string_view lowerCase);
  // Skips the longest of these phrases that comes next, comparing `folded` texts. Returns whether any did.
  bool skipPhrase(std::span<const std::string_view> phrases);
  void skipAny(std::string_view set);
  // Each of these gives an empty view if no token of its kind comes next.
  std::string_view word();
  std::string_view integer();
  std::string_view untilSpace();

 private:
  std::string_view rest_;
};

}  // namespace vivarium
