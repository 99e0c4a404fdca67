#include "formats/reading.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "rules/notation.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

constexpr int kSuperStates = 26;
constexpr int kMostStates = 256;

// Super's extra states, as the History states that live and die the same way.
int reducedFromSuper(int64_t state) {
  if (state <= 8) return state == 7 ? 3 : 4;
  if (state % 2 == 1) return 1;
  return state <= 12 ? 2 : 4;
}

Message beyondTheLimit() {
  return say("Coordinates and generations must stay below 2^{0}.",
             "Les coordonnées et les générations doivent rester sous 2^{0}.", {std::to_string(kLimitBits)});
}

}  // namespace

Reading::Reading(std::string_view text, const std::optional<Rule>& chosenRule, std::shared_ptr<Budget> budget)
    : text_(text),
      budget_(std::move(budget)),
      rule_(chosenRule.value_or(Rule())),
      isRuleChosen_(chosenRule) {}

void Reading::fail(std::string_view at, const Message& cause, Error::Code code) const {
  throw Error(code, cause, positionIn(text_, at.data()));
}

void Reading::failOnCharacter(std::string_view at) const {
  if (at.empty()) fail(at, say("The line ends too soon.", "La ligne s’arrête trop tôt."));
  fail(at, say("The character “{0}” does not belong here.", "Le caractère « {0} » n’a pas sa place ici.",
               {excerpt(firstCharacter(at))}));
}

void Reading::notice(const Message& message) {
  const auto isSame = [&](const Message& other) { return other.english == message.english; };
  if (std::none_of(notices_.begin(), notices_.end(), isSame)) notices_.push_back(message);
}

void Reading::leaveOut(std::string_view line) {
  if (std::exchange(hasLeftOut_, true)) return;
  notice(say("Text that is not part of the pattern was left out, starting at line {0}: “{1}”.",
             "Du texte étranger au motif a été ignoré, à partir de la ligne {0} : « {1} ».",
             {std::to_string(positionIn(text_, line.data()).line), excerpt(line)}));
}

void Reading::noticeOtherPatterns() {
  notice(say("The text holds several patterns or generations; the first was opened.",
             "Le texte contient plusieurs motifs ou générations ; le premier a été ouvert."));
}

void Reading::addComment(std::string_view comment) {
  if (about.comments.size() == kMaxComments) {
    if (!hasLeftOut_) leaveOut(comment);
    return;
  }
  about.comments.emplace_back(comment);
  if (contains(comment, " PASTE ")) {
    notice(say("The cells that the LifeViewer script adds with PASTE were left out.",
               "Les cellules que le script LifeViewer ajoute avec PASTE ont été ignorées."));
  }
}

BigInt Reading::readInteger(std::string_view at) const {
  constexpr size_t kMostDigits = 400;
  if (at.size() > kMostDigits) fail(at, beyondTheLimit(), Error::Code::TooLarge);
  const std::optional<BigInt> value = BigInt::parse(at);
  if (!value) fail(at, say("A whole number is expected here.", "Un nombre entier est attendu ici."));
  if ((value->isNegative() ? -*value : *value).bitLength() > kLimitBits) {
    fail(at, beyondTheLimit(), Error::Code::TooLarge);
  }
  return *value;
}

void Reading::readGeneration(std::string_view at) {
  Scanner scanner(at);
  generation = readInteger(scanner.integer());
  if (at.starts_with('-'))
    fail(at, say("A generation cannot be negative.", "Une génération ne peut pas être négative."));
  for (scanner.skip(","); !scanner.atEnd(); scanner.skip(",")) {
    const std::string_view group = scanner.integer();
    if (group.size() != 3 || !isDigit(group[0])) failOnCharacter(group.empty() ? scanner.rest() : group);
    generation = (generation << 10) - (generation << 4) - (generation << 3) + readInteger(group);  // × 1000
    if (generation.bitLength() > kLimitBits) fail(at, beyondTheLimit(), Error::Code::TooLarge);
  }
}

