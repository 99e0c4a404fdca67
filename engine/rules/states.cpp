#include "rules/states.hpp"

#include <bit>

namespace vivarium {
namespace {

using Kind = State::Kind;

std::vector<State> listStates(const Rule& rule) {
  std::vector<State> states(1);
  const auto add = [&](Kind kind, int code, int colour = 0) {
    states.push_back({kind, colour, static_cast<Code>(code)});
  };
  const auto addInEachColour = [&](Kind kind, int code) {
    for (int colour = 0; colour < (rule.colours ? kColourCount : 1); ++colour) {
      add(kind, code | colour << States::firstColourPlane(rule), colour);
    }
  };

  addInEachColour(Kind::Alive, 1);
  if (rule.zombies) {
    add(Kind::Corpse, 1 << States::kDiedPlane);
    addInEachColour(Kind::Zombie, 1 | 1 << States::kDiedPlane);
  }
  if (rule.history) {
    for (const Kind kind : {Kind::Trail, Kind::MarkedAlive, Kind::MarkedDead, Kind::Original, Kind::Wall}) {
      add(kind, static_cast<int>(states.size()));
    }
  }
  for (int age = 1; age <= rule.generations - 2; ++age) add(Kind::Dying, age << 1);
  return states;
}

}  // namespace

States::States(const Rule& rule) : states_(listStates(rule)) {
  unsigned usedBits = 0;
  for (const State& state : states_) usedBits |= state.code;
  if (rule.generations > 0) populationMask_ = static_cast<Code>(usedBits);
  planes_ = static_cast<int>(std::bit_width(usedBits));
  if (rule.edges && rule.edges->kind == Edges::Kind::Plane) fence_ = static_cast<Code>(1U << planes_++);

  numbers_.resize(size_t{1} << planes_);
  for (int number = 0; number < count(); ++number) numbers_[codeOf(number)] = static_cast<uint8_t>(number);
}

std::vector<Code> States::codesFor(const States& others) const {
  std::vector<Code> codes(others.numbers_.size());
  for (int number = 1; number < others.count(); ++number)
    codes[others.codeOf(number)] = codeOf(nearestTo(others, number));
  return codes;
}

int States::nearestTo(const States& others, int number) const {
  const State& other = others[number];
  if (other.kind == Kind::Dying) return number < count() && states_[number].kind == Kind::Dying ? number : 0;
  int nearest = 0;
  int bestLikeness = 0;
  for (int candidate = 1; candidate < count(); ++candidate) {
    const State& state = states_[candidate];
    const int kindLikeness = state.kind == other.kind                       ? 4
                             : state.kind == Kind::Alive && other.isAlive() ? 2
                                                                            : 0;
    const int likeness = kindLikeness == 0 ? 0 : kindLikeness + (state.colour == other.colour ? 1 : 0);
    if (likeness > bestLikeness) {
      bestLikeness = likeness;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace vivarium
