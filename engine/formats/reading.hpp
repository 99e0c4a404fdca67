// A document in the making: what every reader needs, whatever its format.
//
// Each `at` below is a view of the text, and is where an error will say that the fault lies.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "formats/document.hpp"
#include "formats/embedded_rule.hpp"
#include "formats/read_options.hpp"
#include "formats/restore.hpp"

namespace vivarium {

class Reading {
 public:
  // Thrown when the cells do not fit the default rule: the text is to be read again under this one.
  struct NeedsRule {
    Automaton rule;
  };

  Reading(std::string_view text, ReadOptions options, std::shared_ptr<Budget> budget);

  // What the readers read: the file, with its lines restored if need be.
  std::string_view text() const { return restored_ ? restored_->text : text_; }
  bool listsPairs() const { return restored_ && restored_->listsPairs; }

  // Whether a line is part of the rule file that the text embeds behind marks.
  bool isRuleFileLine(std::string_view line) const {
    return !ruleFile_.mark.empty() && line.starts_with(ruleFile_.mark);
  }

  About about;
  BigInt generation;
  // Where the file says that its top-left corner is.
  std::optional<Point> position;
  // The size that the file gives itself, blank margins included.
  std::optional<Offset> size;

  [[noreturn]] void fail(std::string_view at, const Message& cause,
                         Error::Code code = Error::Code::BadPattern) const;
  [[noreturn]] void failOnCharacter(std::string_view at) const;
  // Of several notices with one id, only the first is kept.
  void notice(const Message& message);
  // Says once that lines of text were passed over.
  void leaveOut(std::string_view line);
  void noticeOtherPatterns();
  void addComment(std::string_view comment);
  // A coordinate, with an optional sign; and a generation, whose digits may be grouped.
  BigInt readInteger(std::string_view at) const;
  void readGeneration(std::string_view at);

  // The rule is the caller's if there is one, else the file's, else the format's usual one.
  void declareRule(std::string_view at);
  // For a file whose rule is of a family that cannot be parsed.
  void declareUnsupportedRule(std::string_view at, const Message& cause, std::string_view missingRule = "");
  // States that the rule lacks are then live cells.
  void allowForeignStates() { hasForeignStates_ = true; }
  void declareEdges(const Topology& edges);
  void assumeSpace();
  // For a format that has no usual rule: it is the caller's default, unless one is declared.
  void useDefaultRule();
  // Under the default rule it throws NeedsRule, unless that has the switch. Otherwise it does nothing.
  void needSwitch(std::string_view name) const;
  const Automaton& rule() const { return rule_; }

  // The first call of either settles the rule.
  const std::shared_ptr<Store>& store();
  Code codeOf(int64_t state, std::string_view at);

  // Where the corner of some cells goes: at the position, or else so that they are in the middle of a bounded
  // grid.
  Point cornerFor(const Pattern& cells) const;
  // Clips the cells to a bounded grid.
  Document finish(const Pattern& pattern);

 private:
  Code codeOfExtraState(int64_t state, std::string_view at);
  TextPosition positionOf(std::string_view at) const;

  std::string_view text_;
  std::optional<Restored> restored_;
  std::shared_ptr<Budget> budget_;
  ReadOptions options_;
  EmbeddedRule ruleFile_;
  Automaton rule_;
  bool isRuleChosen_;
  bool isRuleDefault_ = false;
  bool isRuleDeclared_ = false;
  // The file's own, when the caller chose another.
  std::optional<Automaton> overriddenRule_;
  bool hasForeignStates_ = false;
  bool hasLeftOut_ = false;
  std::shared_ptr<Store> store_;
  std::vector<Code> codes_;  // by state number
  std::vector<Message> notices_;
};

}  // namespace vivarium
