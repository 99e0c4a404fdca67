// The state of a document that is being read, and the services that the readers of all formats share.
//
// Each `at` below is a view of the text, and gives an error its line and column.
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

  // The text to parse: the file, with its line breaks restored if they were missing.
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
  // Gives notice that a line was ignored. Only the first such line is reported.
  void leaveOut(std::string_view line);
  void noticeOtherPatterns();
  void addComment(std::string_view comment);
  // Reads an integer with an optional sign, within the engine's limit.
  BigInt readInteger(std::string_view at) const;
  // Sets `generation` from a number whose digits may be grouped in threes.
  void readGeneration(std::string_view at);

  // Notes the rule that the file names, which replaces the format's usual rule but not the caller's.
  void declareRule(std::string_view at);
  // Notes that the file's rule cannot be run, which is an error unless the caller has chosen another.
  void declareUnsupportedRule(std::string_view at, const Message& cause, std::string_view missingRule = "");
  // Makes the states that the rule lacks be read as live cells.
  void allowForeignStates() { hasForeignStates_ = true; }
  void declareEdges(const Topology& edges);
  // Notes that the cells are in 3D, which makes the rule 3D unless the caller or the file has named one.
  void assume3d();
  // Adopts the caller's default rule unless another is named. Formats that have no usual rule call this.
  void useDefaultRule();
  // Throws NeedsRule if the default rule is in use and lacks this switch.
  void needSwitch(std::string_view name) const;
  const Automaton& rule() const { return rule_; }

  // After the first call of either of these, the rule can no longer change.
  const std::shared_ptr<Store>& store();
  Code codeOf(int64_t state, std::string_view at);

  // Where to put the corner of the cells: at `position`, or else so as to centre them on a bounded grid.
  Point cornerFor(const Pattern& cells) const;
  // Completes the document. Cells outside a bounded grid are dropped, with a notice.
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
  // The rule that the file names, if the caller chose another.
  std::optional<Automaton> overriddenRule_;
  bool hasForeignStates_ = false;
  bool hasLeftOut_ = false;
  std::shared_ptr<Store> store_;
  std::vector<Code> codes_;  // The index is the state's number.
  std::vector<Message> notices_;
};

}  // namespace vivarium
