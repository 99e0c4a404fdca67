// Index tables for HashLife's recursion, which splits a node into 3×3(×3) overlapping parts of half its side.
#pragma once

#include <array>
#include <cstdint>

namespace vivarium {

// Cubes of nodes are numbered with x changing fastest. This is the index, in a cube `side` wide, of
// the node at `corner` (a child's index) from node `index` of a cube one narrower.
constexpr int cornerOf(int index, int corner, int side) {
  const int narrow = side - 1;
  return index % narrow + corner % 2 +
         side * (index / narrow % narrow + corner / 2 % 2 + side * (index / narrow / narrow + corner / 4));
}

// These are the indexes of the corners of a 2×2×2 cube that starts at index 0 of a cube three wide.
constexpr std::array<uint8_t, 8> kCorners = {0, 1, 3, 4, 9, 10, 12, 13};

// These turn an index in a node's cube of grandchildren into the index of a child, and of that child's child.
constexpr int childHolding(int grandchild) {
  return (grandchild >> 1 & 1) | (grandchild >> 2 & 2) | (grandchild >> 3 & 4);
}
constexpr int placeInChild(int grandchild) {
  return (grandchild & 1) | (grandchild >> 1 & 2) | (grandchild >> 2 & 4);
}

// Lists the parts that are not at a corner. Those at the corners are the node's own children.
template <int kParts, int kChildren>
constexpr auto innerParts() {
  std::array<int, kParts - kChildren> parts{};
  for (int part = 0, count = 0; part < kParts; ++part) {
    if (part % 3 == 1 || part / 3 % 3 == 1 || part / 9 == 1) parts[count++] = part;
  }
  return parts;
}

// Lists the children of each part in turn, as indexes in the cube of grandchildren.
template <int kParts, int kChildren>
constexpr auto grandchildrenOfParts() {
  std::array<uint8_t, size_t{kParts} * kChildren> all{};
  for (int i = 0; i < kParts * kChildren; ++i) all[i] = cornerOf(i / kChildren, i % kChildren, 4);
  return all;
}

}  // namespace vivarium
