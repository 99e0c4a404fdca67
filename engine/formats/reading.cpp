#include "formats/reading.hpp"

#include <algorithm>
#include <utility>

#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/limits.hpp"
#include "rules/compile.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

constexpr int kMostStates = 256;

Message beyondTheLimit() { return Message("pattern.beyondLimit", kLimitBits); }

}  // namespace

Reading::Reading(std::string_view text, ReadOptions options, std::shared_ptr<Budget> budget)
    : text_(text),
      budget_(std::move(budget)),
      options_(std::move(options)),
      ruleFile_(embeddedRuleIn(text)),
      rule_(options_.rule.value_or(life())),
      isRuleChosen_(options_.rule) {
  if (!options_.ruleFile.empty()) ruleFile_ = {std::string(options_.ruleFile), 1, ruleFile_.mark};
  restored_ = restoreLists(text);
  if (!restored_) restored_ = restoreLineBreaks(text);
  if (restored_ && restored_->notice) notice(*restored_->notice);
}

TextPosition Reading::positionOf(std::string_view at) const {
  return positionIn(text_, text_.data() + (at.data() - text().data()));
}

void Reading::fail(std::string_view at, const Message& cause, Error::Code code) const {
  throw Error(code, cause, positionOf(at));
}

void Reading::failOnCharacter(std::string_view at) const {
  if (at.empty()) fail(at, Message("pattern.lineEndsEarly"));
  fail(at, Message("pattern.strayCharacter", excerpt(firstCharacter(at))));
}

void Reading::notice(const Message& message) {
  const auto isSame = [&](const Message& other) { return std::string_view(other.id()) == message.id(); };
  if (std::none_of(notices_.begin(), notices_.end(), isSame)) notices_.push_back(message);
}

void Reading::leaveOut(std::string_view line) {
  if (std::exchange(hasLeftOut_, true)) return;
  notice(Message("notice.textLeftOut", positionOf(line).line, excerpt(line)));
}

void Reading::noticeOtherPatterns() { notice(Message("notice.severalPatterns")); }

void Reading::addComment(std::string_view comment) {
  if (about.comments.size() == kMaxComments) {
    if (!hasLeftOut_) leaveOut(comment);
    return;
  }
  about.comments.emplace_back(comment);
}

BigInt Reading::readInteger(std::string_view at) const {
  constexpr size_t kMostDigits = 400;
  if (at.size() > kMostDigits) fail(at, beyondTheLimit(), Error::Code::TooLarge);
  const std::optional<BigInt> value = BigInt::parse(at);
  if (!value) fail(at, Message("pattern.notInteger"));
  if ((value->isNegative() ? -*value : *value).bitLength() > kLimitBits)
    fail(at, beyondTheLimit(), Error::Code::TooLarge);
  return *value;
}

void Reading::readGeneration(std::string_view at) {
  Scanner scanner(at);
  generation = readInteger(scanner.integer());
  if (at.starts_with('-')) fail(at, Message("pattern.negativeGeneration"));
  for (scanner.skip(","); !scanner.atEnd(); scanner.skip(",")) {
    const std::string_view group = scanner.integer();
    if (group.size() != 3 || !isDigit(group[0])) failOnCharacter(group.empty() ? scanner.rest() : group);
    generation = generation * 1000 + readInteger(group);
    if (generation.bitLength() > kLimitBits) fail(at, beyondTheLimit(), Error::Code::TooLarge);
  }
}

void Reading::declareRule(std::string_view at) {
  Automaton declared = life();
  try {
    declared = compileRule(at, {.file = isRuleChosen_ ? std::string_view() : ruleFile_.file,
                                .firstLineOfFile = ruleFile_.firstLine,
                                .asksForFile = options_.asksForFile && !isRuleChosen_});
  } catch (const Error& error) {
    if (error.isInRuleFile()) throw;
    if (isRuleChosen_ || error.code() == Error::Code::UnsupportedRule)
      return declareUnsupportedRule(at, error.cause(), error.missingRule());
    TextPosition position = positionOf(at);
    position.column += error.position().column - 1;
    throw Error(error.code(), error.cause(), position).withMissingRule(error.missingRule());
  }
  if (isRuleChosen_) {
    overriddenRule_ = declared;
    return;
  }
  if (store_ && declared != rule_) fail(at, Message("pattern.lateRule"));
  rule_ = declared;
  isRuleDeclared_ = true;
  isRuleDefault_ = false;
}

