// The kata's text grid, and plaintext.
#include "formats/formats.hpp"
#include "formats/grid_symbols.hpp"
#include "formats/limits.hpp"
#include "formats/remarks.hpp"
#include "formats/writers.hpp"
#include "rules/notation.hpp"
#include "tree/measure.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

// Every cell of the frame, as its character, in reading order.
std::string pictureOf(const Output& output, const Document& document, const Box& frame) {
  const bool isHexagonal = document.rule.neighbourhood == Neighbourhood::Hexagonal;
  const double width = frame.side(0).toDouble();
  const double height = frame.side(1).toDouble();
  const double lineLength = 1 + (isHexagonal ? 2 * width + height / 2 : width);
  if (lineLength * height * frame.side(2).toDouble() > kMaxTextBytes) output.refuseSize();

  const Offset size = toOffset({frame.side(0), frame.side(1), frame.side(2)});
  std::string picture(size[0] * size[1] * size[2], '.');
  const States states(document.rule);
  forEachCell(document.pattern, frame.min, [&](const Offset& cell, Code code) {
    const char character = gridCharacterOf(states[states.numberOf(code)]);
    if (character == 0) {
      output.refuseContent(
          say("the states of Generations and History", "les états de Generations et de History"));
    }
    picture[cell[0] + size[0] * (cell[1] + size[1] * cell[2])] = character;
    return true;
  });
  return picture;
}

// Each row of hexagons sits half a cell to the left of the one above.
void writeHexagonalRow(Output& output, std::string_view row, int64_t rowsBelow) {
  output.repeat(' ', rowsBelow);
  for (size_t x = 0; x < row.size(); ++x) output << (x == 0 ? "" : " ") << row.substr(x, 1);
}

}  // namespace

std::optional<Box> textFrameOf(const Document& document) {
  std::optional<Box> frame = document.frame;
  // A small bounded grid is shown whole, so that it opens with its cells in the same places.
  constexpr int64_t kLargestWholeSide = 1000;
  const std::optional<Edges>& edges = document.rule.edges;
  const auto isSmall = [&](int axis) {
    return edges->side(axis) > 0 && edges->side(axis) <= kLargestWholeSide;
  };
  if (!frame && edges && isSmall(0) && isSmall(1)) frame = document.rule.space();

  if (frame) frame = frame->intersection(document.rule.space());
  std::optional<Box> bounds = boundsOf(document.pattern);
  if (!frame || frame->isEmpty()) return bounds;
  for (int axis = 0; bounds && axis < 3; ++axis) {
    frame->min[axis] = std::min(frame->min[axis], bounds->min[axis]);
    frame->max[axis] = std::max(frame->max[axis], bounds->max[axis]);
  }
  return frame;
}

std::string writeTextGrid(const Document& document, Language language) {
  Output output(document, language == Language::French ? "texte" : "text");
  output << (language == Language::French ? "Génération " : "Generation ") << document.generation.toString()
         << "\n";
  if (document.rule != Rule()) output << "Rule: " << ruleText(document.rule) << "\n";
  const std::optional<Box> frame = textFrameOf(document);
  if (!frame) return output.take();

  const std::string picture = pictureOf(output, document, *frame);
  const int64_t width = frame->side(0).toInt64();
  const int64_t height = frame->side(1).toInt64();
  for (int64_t index = 0; index * width < std::ssize(picture); ++index) {
    if (document.rule.dimensions() == 3 && index % height == 0) {
      output << (index == 0 ? "" : "\n") << "z = " << (frame->min[2] + index / height).toString() << "\n";
    }
    const std::string_view row = std::string_view(picture).substr(index * width, width);
    if (document.rule.neighbourhood == Neighbourhood::Hexagonal) {
      writeHexagonalRow(output, row, height - 1 - index);
    } else {
      output << row;
    }
    output << "\n";
  }
  return output.take();
}

std::string writePlaintext(const Document& document) {
  Output output(document, ".cells");
  output.requireTwoStatesOnAPlane();
  const std::optional<Box> bounds = output.listableBounds();
  // The first `!` is what tells a reader that this is plaintext.
  const std::string remarks = remarksText(document.about, {"!Name: ", "!Author: ", "!", true});
  output << (remarks.starts_with("!Name:") ? "" : "!Name:\n") << remarks;
  if (document.rule != Rule()) output << "!Rule: " << ruleText(document.rule) << "\n";
  if (!bounds) return output.take();
  if (bounds->side(1) > static_cast<int64_t>(kMaxTextBytes / 2)) output.refuseSize();

  Offset cursor{};
  forEachRun(document.pattern, bounds->min, [&](const Run& run) {
    for (; cursor[1] < run.start[1]; ++cursor[1], cursor[0] = 0) output << (cursor[0] == 0 ? ".\n" : "\n");
    output.repeat('.', run.start[0] - cursor[0]);
    output.repeat('O', run.length);
    cursor[0] = run.start[0] + run.length;
  });
  return (output << "\n").take();
}

}  // namespace vivarium
