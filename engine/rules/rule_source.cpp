// Compiles the source of a rule, which is a rule string, a rule file, or a rule string with a file below it.
#include <algorithm>

#include "base/text.hpp"
#include "families/appearance.hpp"
#include "families/table/table.hpp"
#include "rules/compile.hpp"
#include "rules/edges_notation.hpp"

namespace vivarium {
namespace {

constexpr size_t kLongestName = 200;

// Whether a rule's name may hold this character. Others would cut it short in a header, or make a path.
bool fitsName(char c) { return (c > ' ' || !isAscii(c)) && !isOneOf(c, ":$!;=,/\\#\x7F"); }

bool isName(std::string_view text) {
  return !text.empty() && text.size() <= kLongestName && std::all_of(text.begin(), text.end(), fitsName);
}

// Makes a valid name of any text, in the way that Golly names the file that colours B3/S23 as B3_S23.
std::string asName(std::string_view text) {
  std::string name(text);
  for (char& c : name) c = fitsName(c) ? c : c == '/' ? '_' : '-';
  return name.empty() || name.size() > kLongestName ? "Table" : name;
}

std::string_view nameIn(std::string_view ruleString) {
  return trimmed(ruleString.substr(0, ruleString.find(':')));
}

Automaton fromFile(const RuleFile& file, const std::string& name, std::string_view ruleString) {
  const Spelling spelling(ruleString);
  const size_t colon = spelling.text().find(':');
  const Topology topology =
      colon == std::string_view::npos ? Topology() : parseEdges(spelling, spelling.text().substr(colon + 1));
  if (!file.transition()) spelling.refuse(spelling.text(), Message("reason.noTransitions"));
  Definition definition = defineTable(file, topology);
  definition.base = name;
  definition.file = file.textNamed(name);
  return Automaton(std::move(definition));
}

// Applies a file with no transition, which only gives names, colours and icons to a built-in rule.
Automaton withAppearance(const Automaton& rule, const RuleFile& file) {
  Definition definition = rule.definition();
  readAppearance(file, definition.states.all);
  definition.file = file.textNamed(asName(rule.base()));
  return Automaton(std::move(definition));
}

}  // namespace

Automaton compileRule(std::string_view text, const CompileOptions& options) {
  std::optional<RuleFile> file;
  std::string ownName;
  Lines lines(text);
  const std::string_view firstLine = lines.nextNonBlank().value_or(text);
  if (RuleFile::looksLikeOne(text)) {
    text = ownName = asName(file.emplace(text).name());
  } else if (RuleFile::looksLikeOne(lines.rest())) {
    text = firstLine;
    file.emplace(lines.rest());
  } else if (!options.file.empty()) {
    file.emplace(options.file, options.firstLineOfFile);
  }

  const std::string_view name = nameIn(text);
  const std::string fileName = file ? folded(asName(file->name())) : "";
  const bool isNamed = file && (file->name().empty() || fileName == folded(asName(name)));
  if (isNamed && file->transition() && isName(name)) return fromFile(*file, std::string(name), text);
  if (file && file->transition() && folded(name).starts_with(fileName + "+")) {
    Spelling(text).refuseTogether(verbatim(excerpt(name.substr(fileName.size() + 1))),
                                  Message("reason.ruleTable"));
  }
  if (options.asksForFile && !isNamed && isName(name) && isBuiltInName(name))
    throw Error(Error::Code::UnsupportedRule, Message("rule.mayHaveFile", name)).withMissingRule(name);
  // A text that is no built-in rule may be the name of a file, unless the fault lies in its edges.
  const auto tryAsFileName = [&](const Error& error) {
    if (!isName(name) || error.position().column > static_cast<int>(name.data() - text.data() + name.size()))
      throw error;
    // A file that was fetched for this name is its rule, whatever it calls itself.
    if (file && (isNamed || options.firstLineOfFile == 1)) return fromFile(*file, std::string(name), text);
    throw error.withMissingRule(name);
  };
  try {
    const Automaton rule = compileRuleString(text, options.prefers3d);
    const bool isColoured =
        file && !file->transition() && (isNamed || fileName == folded(asName(rule.base())));
    return isColoured ? withAppearance(rule, *file) : rule;
  } catch (const IncompatibleParts& error) {
    // LifeHistory+Zombies is a mistake, while one word such as WireWorldHistory may well name a rule file.
    if (contains(name, "+")) throw;
    return tryAsFileName(error);
  } catch (const Error& error) {
    return tryAsFileName(error);
  }
}

Automaton compileStandaloneRule(std::string_view text, const CompileOptions& options) {
  try {
    return compileRule(text, options);
  } catch (const Error& error) {
    throw error.isInRuleFile() ? error : error.withoutPosition();
  }
}

}  // namespace vivarium
