// The interface of a rule family. Each family has a folder here, and a line in families.inc.
#pragma once

#include <optional>
#include <string_view>

#include "automaton/automaton.hpp"
#include "families/spelling.hpp"

namespace vivarium {

// The base of a rule string, which is what remains once its variants and edges are removed.
struct RuleText {
  const Spelling& spelling;
  // This is a view of `spelling.text()`.
  std::string_view base;
  // Whether the rule has a variant that Golly runs with more than two states, such as History.
  bool hasManyStates = false;
  // Whether to read bare counts as a 3D rule, because they were typed over a 3D pattern.
  bool prefers3d = false;
};

// A family is either a base, which sets only `read`, or a variant, which sets the other members.
struct Family {
  // Parses a base. It returns nothing for another family's text, and throws for a faulty one of its own.
  std::optional<Definition> (*read)(const RuleText& text) = nullptr;

  // Adds the variant's states and transition to a two-state rule.
  void (*extend)(Definition& definition) = nullptr;
  std::string_view name;
  // The words that may be typed for the variant, in lower case and separated by spaces.
  std::string_view words;
  // The translated name of a switch, which may be typed too, or null for any other variant. A switch is
  // written after the edges, as in +Zombies, and combines with other switches and with 3D. Any other variant
  // is written straight after the base, and combines with neither, nor with another variant.
  MessageId switchLabel = nullptr;

  bool isSwitch() const { return switchLabel != nullptr; }
};

}  // namespace vivarium
