#include "families/life_like/map_notation.hpp"

#include "families/life_like/arrangements.hpp"
#include "families/life_like/count_notation.hpp"

namespace vivarium {
namespace {

constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

size_t digitCount(Neighbourhood neighbourhood) {
  return ((size_t{2} << neighboursOf(neighbourhood).size()) + 5) / 6;
}

// Which bit of the string holds the next state of an arrangement.
unsigned bitOf(const LifeLike& rule, unsigned index, bool hasManyStates) {
  const unsigned mask = neighbourMask(rule.neighbourhood) | kCentreWeight;
  // The strings list the cells of `index` in the order of their bits in the MAP, from the highest down.
  const bool hasTwoStateHexOrder =
      rule.neighbourhood == Neighbourhood::Hexagonal && rule.generations == 0 && !hasManyStates;
  unsigned bit = 0;
  for (const char cell : std::string_view(hasTwoStateHexOrder ? "1054387" : "876543210")) {
    const unsigned weight = 1U << (cell - '0');
    if ((mask & weight) != 0) bit = bit * 2 + ((index & weight) != 0 ? 1 : 0);
  }
  return bit;
}

LifeLike decode(const Spelling& spelling, std::string_view digits, LifeLike rule, bool hasManyStates) {
  const std::string_view cased = spelling.inTypedCase(digits);
  const size_t wrong = cased.find_first_not_of(kBase64);
  if (wrong != std::string_view::npos) spelling.rejectCharacter(digits.substr(wrong));
  RuleTable table;
  for (unsigned index = 0; index < table.size(); ++index) {
    const unsigned bit = bitOf(rule, index, hasManyStates);
    table[index] = (kBase64.find(cased[bit / 6]) >> (5 - bit % 6) & 1) != 0;
  }
  setTransitions(rule, table);
  return rule;
}

}  // namespace

LifeLike parseMap(const Spelling& spelling, std::string_view part, bool hasManyStates) {
  for (const auto neighbourhood :
       {Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann}) {
    const size_t length = digitCount(neighbourhood);
    if (part.size() < length) continue;
    std::string_view rest = part.substr(length);
    if (rest.starts_with("==")) rest.remove_prefix(2);
    if (!rest.empty() && (rest[0] != '/' || rest.size() > 4)) break;
    LifeLike rule;
    rule.neighbourhood = neighbourhood;
    if (!rest.empty()) rule.generations = parseStateCount(spelling, rest.substr(1));
    return decode(spelling, part.substr(0, length), rule, hasManyStates);
  }
  spelling.reject(part, Message("reason.mapLength"));
}

std::string mapText(const LifeLike& rule, const RuleTable& table, bool hasManyStates) {
  std::string digits(digitCount(rule.neighbourhood), 0);
  for (unsigned index = 0; index < table.size(); ++index) {
    const unsigned bit = bitOf(rule, index, hasManyStates);
    if (table[index]) digits[bit / 6] |= 1 << (5 - bit % 6);
  }
  for (char& digit : digits) digit = kBase64[digit];
  return "MAP" + digits + (rule.generations == 0 ? "" : "/" + std::to_string(rule.generations));
}

}  // namespace vivarium
