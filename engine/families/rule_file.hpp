// Splits a Golly .rule file into its sections. An older .table or .tree file is one section with no heading.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/lines.hpp"

namespace vivarium {

class RuleFile {
 public:
  static constexpr size_t kMaxBytes = 16 << 20;

  // Whether a text starts as a rule file does, and not as a rule string or a pattern.
  static bool looksLikeOne(std::string_view text);

  // The text is not copied. `firstLine` is the line on which it starts, if a pattern file embeds it.
  explicit RuleFile(std::string_view text, int firstLine = 1);

  std::string_view text() const { return text_; }
  int firstLine() const { return firstLine_; }
  // The name on the @RULE line, or empty if there is no such line.
  std::string_view name() const { return name_; }
  // The body of the first section of that name, such as "@COLORS".
  std::optional<std::string_view> section(std::string_view heading) const;
  // The body of the @TABLE or the @TREE section, whichever comes first.
  std::optional<std::string_view> transition() const { return transition_; }
  bool isTree() const { return isTree_; }
  // Whether `transition()` holds more than settings, variables and comments.
  bool hasTransitions() const;

  // The whole text, rewritten as a .rule file with this name.
  std::string textNamed(std::string_view name) const;

  // The number of the line of `textNamed` that holds `at`, which is a view of the text, as it is below.
  int lineOf(std::string_view at) const;
  [[noreturn]] void fail(std::string_view at, const Message& cause,
                         Error::Code code = Error::Code::BadRule) const;

 private:
  bool isBare() const { return transition_ && transition_->data() == text_.data(); }

  std::string_view text_;
  int firstLine_;
  std::string_view name_;
  std::string_view body_;  // All that follows the @RULE line.
  std::optional<std::string_view> transition_;
  bool isTree_ = false;
};

// Whether a line is the heading @RULE.
bool startsRuleFile(std::string_view line);
// The line without its comment, and without the spaces around it.
std::string_view withoutComment(std::string_view line);
// Removes and returns the next word of a line. Words are separated by spaces or by any of `separators`.
std::string_view nextWord(std::string_view& line, std::string_view separators = ",");
// The number that a word starts with, up to a billion. As in Golly, whatever follows it is passed over.
std::optional<int> numberIn(std::string_view word);

}  // namespace vivarium
