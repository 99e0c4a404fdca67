#include "automaton/states.hpp"

#include <algorithm>
#include <bit>

namespace vivarium {

int StateList::planes() const {
  unsigned usedBits = 0;
  for (const State& state : all) usedBits |= state.code;
  return static_cast<int>(std::bit_width(usedBits));
}

States::States(StateList list, bool hasDeadBorder) : list_(std::move(list)), planes_(list_.planes()) {
  if (hasDeadBorder) deadBorder_ = static_cast<Code>(1U << planes_++);
  numbers_.resize(size_t{1} << planes_);
  for (int number = 0; number < count(); ++number) numbers_[codeOf(number)] = static_cast<uint8_t>(number);
}

std::vector<Code> States::codes() const {
  std::vector<Code> codes(count());
  std::ranges::transform(all(), codes.begin(), &State::code);
  return codes;
}

std::optional<int> States::withSymbol(char symbol) const {
  const auto found = std::ranges::find(all(), symbol, &State::symbol);
  return found == all().end() ? std::nullopt : std::optional<int>(found - all().begin());
}

std::vector<Code> States::codesFor(const States& others) const {
  std::vector<Code> codes(others.numbers_.size());
  for (int number = 1; number < others.count(); ++number)
    codes[others.codeOf(number)] = codeOf(nearestTo(others, number));
  return codes;
}

// The state here that is most like state `number` of another rule, or 0 if none is. States that look alike
// may behave differently, so the same number is preferred whenever it fits.
int States::nearestTo(const States& others, int number) const {
  const State& other = others[number];
  // The same kind counts most, then being plainly alive in place of another live kind, then the colour.
  constexpr int kIdentical = 5;
  const auto likeness = [&](const State& state) {
    const int sameColour = state.colour == other.colour ? 1 : 0;
    if (state.kind == other.kind) return kIdentical - 1 + sameColour;
    return state.kind == list_.all[1].kind && others.isAlive(number) ? 2 + sameColour : 0;
  };
  if (number < count() &&
      (likeness((*this)[number]) == kIdentical || (*this)[number].kind == State::kNumbered))
    return number;
  // A dying cell that is older than this rule's last age is empty here, and likewise for any such series.
  const State& last = list_.all.back();
  if (number >= count() && !others.isAlive(number) && other.kind == others[number - 1].kind &&
      other.kind == last.kind)
    return 0;
  int nearest = 0;
  int bestLikeness = 0;
  for (int candidate = 1; candidate < count(); ++candidate) {
    if (likeness((*this)[candidate]) <= bestLikeness) continue;
    bestLikeness = likeness((*this)[candidate]);
    nearest = candidate;
  }
  return nearest;
}

}  // namespace vivarium
