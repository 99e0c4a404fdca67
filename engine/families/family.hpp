// What a rule family gives the rest of the engine. Each has a folder, and a line in families.inc.
#pragma once

#include <optional>
#include <string_view>

#include "automaton/automaton.hpp"
#include "families/spelling.hpp"

namespace vivarium {

// The part of a rule string that is left without its variants and edges.
struct RuleText {
  const Spelling& spelling;
  // A view of the spelling.
  std::string_view base;
  // Whether it is followed by a variant that Golly runs, such as History.
  bool hasManyStates = false;
  // Whether bare counts were typed by somebody who is looking at a 3D pattern.
  bool prefersSpace = false;
};

// A family is either a base, which has `read`, or a variant, which has the rest.
struct Family {
  // Nothing if the text is not of this family. Throws if it is, but is wrong.
  std::optional<Definition> (*read)(const RuleText& text) = nullptr;

  // Adds the variant's states and transition to a two-state rule.
  void (*extend)(Definition& definition) = nullptr;
  std::string_view name;
  // What may be typed for it, in lower case and between spaces.
  std::string_view words;
  // Only a switch has this keyword, which may be typed too. A switch is written after the edges, as
  // +Zombies, and goes with other switches and with 3D. Any other variant is written straight after the
  // base, and goes with nothing.
  MessageId switchLabel = nullptr;

  bool isSwitch() const { return switchLabel != nullptr; }
};

}  // namespace vivarium
