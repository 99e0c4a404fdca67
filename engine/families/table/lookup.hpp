// The interface shared by rule tables and rule trees, which gives the next state for any neighbourhood.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>

#include "automaton/grid.hpp"
#include "families/rule_file.hpp"

namespace vivarium {

// The states of a cell and then its neighbours, in the order of `Lookup::neighbours`.
using Cells = std::array<uint8_t, 9>;

class Lookup {
 public:
  struct Outcome {
    uint8_t next = 0;
    // The line of the table that matched, as a view of the file. It is empty if none did, and for a tree.
    std::string_view line;
  };

  virtual ~Lookup() = default;
  // This may be slow, because the kernel caches the answers.
  virtual Outcome find(const Cells& cells) const = 0;
  // Bytes that sum up how the rule treats `state` at one neighbour. Two states with equal bytes are
  // interchangeable there.
  virtual std::string signatureOf(size_t neighbour, uint8_t state) const = 0;
  // The memory that the lookup uses.
  virtual size_t bytes() const = 0;

  int states = 0;
  std::span<const Offset> neighbours;
  Grid::Layout layout = Grid::Layout::Square;
};

// These parse `file.transition()`. The result may keep views of the file's text.
std::unique_ptr<Lookup> readTable(const RuleFile& file);
std::unique_ptr<Lookup> readTree(const RuleFile& file);

// Reads the number of states, which is 2 to 256.
int readStateCount(const RuleFile& file, std::string_view word);
uint8_t readState(const RuleFile& file, std::string_view word, int states);

}  // namespace vivarium
