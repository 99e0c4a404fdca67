// A rule's cell states: the numbers that files and programs see, and the codes that trees store.
// Bit p of a code lies in bit plane p, and code 0 is always empty. What the bits mean is the family's affair.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/cell_code.hpp"
#include "base/message.hpp"

namespace vivarium {

struct State {
  // What a state is like, which chooses its look and what it becomes under another rule. Several states
  // may share one. A family may add its own; these are the kinds that the rest of the engine knows.
  static constexpr std::string_view kEmpty = "empty";
  static constexpr std::string_view kAlive = "alive";
  static constexpr std::string_view kWall = "wall";
  // It has no meaning but its number.
  static constexpr std::string_view kNumbered = "numbered";

  std::string_view kind = kEmpty;
  Code code = 0;
  Message name{"state.dead"};
  // Its character in a text grid, for each colour that it could take. Empty if it has none.
  std::string_view symbols;
  // Of the kata's palette, where 0 is neutral.
  int colour = 0;
  // 0xRRGGBB, if the rule has colours of its own.
  std::optional<uint32_t> rgb;
  // A square of RGBA pixels, if the rule has icons.
  std::vector<uint8_t> icon;
  // Whether it is left behind for good. Analysis keeps debris apart from the objects that move over it.
  bool isDebris = false;

  // 0 if it has none.
  char symbol() const { return symbols.empty() ? '\0' : symbols[colour]; }
};

// The states that a family starts from: empty and alive, in one plane.
struct StateList {
  std::vector<State> all = {{State::kEmpty, 0, Message("state.dead"), "."},
                            {State::kAlive, 1, Message("state.alive"), "*1234567"}};
  // A cell is alive when its code shares a bit with this, and likewise counts in the population.
  Code aliveMask = 1;
  Code populationMask = 1;

  int planes() const;
};

class States {
 public:
  // A dead border is one more plane, which holds cells only while a grid with dead edges is being stepped.
  States(StateList list, bool hasDeadBorder);

  int count() const { return static_cast<int>(list_.all.size()); }
  std::span<const State> all() const { return list_.all; }
  const State& operator[](int number) const { return list_.all[number]; }
  Code codeOf(int number) const { return list_.all[number].code; }
  int numberOf(Code code) const { return numbers_[code]; }
  std::span<const uint8_t> numbers() const { return numbers_; }
  // For each code of another rule, the code here of the state most like it.
  std::vector<Code> codesFor(const States& others) const;
  // The number of the state that has this character in a text grid.
  std::optional<int> withSymbol(char symbol) const;
  bool hasDigitSymbols() const { return withSymbol('2').has_value(); }

  bool isAlive(int number) const { return (codeOf(number) & list_.aliveMask) != 0; }
  Code aliveMask() const { return list_.aliveMask; }
  Code populationMask() const { return list_.populationMask; }
  int planes() const { return planes_; }
  // 0 without one.
  Code deadBorder() const { return deadBorder_; }

 private:
  int nearestTo(const States& others, int number) const;

  StateList list_;
  std::vector<uint8_t> numbers_;
  int planes_;
  Code deadBorder_ = 0;
};

}  // namespace vivarium
