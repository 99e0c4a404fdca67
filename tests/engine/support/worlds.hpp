// Moving cells between a Board and the reference engine's World.
#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <ostream>
#include <random>

#include "board/board.hpp"
#include "support/messages.hpp"
#include "support/reference.hpp"

namespace vivarium {

inline void PrintTo(const BigInt& number, std::ostream* out) { *out << number.toString(); }

inline constexpr std::array kAlgorithms = {Algorithm::Tiles, Algorithm::HashLife, Algorithm::Auto};
constexpr uint64_t kMebibyte = 1 << 20;
constexpr const char* kGlider = "bo$2bo$3o!";
constexpr const char* kRPentomino = "b2o$2o$bo!";
// Bill Gosper, 1970.
constexpr const char* kGosperGun =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

inline std::unique_ptr<Board> boardOf(std::string_view text, std::string_view rule = "",
                                      Algorithm algorithm = Algorithm::Auto,
                                      uint64_t limit = Board::kDefaultMemoryLimit) {
  auto board = std::make_unique<Board>(algorithm, limit);
  board->load(text, rule);
  return board;
}

inline std::string rle3(const std::string& body, const std::string& rule = "3D4/4") {
  return "3D version=1 pos=0,0,0\nx=0 y=0 z=0 rule=" + rule + "\n" + body;
}

inline BigInt powerOfTen(int exponent) { return BigInt::parse("1" + std::string(exponent, '0')).value_or(0); }

inline reference::World worldOf(Board& board, const Point& origin = {}) {
  reference::World world;
  const Board::SnapshotId snapshot = board.snapshot();
  for (auto list = board.cellsAfter(snapshot, {}); list; list = board.cellsAfter(snapshot, list->origin)) {
    const Offset corner = toOffset(list->origin - origin);
    for (const auto& [x, y, z, state] : list->cells)
      world[{corner[0] + x, corner[1] + y, corner[2] + z}] = state;
  }
  board.release(snapshot);
  return world;
}

inline void put(Board& board, const reference::World& world, const Point& origin = {}) {
  CellList list{origin};
  for (const auto& [cell, state] : world) {
    list.cells.push_back(
        {static_cast<int32_t>(cell[0]), static_cast<int32_t>(cell[1]), static_cast<int32_t>(cell[2]), state});
  }
  board.setCells(list);
}

// A patch of any of the rule's states, mostly the first, somewhere across the axes.
inline reference::World randomWorld(const reference::Rule& rule, std::mt19937& random, int side,
                                    int percentFull) {
  const reference::Life life(rule);
  const bool is3d = rule.dimensions() == 3;
  const auto start = [&] { return -static_cast<int64_t>(random() % side); };
  const reference::Cell corner = {start(), start(), is3d ? start() : 0};
  reference::World world;
  for (int i = 0; i < side * side * (is3d ? side : 1); ++i) {
    const reference::Cell cell = {corner[0] + i % side, corner[1] + i / side % side,
                                  corner[2] + i / side / side};
    if (static_cast<int>(random() % 100) >= percentFull || !life.isOnGrid(cell)) continue;
    const int states = random() % 4 == 0 ? life.stateCount() - 1 : rule.colours ? 3 : 1;
    world[cell] = 1 + static_cast<int>(random() % states);
  }
  return world;
}

template <class Move>
reference::World mapped(const reference::World& world, const Move& move) {
  reference::World result;
  for (const auto& [cell, state] : world) result[move(cell[0], cell[1], cell[2])] = state;
  return result;
}

inline std::unique_ptr<Board> boardWith(const reference::World& world, const std::string& rule) {
  auto board = boardOf("", rule);
  put(*board, world);
  return board;
}

}  // namespace vivarium
