// The warnings given on saving, where a format cannot hold something or other programs will misread the file.
#include "formats/text_frame.hpp"
#include "formats/writers.hpp"
#include "rules/compile.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

void warnOfFarCells(Warnings& warnings, const Document& document) {
  const Box gollysReach{diagonal(INT32_MIN, 2), diagonal(INT32_MAX, 2)};
  if (gollysReach.contains(boundsOf(document.pattern).value_or(Box()))) return;
  warnings.push_back(Message("warning.farCells"));
}

}  // namespace

Warnings rleWarnings(const Document& document) {
  Warnings warnings;
  if (document.pattern.shape().dimensions == 2) {
    warnOfFarCells(warnings, document);
  } else if (boundsOf(document.pattern).value_or(Box()).longestSide() > kGollyCubeSide) {
    warnings.push_back(Message("warning.cubeTooLarge", kGollyCubeSide));
  }
  return warnings;
}

Warnings macrocellWarnings(const Document& document) {
  const Automaton& rule = document.rule;
  if (document.pattern.shape().dimensions == 3) return {Message("warning.macrocellIn3d")};
  if (rule.grid().neighbours().empty()) return {Message("warning.macrocellLargerThanLife")};
  if (rule.transition().alternates()) return {Message("warning.macrocellBlinking")};
  if (rule.fileText().starts_with("MAP") && rule.states().count() == 2)
    return {Message("warning.macrocellMap")};
  return {};
}

Warnings textGridWarnings(const Document& document) {
  if (croppedFramesOf(document).empty()) return {};
  return {Message("warning.cropped")};
}

Warnings plaintextWarnings(const Document& document) {
  if (document.rule == life()) return {};
  return {Message("warning.ruleIgnored")};
}

Warnings life106Warnings(const Document& document) {
  Warnings warnings = plaintextWarnings(document);
  if (!warnings.empty()) warnings.emplace_back("warning.ruleAsCells");
  warnOfFarCells(warnings, document);
  return warnings;
}

}  // namespace vivarium
