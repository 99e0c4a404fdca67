#include "families/rule_file.hpp"

#include "base/text.hpp"

namespace vivarium {
namespace {

std::string_view firstStatement(std::string_view text) {
  for (Lines lines(text); const auto line = lines.nextNonBlank();) {
    if (!line->starts_with('#')) return *line;
  }
  return {};
}

bool startsTree(std::string_view statement) { return Scanner(statement).skip("num_"); }

bool isHeading(std::string_view line, std::string_view heading) { return nextWord(line) == heading; }

// The text up to the next heading.
std::string_view bodyAt(std::string_view rest) {
  for (Lines lines(rest); const auto line = lines.nextNonBlank();) {
    if (line->starts_with('@')) return between(rest.data(), line->data());
  }
  return rest;
}

}  // namespace

bool startsRuleFile(std::string_view line) { return isHeading(line, "@RULE"); }

bool RuleFile::looksLikeOne(std::string_view text) {
  const std::string_view first = firstStatement(text);
  Scanner scanner(first);
  return startsRuleFile(first) || isHeading(first, "@TABLE") || isHeading(first, "@TREE") ||
         startsTree(first) ||
         ((scanner.skip("n_states") || scanner.skip("neighborhood") || scanner.skip("symmetries")) &&
          scanner.skip(":"));
}

RuleFile::RuleFile(std::string_view text, int firstLine) : text_(text), firstLine_(firstLine), body_(text) {
  if (text.size() > kMaxBytes) throw Error(Error::Code::TooLarge, Message("ruleFile.tooLarge"));
  const std::string_view first = firstStatement(text);
  if (startsRuleFile(first)) {
    name_ = trimmed(first.substr(5));
    Lines below(between(first.data(), endOf(text)));
    below.next();
    body_ = below.rest();
  } else if (!first.starts_with('@')) {
    transition_ = bodyAt(text);
    isTree_ = startsTree(first);
    return;
  }
  const std::optional<std::string_view> table = section("@TABLE");
  const std::optional<std::string_view> tree = section("@TREE");
  isTree_ = tree && (!table || tree->data() < table->data());
  transition_ = isTree_ ? tree : table;
}

std::optional<std::string_view> RuleFile::section(std::string_view heading) const {
  for (Lines lines(body_); const auto line = lines.nextNonBlank();) {
    if (line->starts_with('@') && isHeading(*line, heading)) return bodyAt(lines.rest());
  }
  return std::nullopt;
}

bool RuleFile::hasTransitions() const {
  for (Lines lines(transition_.value_or("")); const auto line = lines.nextNonBlank();) {
    const std::string_view statement = withoutComment(*line);
    if (!statement.empty() && statement.find_first_of(":=") == std::string_view::npos) return true;
  }
  return false;
}

std::string RuleFile::textNamed(std::string_view name) const {
  std::string text = "@RULE " + std::string(name) + (!isBare() ? "\n" : isTree_ ? "\n@TREE\n" : "\n@TABLE\n");
  for (Lines lines(trimmedEnd(body_)); const auto line = lines.nextIndented();)
    text.append(*line).append("\n");
  return text;
}

int RuleFile::lineOf(std::string_view at) const {
  return positionIn(body_, at.data()).line + (isBare() ? 2 : 1);
}

void RuleFile::fail(std::string_view at, const Message& cause, Error::Code code) const {
  const Message sentence = name_.empty() ? Message("ruleFile.fault", cause)
                                         : Message("ruleFile.faultInRule", excerpt(name_), cause);
  TextPosition position = positionIn(text_, at.data());
  position.line += firstLine_ - 1;
  throw Error(code, sentence, position).inRuleFile();
}

std::string_view withoutComment(std::string_view line) { return trimmed(line.substr(0, line.find('#'))); }

std::string_view nextWord(std::string_view& line, std::string_view separators) {
  const auto gapAt = [&](size_t i) { return isOneOf(line[i], separators) ? 1 : spaceLength(line.substr(i)); };
  while (!line.empty() && gapAt(0) > 0) line.remove_prefix(gapAt(0));
  size_t length = 0;
  while (length < line.size() && gapAt(length) == 0) ++length;
  const std::string_view word = line.substr(0, length);
  line.remove_prefix(length);
  return word;
}

std::optional<int> numberIn(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const std::string_view digits = word.substr(0, word.find_first_not_of(kDigits));
  if (digits.empty()) return std::nullopt;
  return static_cast<int>(valueOf(digits, 1'000'000'000));
}

}  // namespace vivarium