void Reading::declareRule(std::string_view at) {
  Rule declared;
  try {
    declared = parseRule(at);
  } catch (const Error& error) {
    if (isRuleChosen_ || error.code() == Error::Code::UnsupportedRule) {
      return declareUnsupportedRule(at, error.cause());
    }
    TextPosition position = positionIn(text_, at.data());
    position.column += error.position().column - 1;
    throw Error(error.code(), error.cause(), position);
  }
  isSuper_ = isSuperRule(at);
  if (isRuleChosen_) return;
  if (store_ && declared != rule_) {
    fail(at, say("The rule changes after the first cells.", "La règle change après les premières cellules."));
  }
  rule_ = declared;
  isRuleDeclared_ = true;
  if (isSuper_) {
    notice(say("The Super rule was reduced to History: the same cells live, with fewer markings.",
               "La règle Super a été ramenée à History : les mêmes cellules vivent, avec moins de marques."));
  }
}

void Reading::declareUnsupportedRule(std::string_view at, const Message& cause) {
  hasForeignStates_ = true;
  if (isRuleChosen_) return;
  fail(at,
       {cause.english + " Its cells can be opened under another rule.",
        cause.french + " Ses cellules peuvent être ouvertes sous une autre règle."},
       Error::Code::UnsupportedRule);
}

void Reading::declareEdges(const Edges& edges) {
  if (!isRuleChosen_ && rule_.dimensions() == 2) rule_.edges = edges;
}

void Reading::assumeSpace() {
  if (!isRuleChosen_ && !isRuleDeclared_ && !store_) rule_ = parseRule("3D");
}

const std::shared_ptr<Store>& Reading::store() {
  if (!store_) {
    store_ = std::make_shared<Store>(shapeOf(rule_), budget_);
    const States states(rule_);
    for (int number = 0; number < states.count(); ++number) codes_.push_back(states.codeOf(number));
  }
  return store_;
}

Code Reading::codeOf(int64_t state, std::string_view at) {
  store();
  return state < std::ssize(codes_) ? codes_[state] : codeOfExtraState(state, at);
}

Code Reading::codeOfExtraState(int64_t state, std::string_view at) {
  if (isSuper_ && rule_.history && state < kSuperStates) return codes_[reducedFromSuper(state)];
  if (hasForeignStates_ && state < kMostStates) {
    notice(say("States that this rule lacks were opened as live cells.",
               "Les états absents de cette règle ont été ouverts comme des cellules vivantes."));
    codes_.resize(kMostStates, codes_[1]);
    return codes_[state];
  }
  fail(at, say("There is no state {0} in the rule {1}, whose states are 0 to {2}.",
               "Il n’y a pas d’état {0} dans la règle {1}, dont les états vont de 0 à {2}.",
               {std::to_string(state), ruleText(rule_), std::to_string(States(rule_).count() - 1)}));
}

Point Reading::corner() const {
  if (position || !rule_.edges) return position.value_or(Point());
  const auto fits = [&](int axis) {
    const int64_t side = rule_.edges->side(axis);
    return size && (*size)[axis] > 0 && (side == 0 || (*size)[axis] <= side);
  };
  const Offset centred = size && fits(0) && fits(1) ? *size : Offset{rule_.edges->width, rule_.edges->height};
  return toPoint({-(centred[0] / 2), -(centred[1] / 2), 0});
}

Document Reading::finish(const Pattern& pattern) {
  const std::optional<Box> bounds = boundsOf(pattern);
  if (bounds && !rule_.space().contains(*bounds)) {
    if (!rule_.edges) throw Error(Error::Code::TooLarge, beyondTheLimit());
    throw Error(Error::Code::BadPattern,
                say("Some cells lie outside the bounded grid of the rule {0}.",
                    "Des cellules sont hors de la grille bornée de la règle {0}.", {ruleText(rule_)}));
  }
  return {rule_, bounds ? pattern : Pattern(store()), generation, std::move(about), {}, std::move(notices_)};
}

}  // namespace vivarium
