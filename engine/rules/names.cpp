#include "rules/names.hpp"

#include <array>

#include "base/text.hpp"
#include "rules/notation.hpp"

namespace vivarium {
namespace {

constexpr auto kNamedRules = std::to_array<NamedRule>({
    {"Life", "B3/S23"},
    {"HighLife", "B36/S23"},
    {"Day & Night", "B3678/S34678"},
    {"Seeds", "B2/S"},
    {"Life without Death", "B3/S012345678"},
    {"Maze", "B3/S12345"},
    {"Mazectric", "B3/S1234"},
    {"Coral", "B3/S45678"},
    {"Diamoeba", "B35678/S5678"},
    {"Morley", "B368/S245"},
    {"Anneal", "B4678/S35678"},
    {"Replicator", "B1357/S1357"},
    {"2x2", "B36/S125"},
    {"34 Life", "B34/S34"},
    {"DryLife", "B37/S23"},
    {"Pedestrian Life", "B38/S23"},
    {"Long Life", "B345/S5"},
    {"Gnarl", "B1/S1"},
    {"Just Friends", "B2-a/S12"},
    {"tlife", "B3/S2-i34q"},
    {"Brian's Brain", "/2/3"},
    {"Star Wars", "345/2/4"},
    {"LifeHistory", "LifeHistory"},
    {"Hexagonal Life", "B2/S34H"},
    {"Hexagonal Kata", "B3/S23H"},
    {"3D Life", "3D4/4"},
    {"Bays 4555", "3D4,5/5"},
    {"Bays 5766", "3D5..7/6"},
});

constexpr auto kOtherNames = std::to_array<NamedRule>({
    {"Conway", "B3/S23"},
    {"Conway's Life", "B3/S23"},
    {"Conway's Game of Life", "B3/S23"},
    {"Game of Life", "B3/S23"},
    {"Jeu de la vie", "B3/S23"},
    {"Square", "B3/S23"},
    {"Day and Night", "B3678/S34678"},
    {"Move", "B368/S245"},
    {"Serviettes", "B234/S"},
    {"Immigration", "B3/S23+Colours"},
    {"Hex", "B2/S34H"},
    {"Hexagonal", "B2/S34H"},
    {"3D", "3D4/4"},
    {"Life 3D", "3D4/4"},
    {"Life 4555", "3D4,5/5"},
    {"Life 5766", "3D5..7/6"},
    {"4555", "3D4,5/5"},
    {"5766", "3D5..7/6"},
});

std::string keyOf(std::string_view name) {
  std::string key;
  for (const char c : name) {
    if (!isOneOf(c, " '’&-")) key += toLower(c);
  }
  return key;
}

}  // namespace

std::span<const NamedRule> namedRules() { return kNamedRules; }

std::optional<std::string_view> ruleNamed(std::string_view name) {
  const std::string key = keyOf(name);
  for (const auto list : {namedRules(), std::span<const NamedRule>(kOtherNames)}) {
    for (const NamedRule& named : list) {
      if (keyOf(named.name) == key) return named.rule;
    }
  }
  return std::nullopt;
}

}  // namespace vivarium
