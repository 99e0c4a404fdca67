// A rule's cell states: the numbers that files and programs see, and the codes that trees store.
//
// Bit p of a code lies in bit plane p. Plane 0 is always "alive", and code 0 is always empty.
//   Zombies      one plane, "has died": alone it is a corpse, with "alive" a zombie
//   Colours      three planes, the colour of a live cell
//   History      two planes, so that the code is the state number
//   Generations  the age of a dying cell, from 1, in binary
//   a bounded plane   one last plane, the fence, which holds cells only while stepping
#pragma once

#include <cstdint>
#include <vector>

#include "base/cell_code.hpp"
#include "rules/rule.hpp"

namespace vivarium {

constexpr int kColourCount = 8;
constexpr int kColourPlanes = 3;

struct State {
  enum class Kind : uint8_t {
    Empty,
    Alive,
    Corpse,
    Zombie,
    Dying,
    Trail,
    MarkedAlive,
    MarkedDead,
    Original,
    Wall,
  };
  Kind kind = Kind::Empty;
  int colour = 0;
  Code code = 0;

  bool isAlive() const { return (code & 1) != 0; }
};

class States {
 public:
  explicit States(const Rule& rule);

  int count() const { return static_cast<int>(states_.size()); }
  std::span<const State> all() const { return states_; }
  const State& operator[](int number) const { return states_[number]; }
  Code codeOf(int number) const { return states_[number].code; }
  int numberOf(Code code) const { return numbers_[code]; }
  std::span<const uint8_t> numbers() const { return numbers_; }
  // For each code of another rule, the code here of the state most like it.
  std::vector<Code> codesFor(const States& others) const;

  int planes() const { return planes_; }
  // A cell counts in the population when its code shares a bit with this.
  Code populationMask() const { return populationMask_; }

  static constexpr int kDiedPlane = 1;
  static int firstColourPlane(const Rule& rule) { return rule.zombies ? 2 : 1; }
  // 0 unless the grid is a bounded plane.
  Code fence() const { return fence_; }

 private:
  int nearestTo(const States& others, int number) const;

  std::vector<State> states_;
  std::vector<uint8_t> numbers_;
  int planes_ = 1;
  Code populationMask_ = 1;
  Code fence_ = 0;
};

}  // namespace vivarium
