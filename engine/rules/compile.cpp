// A rule string is a base with the words of variants before or after it, and perhaps edges after a colon.
#include "rules/compile.hpp"

#include <algorithm>
#include <bitset>

#include "base/keywords.hpp"
#include "base/text.hpp"
#include "families/family.hpp"
#include "rules/edges_notation.hpp"
#include "rules/names.hpp"

namespace vivarium {

#define FAMILY(name) extern const Family name;
#include "families/families.inc"
#undef FAMILY

namespace {

constexpr std::array kFamilies = {
#define FAMILY(name) &(name),
#include "families/families.inc"
#undef FAMILY
};

struct Parts {
  std::string_view base;
  std::optional<std::string_view> edges;
  std::bitset<kFamilies.size()> variants;
  // Whether a variant's word is the start of a longer name, as in ZombieLife or Super Maze.
  bool hasCompound = false;
};

// The words that may be typed for a variant in any language, in lower case and separated by spaces.
std::string wordsFor(const Family& family) {
  std::string words(family.words);
  if (!family.isSwitch()) return words;
  for (const std::string_view label : translationsOf(family.switchLabel))
    words.append(" ").append(Spelling(label).text());
  return words;
}

// Removes the words of variants from both ends of `part`, notes them in `parts`, and returns what is left.
std::string_view withoutVariants(const Spelling& spelling, std::string_view part, Parts& parts) {
  for (size_t i = 0; i < kFamilies.size(); ++i) {
    const std::optional<std::string_view> word = takeWord(part, wordsFor(*kFamilies[i]));
    if (!word) continue;
    parts.variants.set(i);
    const bool isListed = word->ends_with('s') && spelling.hasSpaceBefore(part);
    if (!part.empty() && part.data() == word->data() + word->size() && !isListed) parts.hasCompound = true;
    return withoutVariants(spelling, part, parts);
  }
  return part;
}

Parts splitParts(const Spelling& spelling) {
  Parts parts;
  const std::string_view text = withoutVariants(spelling, spelling.text(), parts);
  const size_t colon = text.find(':');
  parts.base = withoutVariants(spelling, text.substr(0, colon), parts);
  if (colon != std::string_view::npos) parts.edges = text.substr(colon + 1);
  return parts;
}

[[noreturn]] void refuseName(const Spelling& spelling, std::string_view base) {
  spelling.refuse(base, Message("reason.unknownName"));
}

Definition defineBase(const RuleText& text) {
  for (const Family* family : kFamilies) {
    if (family->read == nullptr) continue;
    if (std::optional<Definition> definition = family->read(text)) return std::move(*definition);
  }
  refuseName(text.spelling, text.base);
}

void addSwitch(const Family& family, Definition& definition) {
  family.extend(definition);
  definition.switches.push_back({family.name, family.switchLabel});
}

void addVariant(const Spelling& spelling, const Family& variant, Definition& definition) {
  const Message name = variant.isSwitch() ? Message(variant.switchLabel) : verbatim(variant.name);
  if (definition.variantObstacle) spelling.refuseTogether(name, *definition.variantObstacle);
  if (variant.isSwitch()) return addSwitch(variant, definition);
  if (definition.grid.dimensions() == 3) spelling.refuseTogether(name, verbatim("3D"));
  variant.extend(definition);
  // Every version of Golly knows LifeHistory by that name.
  definition.base = (definition.base == life().base() ? "Life" : definition.base) + std::string(variant.name);
  if (!definition.fileBase.empty()) definition.fileBase += variant.name;
  definition.variantObstacle = name;
}

}  // namespace

Automaton compileRuleString(std::string_view text, bool prefers3d) {
  const Spelling spelling(text);
  Parts parts = splitParts(spelling);
  const std::optional<std::string_view> named = ruleNamed(parts.base.empty() ? "life" : parts.base);
  // ZombieLife is the name of some other rule, while ZombiesHex can only mean Zombies on the hexagonal grid.
  if (named && parts.hasCompound && !parts.base.empty() &&
      !contains(" hex hexagonal 3d ", " " + std::string(parts.base) + " "))
    refuseName(spelling, spelling.text());

  const Spelling nameSpelling(named.value_or(text));
  const Parts nameParts = named ? splitParts(nameSpelling) : parts;
  parts.variants |= nameParts.variants;
  RuleText base{named ? nameSpelling : spelling, nameParts.base, false, prefers3d && !named};
  for (size_t i = 0; i < kFamilies.size(); ++i)
    base.hasManyStates |= parts.variants[i] && !kFamilies[i]->isSwitch();

  Definition definition = defineBase(base);
  for (size_t i = 0; i < kFamilies.size(); ++i) {
    if (parts.variants[i]) addVariant(spelling, *kFamilies[i], definition);
  }
  if (parts.edges) definition.topology = parseEdges(spelling, *parts.edges);
  if (const std::optional<Message> objection = definition.transition->objectionTo(definition.topology))
    spelling.refuse(parts.edges.value_or(spelling.text()), *objection);
  if (definition.topology.isBounded() && definition.grid.dimensions() == 3)
    spelling.refuse(spelling.text(), Message("edges.inSpace"));
  return Automaton(std::move(definition));
}

bool isBuiltInName(std::string_view name) {
  const Spelling spelling(name);
  const std::string_view base = splitParts(spelling).base;
  return base.empty() || ruleNamed(base) || kBuiltInTables.read({spelling, base});
}

const Automaton& life() {
  static const Automaton kLife = compileRule("B3/S23");
  return kLife;
}

std::vector<Switch> allSwitches() {
  std::vector<Switch> switches;
  for (const Family* family : kFamilies) {
    if (family->isSwitch()) switches.push_back({family->name, family->switchLabel});
  }
  return switches;
}

const std::vector<Switch>* switchesForSymbol(char symbol) {
  static const auto kBySymbol = [] {
    // This lists Life under every set of switches, with each set after all its subsets.
    std::vector<Definition> rules = {life().definition()};
    for (const Family* family : kFamilies) {
      for (size_t i = 0, count = rules.size(); family->isSwitch() && i < count; ++i)
        addSwitch(*family, rules.emplace_back(Definition(rules[i])));
    }
    std::array<std::optional<std::vector<Switch>>, 128> bySymbol;
    for (const Definition& rule : rules) {
      for (const State& state : rule.states.all) {
        if (auto& known = bySymbol[state.symbol()]; !known && state.symbol() != 0) known = rule.switches;
      }
    }
    return bySymbol;
  }();
  if (!isAscii(symbol)) return nullptr;
  const auto& switches = kBySymbol[symbol];
  return switches ? &*switches : nullptr;
}

std::string changedRule(const Automaton& rule, const RuleChanges& changes) {
  std::string text = changes.base.value_or(rule.base()) + changes.topology.value_or(rule.topology()).text();
  for (const Family* family : kFamilies) {
    const auto isIn = [&](const std::vector<std::string>& names) {
      return std::find(names.begin(), names.end(), family->name) != names.end();
    };
    const bool isOn =
        isIn(changes.switchedOn) || (rule.hasSwitch(family->name) && !isIn(changes.switchedOff));
    if (family->isSwitch() && isOn) text += "+" + std::string(family->name);
  }
  return rule.file().empty() || changes.base.value_or(rule.base()) != rule.base() ? text
                                                                                  : text + "\n" + rule.file();
}

}  // namespace vivarium
