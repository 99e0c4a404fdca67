#include "formats/embedded_rule.hpp"

#include <algorithm>

#include "base/lines.hpp"
#include "base/text.hpp"
#include "families/rule_file.hpp"

namespace vivarium {
namespace {

// Whether this start of a line ends with the `!` that closes RLE's cells, and not with a `!` in a remark.
bool endsCells(std::string_view start) {
  return start.ends_with('!') && start.find('!') + 1 == start.size() && !isOneOf(start[0], "#!");
}

std::string ruleFileFrom(std::string_view text, std::string_view mark) {
  std::string file;
  for (Lines lines(text); auto line = lines.next();) {
    if (!line->starts_with(mark)) break;
    line->remove_prefix(mark.size());
    // A forum's closing tag, a Markdown fence or another rule ends the file.
    const size_t tag = folded(*line).find("[/code]");
    if (line->starts_with("```") || (startsRuleFile(*line) && !file.empty())) break;
    file.append(line->substr(0, tag)).append("\n");
    if (tag != std::string::npos) break;
  }
  return file;
}

}  // namespace

EmbeddedRule embeddedRuleIn(std::string_view text) {
  constexpr std::string_view kBreaks = "\r\n";
  for (size_t at = 0, end = 0; (at = text.find("@RULE", end)) != std::string_view::npos;) {
    end = std::min(text.find_first_of(kBreaks, at), text.size());
    const size_t lineStart = text.find_last_of(kBreaks, at) + 1;
    const std::string_view before = trimmed(text.substr(lineStart, at - lineStart));
    const std::string_view mark = before == kEmbeddedRuleMark    ? kEmbeddedRuleMark
                                  : before == kPlaintextRuleMark ? kPlaintextRuleMark
                                                                 : "";
    const bool followsPattern =
        before.empty() ? !trimmedEnd(text.substr(0, lineStart)).empty() : endsCells(before);
    if (!startsRuleFile(text.substr(at, end - at)) || (mark.empty() && !followsPattern)) continue;
    return {ruleFileFrom(text.substr(mark.empty() ? at : lineStart), mark), positionIn(text, &text[at]).line,
            mark};
  }
  return {};
}

std::string markedLines(std::string_view ruleFile, std::string_view mark) {
  std::string text;
  for (Lines lines(ruleFile); const auto line = lines.next();) text.append(mark).append(*line).append("\n");
  return text;
}

}  // namespace vivarium
