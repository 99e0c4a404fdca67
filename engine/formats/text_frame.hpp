// Chooses the rectangles that a text grid shows. Only empty space is ever left out, never a cell.
#pragma once

#include <optional>
#include <vector>

#include "formats/document.hpp"

namespace vivarium {

// The document's frame, grown to hold all its cells and to keep their behaviour when it is reopened.
std::optional<Box> textFrameOf(const Document& document);

// The boxes to show instead, if that frame has grown too large to read and is mostly empty.
std::vector<Box> croppedFramesOf(const Document& document);

// The frame for later generations to start from: the one shown now, unless it is cropped.
std::optional<Box> keptFrameOf(const Document& document);

inline double volumeOf(const Box& box) {
  return box.side(0).toDouble() * box.side(1).toDouble() * box.side(2).toDouble();
}

}  // namespace vivarium
