// The edges of a 2D grid, and what lies beyond them. All arithmetic on edges is done here.
//
// A grid with joined edges behaves like an infinite one that is covered in copies of it, so each
// question about a cell beyond an edge is answered by finding the copy that holds it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/geometry.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

struct Topology {
  enum class Kind : uint8_t { Infinite, Plane, Torus, KleinBottle, CrossSurface, Sphere };
  static constexpr int64_t kMaxSide = 2'000'000'000;

  Kind kind = Kind::Infinite;
  // The width and height. The top-left cell is (-floor(width / 2), -floor(height / 2)). A side of 0 is
  // infinite, which is allowed for one side of a plane or of an unshifted torus.
  std::array<int64_t, 2> sides{};
  // The axis along which a torus is shifted, or a Klein bottle mirrored, when a cell crosses an edge.
  int axis = 0;
  int64_t shift = 0;

  bool isBounded() const { return kind != Kind::Infinite; }
  bool isJoined() const { return kind > Kind::Plane; }
  // Whether no copy is turned or mirrored, so that the copies evolve as the grid does under any rule.
  bool hasUnturnedCopies() const { return kind == Kind::Torus; }
  // Whether a pattern can repeat this move for ever without coming to an edge.
  bool isEndlessAlong(const Offset& move) const {
    return (move[0] == 0 || sides[0] == 0) && (move[1] == 0 || sides[1] == 0);
  }
  int64_t side(int along) const { return sides[along]; }

  // Where cells may be: inside the edges, on the plane z = 0 in 2D, and within the engine's limit.
  Box space(int dimensions = 2) const;
  // The cell of the grid whose copy lies at `place`, or nothing beyond a dead edge.
  std::optional<Point> wrapped(const Point& place) const;
  // The cells in a box that may reach over the edges, where it holds copies of the grid.
  Pattern unwrapped(const Pattern& pattern, const Box& box) const;
  // The part of a box that lies in one copy of the grid, with the motion from that copy to the grid.
  struct Part {
    Box box;
    Motion toGrid;
  };
  std::vector<Part> partsOf(const Box& box) const;

  // The edges as a rule string has them, such as ":T30,20". The text is empty for an infinite grid.
  std::string text() const;
  std::optional<Message> description() const;

  bool operator==(const Topology& other) const = default;

 private:
  // The motion from the grid to the copy that lies `place[0]` copies to its right and `place[1]` below it.
  Motion copyAt(const std::array<BigInt, 2>& place) const;
};

}  // namespace vivarium
