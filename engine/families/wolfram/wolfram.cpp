// Wolfram's one-dimensional rules, W0 to W254. Each row is the generation after the row above it.
#include "base/text.hpp"
#include "families/family.hpp"
#include "families/kernel_transition.hpp"
#include "families/life_like/rule.hpp"

namespace vivarium {
namespace {

constexpr int kRules = 256;
// The three cells above are the top bits of an arrangement.
constexpr int kRowAboveShift = 6;

LifeLike lifeLikeOf(int number) {
  RuleTable table;
  for (size_t cells = 0; cells < table.size(); ++cells)
    table[cells] = (cells & kCentreWeight) != 0 || (number >> (cells >> kRowAboveShift) & 1) != 0;
  return {.birth = 0, .survival = 0, .table = table};
}

// The three cells above as digits, such as 101, where 1 is alive.
std::string digitsOf(int above) { return std::bitset<3>(above).to_string(); }

class Wolfram final : public KernelTransition {
 public:
  Wolfram(int number, const Definition& table)
      : number_(number), table_(std::static_pointer_cast<const KernelTransition>(table.transition)) {}

  bool isSymmetric() const override { return false; }
  std::unique_ptr<AnyKernel> makeKernel() const override { return table_->makeKernel(); }

  void giveReason(const States& states, bool oddGeneration, Explanation& cell) const override {
    table_->giveReason(states, oddGeneration, cell);
    if (states.isAlive(cell.state)) {
      cell.detail = {Message("why.staysAlive")};
      return;
    }
    int above = 0;
    for (const auto& [offset, state] : cell.neighbours)
      above |= states.isAlive(state) ? tableWeight(offset) >> kRowAboveShift : 0;
    cell.detail = {Message("why.wolframBit", digitsOf(above), above, number_, number_ >> above & 1)};
  }

  std::vector<Message> description() const override {
    std::vector<Message> births;
    for (int above = 7; above > 0; --above) {
      if ((number_ >> above & 1) != 0) births.push_back(verbatim(digitsOf(above)));
    }
    return {Message("description.wolfram", number_),
            births.empty() ? Message("description.noBirth") : Message("description.wolframBirths", births)};
  }

 private:
  int number_;
  std::shared_ptr<const KernelTransition> table_;
};

std::optional<Definition> define(const RuleText& text) {
  if (text.base.size() < 2 || text.base[0] != 'w') return std::nullopt;
  const std::string_view digits = text.base.substr(1);
  if (!isMadeOf(digits, kDigits)) return std::nullopt;
  const auto number = static_cast<int>(valueOf(digits, kRules));
  if (number == kRules) text.spelling.reject(digits, Message("reason.wolframTooHigh"));
  if (number % 2 == 1) text.spelling.refuse(digits, Message("reason.wolframOdd"));
  Definition definition = definitionOf(lifeLikeOf(number));
  definition.base = "W" + std::to_string(number);
  definition.transition = std::make_shared<Wolfram>(number, definition);
  return definition;
}

}  // namespace

extern const Family kWolfram = {.read = define};

}  // namespace vivarium
