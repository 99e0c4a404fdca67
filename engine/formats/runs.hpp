// Reads the body of RLE, RLE3 and MCell, which is counts and symbols, such as `bo$2bo$3o!`.
#pragma once

#include <optional>
#include <string_view>

#include "formats/cell_collector.hpp"

namespace vivarium {

// States from 25 on are a prefix and a capital; each prefix stands for another 24.
constexpr int kCapitalStates = 24;

class RunReader {
 public:
  enum class Dialect : uint8_t { Rle, Rle3, MCell };

  RunReader(Reading& reading, Dialect dialect) : reading_(reading), collector_(reading), dialect_(dialect) {}

  // Reads a line, which may end within an item. Returns what follows the final `!`, if the line has it.
  std::optional<std::string_view> readLine(std::string_view line);
  // Where the next cell would go.
  const Offset& cursor() const { return cursor_; }
  // The cells, counted from (0, 0, 0).
  Pattern finish();

 private:
  const char* readTwoStateItems(const char* next, const char* end);
  void readSymbol(std::string_view at);
  void addCells(int state, std::string_view at);
  void advance(int axis, std::string_view at);
  int64_t takeCount();
  void dropPrefix();

  Reading& reading_;
  CellCollector collector_;
  Dialect dialect_;
  Offset cursor_{};
  bool hasMovedOrigin_ = false;
  std::string digits_;  // The digits of the count that is being read.
  std::string_view countAt_;
  std::string_view prefix_;
};

}  // namespace vivarium
