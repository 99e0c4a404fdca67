#include "refusals.hpp"

#include "rules/notation.hpp"
#include "rules/states.hpp"

namespace vivarium::refusals {
namespace {

using Code = Error::Code;

// In MiB, to one decimal place where that matters.
std::string mebibytes(uint64_t bytes) {
  const uint64_t tenths = (bytes * 10 + (1 << 19)) >> 20;
  return std::to_string(tenths / 10) +
         (tenths % 10 == 0 || tenths > 100 ? "" : "." + std::to_string(tenths % 10));
}

}  // namespace

Error memoryLimit(uint64_t limit) {
  return {Code::MemoryLimit,
          say("This needs more than the memory limit of {0} MiB. Nothing was changed.",
              "Cela dépasse la limite de mémoire de {0} Mio. Rien n’a été modifié.", {mebibytes(limit)})};
}

Error stoppedAtMemoryLimit(uint64_t limit, const BigInt& generation) {
  return {
      Code::MemoryLimit,
      say("The pattern has outgrown the memory limit of {0} MiB. It stopped, whole, at generation {1}.",
          "Le motif a atteint la limite de mémoire de {0} Mio. Il s’est arrêté, intact, à la génération {1}.",
          {mebibytes(limit), generation.toString()})};
}

Error beyondLastGeneration() {
  return {Code::TooLarge, say("The generation must stay below the limit of 2^{0}, about 10^301.",
                              "La génération doit rester sous la limite de 2^{0}, soit environ 10^301.",
                              {std::to_string(kLimitBits)})};
}

Error beyondSpace() {
  return {Code::TooLarge,
          say("That could take cells beyond the limit on coordinates, which is 2^{0}, about 10^301.",
              "Des cellules pourraient dépasser la limite des coordonnées, qui est de 2^{0}, soit environ "
              "10^301.",
              {std::to_string(kLimitBits)})};
}

Error noSuchState(const Rule& rule, int state) {
  return {Code::BadArgument,
          say("The rule {0} has no state {1}: its states are 0 to {2}.",
              "La règle {0} n’a pas d’état {1} : ses états vont de 0 à {2}.",
              {ruleText(rule), std::to_string(state), std::to_string(States(rule).count() - 1)})};
}

Error outsideGrid(const Rule& rule) {
  if (rule.edges) {
    return {Code::BadArgument, say("The cell is outside the bounded grid of {0}.",
                                   "La cellule est hors de la grille bornée de {0}.", {ruleText(rule)})};
  }
  return {Code::BadArgument, say("The rule {0} is two-dimensional, so z must be 0.",
                                 "La règle {0} est en deux dimensions : z doit valoir 0.", {ruleText(rule)})};
}

Error ruleDropsCells(const Rule& rule) {
  return {Code::BadRule,
          say("The rule {0} would lose cells: some are off the plane z = 0 or outside its grid. Erase them "
              "first.",
              "La règle {0} perdrait des cellules : certaines sont hors du plan z = 0 ou de sa grille. "
              "Effacez-les d’abord.",
              {ruleText(rule)})};
}

Error outOfRange(std::string_view argument) {
  return {Code::BadArgument,
          say("The {0} is out of range.", "La valeur « {0} » est hors limites.", {argument})};
}

Error soupTooLarge(int64_t most) {
  return {Code::TooLarge,
          say("A random fill can cover at most {0} cells.",
              "Un remplissage aléatoire couvre au plus {0} cellules.", {std::to_string(most)})};
}

}  // namespace vivarium::refusals
