// A rule string is a base rule with words before or after it, and perhaps edges after a colon.
#include "rules/notation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "rules/count_notation.hpp"
#include "rules/map_notation.hpp"
#include "rules/names.hpp"

namespace vivarium {
namespace {

// Takes a word off either end, with the separator that joined it.
bool peel(std::string_view& part, std::initializer_list<std::string_view> spellings) {
  for (const std::string_view word : spellings) {
    if (part.ends_with(word)) {
      part.remove_suffix(word.size());
      if (part.ends_with('+') || part.ends_with(',')) part.remove_suffix(1);
      return true;
    }
    if (part.starts_with(word)) {
      part.remove_prefix(word.size());
      if (part.starts_with('+') || part.starts_with(',')) part.remove_prefix(1);
      return true;
    }
  }
  return false;
}

struct Words {
  bool zombies = false;
  bool colours = false;
  bool history = false;
  bool super = false;

  // What is left of a part once these words are taken from its ends.
  std::string_view takeFrom(std::string_view part) {
    while (true) {
      if (peel(part, {"zombies", "zombie"})) {
        zombies = true;
      } else if (peel(part, {"colours", "colour", "colors", "color", "couleurs", "couleur"})) {
        colours = true;
      } else if (peel(part, {"history"})) {
        history = true;
      } else if (peel(part, {"super"})) {
        super = true;
      } else {
        return part;
      }
    }
  }
};

struct Parts {
  Words words;
  std::string_view base;
  std::optional<std::string_view> edges;
};

Parts splitParts(std::string_view text) {
  Parts parts;
  text = parts.words.takeFrom(text);
  const size_t colon = text.find(':');
  parts.base = parts.words.takeFrom(text.substr(0, colon));
  if (colon != std::string_view::npos) parts.edges = text.substr(colon + 1);
  return parts;
}

Message describeFamily(std::string_view base) {
  const bool hasNumber = base.size() > 1 && isDigit(base[1]);
  if (base[0] == 'r' && hasNumber) {
    return say("it is a Larger than Life rule", "c’est une règle Larger than Life");
  }
  if (base[0] == 'w' && hasNumber) return say("it is one-dimensional", "elle est à une dimension");
  if (base.ends_with("investigator"))
    return say("it is an Investigator rule", "c’est une règle Investigator");
  return say("it is a rule table, or a name that Vivarium does not know",
             "c’est une table de règles, ou un nom que Vivarium ne connaît pas");
}

Rule parseBase(const Spelling& spelling, std::string_view base) {
  if (base.empty()) return {};
  if (const auto named = ruleNamed(base)) return parseRule(*named);
  if (base.ends_with("investigator")) spelling.refuse(base, describeFamily(base));
  if (base.starts_with("map")) return parseMap(spelling, base.substr(3));

  std::string_view counts = base;
  const auto neighbourhood = peel(counts, {"3d"})                 ? Neighbourhood::Cube
                             : peel(counts, {"hexagonal", "hex"}) ? Neighbourhood::Hexagonal
                                                                  : Neighbourhood::Moore;
  if (!looksLikeCounts(counts)) spelling.refuse(base, describeFamily(base));
  return parseCounts(spelling, counts, neighbourhood);
}

std::optional<Edges> parseEdges(const Spelling& spelling, std::string_view part) {
  const auto refuse = [&](std::string_view english, std::string_view french) {
    const Message only = say(", and only planes (:P) and tori (:T) are available",
                             ", et seuls les plans (:P) et les tores (:T) sont disponibles");
    spelling.refuse(part, {"its grid is " + std::string(english) + only.english,
                           "sa grille est " + std::string(french) + only.french});
  };
  Scanner scanner(part);
  if (scanner.skip("k")) refuse("a Klein bottle", "une bouteille de Klein");
  if (scanner.skip("c")) refuse("a cross-surface", "un plan projectif");
  if (scanner.skip("s")) refuse("a sphere", "une sphère");
  const bool isTorus = scanner.skip("t");
  if (!isTorus && !scanner.skip("p")) {
    spelling.reject(part,
                    say("edges are written :P30,20 or :T30,20", "les bords s’écrivent :P30,20 ou :T30,20"));
  }
  const auto readSide = [&] {
    const std::string_view rest = scanner.rest();
    if (rest.empty() || !isDigit(rest[0])) spelling.rejectCharacter(rest);
    const int64_t side = valueOf(scanner.integer(), Edges::kMaxSide + 1);
    if (side > Edges::kMaxSide) {
      spelling.reject(rest, say("a side is at most {0} cells", "un côté fait au plus {0} cellules",
                                {std::to_string(Edges::kMaxSide)}));
    }
    if (isTorus && !scanner.integer().empty()) refuse("a shifted torus", "un tore décalé");
    return side;
  };
  const int64_t width = readSide();
  const int64_t height = scanner.skip(",") ? readSide() : width;
  if (!scanner.atEnd()) spelling.rejectCharacter(scanner.rest());
  if (width == 0 && height == 0) return std::nullopt;
  return Edges{isTorus ? Edges::Kind::Torus : Edges::Kind::Plane, width, height};
}

void checkCombination(const Spelling& spelling, const Rule& rule) {
  std::vector<std::string_view> families;
  if (rule.zombies || rule.colours) families.emplace_back(rule.zombies ? "Zombies" : "Colours");
  if (rule.history) families.emplace_back("History");
  if (rule.generations > 0) families.emplace_back("Generations");
  const auto refuse = [&](std::string_view one, std::string_view other) {
    spelling.refuse(spelling.text(),
                    say("{0} cannot be combined with {1}", "{0} ne se combine pas avec {1}", {one, other}));
  };
  if (families.size() > 1) refuse(families[0], families[1]);
  if (rule.isBornFromNothing() && !families.empty()) refuse("B0", families[0]);
  if (rule.dimensions() == 2) return;
  if (rule.isBornFromNothing()) refuse("B0", "3D");
  if (rule.history || rule.generations > 0) refuse(families[0], "3D");
  if (rule.edges)
    spelling.refuse(spelling.text(), say("3D space has no edges", "l’espace 3D n’a pas de bords"));
}

}  // namespace

Rule parseRule(std::string_view text) {
  const Spelling spelling(text);
  const Parts parts = splitParts(spelling.text());
  Rule rule = parseBase(spelling, parts.base);
  if (parts.edges) rule.edges = parseEdges(spelling, *parts.edges);
  rule.zombies = rule.zombies || parts.words.zombies;
  rule.colours = rule.colours || parts.words.colours;
  rule.history = rule.history || parts.words.history || parts.words.super;
  checkCombination(spelling, rule);
  return rule;
}

bool isSuperRule(std::string_view text) { return splitParts(Spelling(text).text()).words.super; }

std::string ruleText(const Rule& rule) {
  const std::optional<std::string> counts = countsText(rule);
  std::string text = counts ? *counts : mapText(rule, rule.table.value_or(RuleTable()));
  // Every version of Golly knows LifeHistory by that name.
  if (rule.history) text = (text == "B3/S23" ? "Life" : text) + "History";
  if (rule.edges) {
    text += rule.edges->kind == Edges::Kind::Torus ? ":T" : ":P";
    text += std::to_string(rule.edges->width) + "," + std::to_string(rule.edges->height);
  }
  if (rule.zombies) text += "+Zombies";
  if (rule.colours) text += "+Colours";
  return text;
}

Rule parseLoneRule(std::string_view text) {
  try {
    return parseRule(text);
  } catch (const Error& error) {
    throw error.unplaced();
  }
}

}  // namespace vivarium
