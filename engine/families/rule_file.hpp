// The sections of a .rule file, or of an older .table or .tree, which is one bare section.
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

  // `firstLine` is the number of the text's first line in whatever holds it.
  explicit RuleFile(std::string_view text, int firstLine = 1);

  std::string_view text() const { return text_; }
  int firstLine() const { return firstLine_; }
  // As it gives it; empty for a bare section.
  std::string_view name() const { return name_; }
  // The body of the first section of that name, such as "@COLORS".
  std::optional<std::string_view> section(std::string_view heading) const;
  // The first of @TABLE and @TREE.
  std::optional<std::string_view> transition() const { return transition_; }
  bool isTree() const { return isTree_; }
  // Whether that section holds more than settings, variables and comments.
  bool hasTransitions() const;

  // The whole as a .rule file of that name.
  std::string textNamed(std::string_view name) const;

  // Each `at` is a view of the text. This is its line in `textNamed`.
  int lineOf(std::string_view at) const;
  [[noreturn]] void fail(std::string_view at, const Message& cause,
                         Error::Code code = Error::Code::BadRule) const;

 private:
  bool isBare() const { return transition_ && transition_->data() == text_.data(); }

  std::string_view text_;
  int firstLine_;
  std::string_view name_;
  std::string_view body_;  // all that follows the @RULE line
  std::optional<std::string_view> transition_;
  bool isTree_ = false;
};

// Whether a line is the heading @RULE.
bool startsRuleFile(std::string_view line);
// Without its comment and its spaces.
std::string_view withoutComment(std::string_view line);
// Takes the next word of a line whose words are between spaces and any of `separators`.
std::string_view nextWord(std::string_view& line, std::string_view separators = ",");
// The number that a word starts with, up to a billion. As in Golly, whatever follows it is passed over.
std::optional<int> numberIn(std::string_view word);

}  // namespace vivarium
