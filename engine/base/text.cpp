#include "base/text.hpp"

#include <algorithm>

namespace vivarium {

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool isMadeOf(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == std::string_view::npos;
}

long long valueOf(std::string_view digits, long long ceiling) {
  long long value = 0;
  for (const char digit : digits) value = std::min(ceiling, value * 10 + (digit - '0'));
  return value;
}

std::string_view firstCharacter(std::string_view text) {
  size_t length = 1;
  while (length < text.size() && length < 4 && isContinuation(text[length])) ++length;
  return text.substr(0, length);
}

size_t spaceLength(std::string_view text) {
  if (text.empty()) return 0;
  constexpr char kDosEndOfFile = 0x1A;
  const char first = text[0];
  if (isAscii(first))
    return first == ' ' || (first >= '\t' && first <= '\r') || first == kDosEndOfFile ? 1 : 0;
  const std::string_view character = firstCharacter(text);
  const bool isTypographic = character >= "\u2000" && character <= "\u200F";
  const bool isOther = character == "\u00A0" || character == "\u202F" || character == "\u3000" ||
                       character == "\uFE0F" || character == "\uFEFF";
  return isTypographic || isOther ? character.size() : 0;
}

std::string_view trimmedEnd(std::string_view text) {
  while (!text.empty()) {
    size_t length = 1;
    while (length < text.size() && length < 4 && isContinuation(text[text.size() - length])) ++length;
    if (spaceLength(text.substr(text.size() - length)) != length) break;
    text.remove_suffix(length);
  }
  return text;
}

std::string_view trimmed(std::string_view text) { return trimmedEnd(Scanner(text).rest()); }

std::string folded(std::string_view text) {
  // Each letter comes first, and then its accented forms.
  static constexpr std::string_view kLetters[] = {"aàáâãäÀÁÂÃÄ", "cçÇ",         "eèéêëÈÉÊË", "iìíîïÌÍÎÏ",
                                                  "nñÑ",         "oòóôõöÒÓÔÕÖ", "uùúûüÙÚÛÜ"};
  std::string plain;
  while (!text.empty()) {
    const std::string_view character = firstCharacter(text);
    text.remove_prefix(character.size());
    const auto isFormOf = [&](std::string_view forms) { return contains(forms, character); };
    const bool isCombiningAccent = character >= "\u0300" && character <= "\u036F";
    if (character.size() == 1) {
      plain += toLower(character[0]);
    } else if (const auto* letter = std::ranges::find_if(kLetters, isFormOf); letter != std::end(kLetters)) {
      plain += letter->front();
    } else if (!isCombiningAccent) {
      plain += character;
    }
  }
  return plain;
}

std::string excerpt(std::string_view text) {
  constexpr int kMostCharacters = 48;
  std::string shown;
  for (int count = 0; !text.empty() && count < kMostCharacters; ++count) {
    const std::string_view character = firstCharacter(text);
    text.remove_prefix(character.size());
    const bool isControl = character < " " || character == "\x7F";
    shown += character == "\t" ? " " : isControl ? "\uFFFD" : character;
  }
  return text.empty() ? shown : shown + "…";
}

std::vector<std::string_view> wordsOf(std::string_view text) {
  std::vector<std::string_view> words;
  for (Scanner scanner(text); !scanner.atEnd();) words.push_back(scanner.untilSpace());
  return words;
}

std::string_view Scanner::take(size_t bytes) {
  const std::string_view token = rest_.substr(0, bytes);
  rest_.remove_prefix(token.size());
  while (const size_t length = spaceLength(rest_)) rest_.remove_prefix(length);
  return token;
}

bool Scanner::skip(std::string_view lowerCase) {
  if (rest_.size() < lowerCase.size()) return false;
  for (size_t i = 0; i < lowerCase.size(); ++i) {
    if (toLower(rest_[i]) != lowerCase[i]) return false;
  }
  take(lowerCase.size());
  return true;
}

bool Scanner::skipPhrase(std::span<const std::string_view> phrases) {
  size_t longest = 0;
  for (const std::string_view phrase : phrases) {
    const std::string wanted = folded(phrase);
    std::string found;
    for (size_t length = 0; length < rest_.size() && wanted.starts_with(found);) {
      const std::string_view character = firstCharacter(rest_.substr(length));
      length += character.size();
      found += folded(character);
      if (found == wanted) longest = std::max(longest, length);
    }
  }
  return !take(longest).empty();
}

void Scanner::skipAny(std::string_view set) {
  while (!atEnd() && isOneOf(rest_[0], set)) take(1);
}

std::string_view Scanner::word() {
  size_t length = 0;
  while (length < rest_.size() &&
         (isLetter(rest_[length]) || (!isAscii(rest_[length]) && spaceLength(rest_.substr(length)) == 0))) {
    ++length;
  }
  return take(length);
}

std::string_view Scanner::integer() {
  const size_t sign = !atEnd() && (rest_[0] == '-' || rest_[0] == '+') ? 1 : 0;
  size_t length = sign;
  while (length < rest_.size() && isDigit(rest_[length])) ++length;
  return take(length == sign ? 0 : length);
}

std::string_view Scanner::untilSpace() {
  size_t length = 0;
  while (length < rest_.size() && spaceLength(rest_.substr(length)) == 0) ++length;
  return take(length);
}

}  // namespace vivarium
