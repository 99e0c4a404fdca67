#include "formats/formats.hpp"

#include <algorithm>

#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/recognise.hpp"
#include "formats/writers.hpp"
#include "rules/compile.hpp"

namespace vivarium {
namespace {

Document readOnce(std::string_view text, const ReadOptions& options, const std::shared_ptr<Budget>& budget) {
  Reading reading(text, options, budget);
  const Recognised found = recognise(reading);
  Document document = found.reader(reading, found.body);
  // A heading or a remark may have swallowed the cells, if they stood on its line.
  const bool mayHaveLostCells = document.pattern.isEmpty() && !document.frame && document.notices.empty() &&
                                isOneLine(text) && std::ranges::count(text, ' ') > 1 && !contains(text, "!");
  if (mayHaveLostCells) document.notices.emplace_back("notice.noCells");
  return document;
}

}  // namespace

Document readDocument(std::string_view text, ReadOptions options, const std::shared_ptr<Budget>& budget) {
  std::optional<Message> change;
  const Automaton inUse = options.defaultRule.value_or(life());
  for (;;) {
    try {
      Document document = readOnce(text, options, budget);
      if (change) document.notices.push_back(*change);
      return document;
    } catch (const Reading::NeedsRule& need) {
      options.defaultRule = need.rule;
      change = Message("notice.ruleChanged", inUse.label(), need.rule.label());
    }
  }
}

const std::vector<Format>& formats() {
  static const std::vector<Format> all = {
      {"rle", "rle", verbatim("RLE"), writeRle, rleWarnings},
      {"macrocell", "mc", verbatim("Macrocell"), writeMacrocell, macrocellWarnings},
      {"text", "txt", Message("format.text"), writeTextGrid, textGridWarnings},
      {"cells", "cells", Message("format.cells"), writePlaintext, plaintextWarnings},
      {"life106", "lif", verbatim("Life 1.06"), writeLife106, life106Warnings},
  };
  return all;
}

const Format& formatNamed(std::string_view name) {
  std::vector<Message> names;
  for (const Format& format : formats()) {
    if (format.name == name) return format;
    names.push_back(verbatim(format.name));
  }
  throw Error(Error::Code::BadArgument, Message("format.unknown", excerpt(name), names));
}

}  // namespace vivarium
