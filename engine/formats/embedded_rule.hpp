// A rule file inside a pattern file. In RLE it follows the cells, where Golly and LifeViewer expect it. In
// the other formats each of its lines starts with a mark, which makes the line a comment to other programs.
#pragma once

#include <string>
#include <string_view>

namespace vivarium {

constexpr std::string_view kEmbeddedRuleMark = "#@";
constexpr std::string_view kPlaintextRuleMark = "!#@";

struct EmbeddedRule {
  // The text of the rule file without its marks, or empty if the pattern has no rule file.
  std::string file;
  int firstLine = 1;
  // The mark that each of its lines started with, if any.
  std::string_view mark;
};

EmbeddedRule embeddedRuleIn(std::string_view text);
std::string markedLines(std::string_view ruleFile, std::string_view mark = kEmbeddedRuleMark);

}  // namespace vivarium
