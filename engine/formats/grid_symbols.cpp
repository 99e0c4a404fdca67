#include "formats/grid_symbols.hpp"

#include "base/keywords.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"
#include "rules/compile.hpp"

namespace vivarium {
namespace {

// Compares whole characters, so that a stray byte cannot match part of a character in `set`.
bool isAmong(std::string_view character, std::string_view set) {
  if (isAscii(character[0])) return character.size() == 1 && isOneOf(character[0], set);
  for (; !set.empty(); set.remove_prefix(firstCharacter(set).size())) {
    if (firstCharacter(set) == character) return true;
  }
  return false;
}

// A quick test that rules out a heading, since nearly every line that is tested is a row of cells.
bool cannotStartWord(std::string_view text) {
  return !text.empty() && isAscii(text[0]) && !isLetter(text[0]);
}

// Skips `notation`, or the keyword in any language up to its colon, or one of the keyword's synonyms.
bool skipKeyword(Scanner& scanner, std::string_view notation, MessageId keyword, MessageId synonyms = "") {
  if (cannotStartWord(scanner.rest())) return false;
  std::vector<std::string_view> phrases = translationsOf(keyword);
  for (const std::string_view list : translationsOf(synonyms)) {
    for (const std::string_view word : wordsOf(list)) phrases.push_back(word);
  }
  phrases.push_back(notation);
  for (std::string_view& phrase : phrases) phrase = trimmedEnd(phrase.substr(0, phrase.find(':')));
  return scanner.skipPhrase(phrases);
}

}  // namespace

char gridSymbolOf(std::string_view character) {
  if (character == "." || character == "*") return character[0];
  if (isAmong(character, "0-_·□░○◻⬜")) return '.';
  if (isAmong(character, "OoXx#@■█▓●•◼⬛")) return '*';
  return character.size() == 1 && switchesForSymbol(character[0]) != nullptr ? character[0] : '\0';
}

size_t zeroFractionLength(std::string_view text) {
  if (!text.starts_with(".0")) return 0;
  size_t length = std::min(text.find_first_not_of('0', 1), text.size());
  if (text.substr(length).starts_with("e+00") || text.substr(length).starts_with("E+00")) length += 4;
  return length == text.size() || isOneOf(text[length], ",; \t\r\n\"])}") ? length : 0;
}

std::string_view takeGridCharacter(std::string_view& row) {
  // Nearly every character of a large grid is one of these.
  if (!row.empty() && (row[0] == '.' || row[0] == '*' || row[0] == 'O')) {
    row.remove_prefix(1);
    return {row.data() - 1, 1};
  }
  while (!row.empty()) {
    const std::string_view character = firstCharacter(row);
    row.remove_prefix(character.size());
    if (character == "0" || character == "1") row.remove_prefix(zeroFractionLength(row));
    // `][` would start a second row on the same line, so the bracket is returned, to be reported as a stray.
    if (character == "]" && contains(row.substr(0, 3), "[")) return character;
    if (spaceLength(character) == 0 && !isAmong(character, ",;|[]\"'│║")) return character;
  }
  return row;
}

bool isGridRow(std::string_view line) {
  std::string_view character = takeGridCharacter(line);
  if (character.empty()) return false;
  while (!character.empty() && gridSymbolOf(character) != 0) character = takeGridCharacter(line);
  return character.empty();
}

bool isDamagedRow(std::string_view line) {
  const std::string_view field = line.substr(0, line.find_first_of(",;\t "));
  if (field.size() < 4 || field[0] != '#') return false;
  const bool isError = isUpper(field[1]) && (isOneOf(field.back(), "!?") || field.starts_with("#N/"));
  const std::string_view rest = line.substr(field.size());
  return isError || (!rest.starts_with(' ') && isGridRow(rest));
}

bool isBorder(std::string_view line) {
  if (line.empty() || isMadeOf(line, "+ ") || isMadeOf(line, "-| ")) return false;
  if (isMadeOf(line, "+-=~`[], ")) return true;
  return isAmong(firstCharacter(line), "┌└├─╔╚╠═");
}

std::optional<std::string_view> generationOfTitle(std::string_view line) {
  constexpr size_t kLongestTitle = 1000;
  if (line.size() > kLongestTitle) return std::nullopt;
  Scanner scanner(line);
  scanner.skipAny("-=*#[(");
  if (!skipKeyword(scanner, "generation", "keyword.generation", "keyword.generationSynonyms"))
    return std::nullopt;
  scanner.skipAny(".:#=");
  scanner.skip("n°");
  const std::string_view first = scanner.integer();
  if (first.empty()) return std::nullopt;
  const char* end = endOf(first);
  for (scanner.skip(","); Scanner(scanner).integer().size() == 3; scanner.skip(","))
    end = endOf(scanner.integer());
  // Anything may follow, such as a population, but not the rest of a sentence or of a number.
  Scanner after(between(end, endOf(line)));
  const bool isDecimal =
      after.rest().size() > 1 && isOneOf(after.rest()[0], ".,") && isDigit(after.rest()[1]);
  if (isDecimal || (!after.word().empty() && !contains(after.rest(), ":") && !contains(after.rest(), "=")))
    return std::nullopt;
  return between(first.data(), end);
}

std::optional<std::string_view> cornerOfHeading(std::string_view line) {
  Scanner scanner(line);
  if (!line.ends_with(')') || !contains(line, "(") || !skipKeyword(scanner, "cropped", "keyword.cropped"))
    return std::nullopt;
  return between(line.data() + line.rfind('(') + 1, &line.back());
}

std::optional<std::string_view> ruleOfLine(std::string_view line) {
  Scanner scanner(line);
  if (!skipKeyword(scanner, "rule", "keyword.rule")) return std::nullopt;
  if ((!scanner.skip(":") && !scanner.skip("=")) || scanner.atEnd()) return std::nullopt;
  return scanner.rest();
}

std::optional<std::string_view> depthOfHeading(std::string_view line) {
  Scanner scanner(line);
  if (!scanner.skip("z") || !scanner.skip("=")) return std::nullopt;
  const std::string_view depth = scanner.integer();
  scanner.skip(":");
  return !depth.empty() && scanner.atEnd() ? std::optional(depth) : std::nullopt;
}

}  // namespace vivarium
