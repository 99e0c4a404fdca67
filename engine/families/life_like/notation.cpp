#include "families/life_like/notation.hpp"

#include "base/text.hpp"
#include "families/generations/generations.hpp"
#include "families/life_like/count_notation.hpp"
#include "families/life_like/map_notation.hpp"

namespace vivarium {
namespace {

std::optional<Definition> define(const RuleText& text) {
  const std::optional<LifeLike> read = readLifeLike(text);
  if (!read) return std::nullopt;
  const LifeLike& rule = *read;
  Definition definition = definitionOf(rule);
  const std::string map = rule.table ? mapText(rule, *rule.table, text.hasManyStates) : "";
  definition.base = countsText(rule).value_or(map);
  // Golly has no letters for arrangements of hexagons.
  if (rule.neighbourhood == Neighbourhood::Hexagonal) definition.fileBase = map;
  if (rule.dimensions() == 3) definition.label = birthFirstLabel(rule);

  if (rule.hasB0() && rule.dimensions() == 3) text.spelling.refuseTogether(verbatim("B0"), verbatim("3D"));
  if (rule.generations > 0) {
    const Message name = verbatim("Generations");
    if (rule.hasB0()) text.spelling.refuseTogether(verbatim("B0"), name);
    if (rule.dimensions() == 3) text.spelling.refuseTogether(name, verbatim("3D"));
    addGenerations(definition, rule.generations);
  }
  return definition;
}

}  // namespace

std::optional<LifeLike> readLifeLike(const RuleText& text) {
  std::string_view counts = text.base;
  if (counts.starts_with("map")) return parseMap(text.spelling, counts.substr(3), text.hasManyStates);
  const auto neighbourhood = takeWord(counts, "3d")              ? Neighbourhood::Cube
                             : takeWord(counts, "hexagonal hex") ? Neighbourhood::Hexagonal
                                                                 : Neighbourhood::Moore;
  if (!looksLikeCounts(counts)) return std::nullopt;
  const bool couldBe3d = isMadeOf(counts, "bs/,.0123456789") && counts.find('/') == counts.rfind('/');
  if (text.prefers3d && neighbourhood == Neighbourhood::Moore && couldBe3d)
    return parseCounts(text.spelling, counts, Neighbourhood::Cube, true);
  return parseCounts(text.spelling, counts, neighbourhood);
}

extern const Family kLifeLike = {.read = define};

}  // namespace vivarium