void Reading::declareUnsupportedRule(std::string_view at, const Message& cause,
                                     std::string_view missingRule) {
  hasForeignStates_ = true;
  if (isRuleChosen_) return;

  throw Error(Error::Code::UnsupportedRule, Message("pattern.tryAnotherRule", cause), positionOf(at))
      .withMissingRule(missingRule);
}

void Reading::declareEdges(const Topology& edges) {
  if (!isRuleChosen_ && rule_.dimensions() == 2) rule_ = rule_.withTopology(edges);
}

void Reading::assume3d() {
  if (isRuleDefault_ && rule_.dimensions() == 2)
    throw NeedsRule{compileRule(changedRule(rule_, {"3D", Topology()}))};
  if (!isRuleChosen_ && !isRuleDeclared_ && !isRuleDefault_ && !store_) rule_ = compileRule("3D");
}

void Reading::useDefaultRule() {
  if (!options_.defaultRule || isRuleChosen_ || isRuleDeclared_) return;
  rule_ = *options_.defaultRule;
  isRuleDefault_ = true;
}

void Reading::needSwitch(std::string_view name) const {
  if (!isRuleDefault_ || rule_.hasSwitch(name)) return;
  const bool isHexagonal = rule_.grid().layout() == Grid::Layout::Hexagonal;
  const Automaton plain = rule_.takesSwitches() ? rule_ : compileRule(isHexagonal ? "hex" : "life");
  throw NeedsRule{compileRule(plain.text() + "+" + std::string(name))};
}

const std::shared_ptr<Store>& Reading::store() {
  if (!store_) {
    store_ = std::make_shared<Store>(rule_.shape(), budget_);
    codes_ = rule_.states().codes();
  }
  return store_;
}

Code Reading::codeOf(int64_t state, std::string_view at) {
  store();
  return state < std::ssize(codes_) ? codes_[state] : codeOfExtraState(state, at);
}

Code Reading::codeOfExtraState(int64_t state, std::string_view at) {
  if (overriddenRule_ && state < overriddenRule_->states().count()) {
    notice(Message("notice.nearestStates"));
    const States& own = overriddenRule_->states();
    const std::vector<Code> nearest = rule_.states().codesFor(own);
    for (int number = static_cast<int>(codes_.size()); number < own.count(); ++number)
      codes_.push_back(nearest[own.codeOf(number)]);
    return codes_[state];
  }
  if (hasForeignStates_ && state < kMostStates) {
    notice(Message("notice.statesAsAlive"));
    codes_.resize(kMostStates, codes_[1]);
    return codes_[state];
  }
  fail(at, Message("pattern.noSuchState", state, rule_.label(), rule_.states().count() - 1));
}

Point Reading::cornerFor(const Pattern& cells) const {
  if (position || !rule_.topology().isBounded()) return position.value_or(Point());
  const Point last = boundsOf(cells).value_or(Box()).max;
  const auto reach = [&](int axis) { return last[axis].clamped(0, int64_t{1} << kNearBits) + 1; };
  const Offset sides = size.value_or(Offset{reach(0), reach(1)});
  const auto fits = [&](int axis) {
    const int64_t side = rule_.topology().side(axis);
    return sides[axis] > 0 && (side == 0 || sides[axis] <= side);
  };
  const Offset centred =
      fits(0) && fits(1) ? sides : Offset{rule_.topology().side(0), rule_.topology().side(1)};
  return toPoint({-(centred[0] / 2), -(centred[1] / 2), 0});
}

Document Reading::finish(const Pattern& pattern) {
  const std::optional<Box> bounds = boundsOf(pattern);
  if (bounds && !rule_.space().contains(*bounds)) {
    if (!rule_.topology().isBounded()) throw Error(Error::Code::TooLarge, beyondTheLimit());
    if (isRuleDefault_) throw NeedsRule{rule_.transition().objectionTo({}) ? life() : rule_.withTopology({})};
    const Pattern kept = inside(pattern, rule_.space()).shrunk();
    notice(Message("notice.cellsOutsideGrid", rule_.label(), countCells(pattern) - countCells(kept),
                   countCells(pattern)));
    return finish(kept);
  }
  return {rule_, bounds ? pattern : Pattern(store()), generation, std::move(about), {}, std::move(notices_)};
}

}  // namespace vivarium
