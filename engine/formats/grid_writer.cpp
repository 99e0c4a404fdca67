// Writes the kata's text grid, and plaintext (.cells).
#include "base/lines.hpp"
#include "formats/embedded_rule.hpp"
#include "formats/formats.hpp"
#include "formats/grid_symbols.hpp"
#include "formats/limits.hpp"
#include "formats/remarks.hpp"
#include "formats/writers.hpp"
#include "rules/compile.hpp"
#include "tree/edit.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

// Every cell of the frame, as its character, in reading order.
std::string pictureOf(const Output& output, const Document& document, const Box& frame) {
  const bool isHexagonal = document.rule.grid().layout() == Grid::Layout::Hexagonal;
  const double width = frame.side(0).toDouble();
  const double height = frame.side(1).toDouble();
  const double lineLength = 1 + (isHexagonal ? 2 * width + height / 2 : width);
  if (lineLength * height * frame.side(2).toDouble() > kMaxTextBytes) output.refuseSize();

  const Offset size = toOffset({frame.side(0), frame.side(1), frame.side(2)});
  std::string picture(size[0] * size[1] * size[2], '.');
  const States& states = document.rule.states();
  forEachCell(document.pattern, frame.min, [&](const Offset& cell, Code code) {
    const char character = states[states.numberOf(code)].symbol();
    if (character == 0) output.refuseContent(Message("save.statesOfRule"));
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

void writeFrame(Output& output, const Document& document, const Box& frame) {
  const std::string picture = pictureOf(output, document, frame);
  const int64_t width = frame.side(0).toInt64();
  const int64_t height = frame.side(1).toInt64();
  for (int64_t index = 0; index * width < std::ssize(picture); ++index) {
    if (document.rule.dimensions() == 3 && index % height == 0)
      output << (index == 0 ? "" : "\n") << "z = " << (frame.min[2] + index / height).toString() << "\n";
    const std::string_view row = std::string_view(picture).substr(index * width, width);
    if (document.rule.grid().layout() == Grid::Layout::Hexagonal) {
      writeHexagonalRow(output, row, height - 1 - index);
    } else {
      output << row;
    }
    output << "\n";
  }
}

// A #CXRLE line with the position and the generation, each only if the pattern's future depends on it.
std::string placementLine(const Document& document, const std::optional<Box>& bounds) {
  std::string keys;
  if (bounds && positionMatters(document, bounds->min))
    keys += " Pos=" + bounds->min[0].toString() + "," + bounds->min[1].toString();
  if (generationMatters(document)) keys += " Gen=" + document.generation.toString();
  return keys.empty() ? "" : "!#CXRLE" + keys + "\n";
}

}  // namespace

std::string writeTextGrid(const Document& document, const GridWords& words) {
  Output output(document, Message("save.textFormat"));
  // The rule file goes above the title, where none of its lines can be mistaken for a row.
  output << markedLines(document.rule.file());
  output << words.title << " " << document.generation.toString() << "\n";
  if (document.rule != life()) output << "Rule: " << document.rule.text() << "\n";
  const std::vector<Box> parts = croppedFramesOf(document);
  for (const Box& part : parts) {
    output << words.cropped << " (" << part.min[0].toString() << ", " << part.min[1].toString() << ")\n";
    Document cells{.rule = document.rule, .pattern = document.pattern};
    if (parts.size() > 1) cells.pattern = inside(document.pattern, part);
    writeFrame(output, cells, part);
  }
  if (const auto frame = parts.empty() ? textFrameOf(document) : std::nullopt)
    writeFrame(output, document, *frame);
  return output.take();
}

std::string writePlaintext(const Document& document, const GridWords& /*words*/) {
  Output output(document, verbatim(".cells"));
  output.requireTwoStatesOnAPlane();
  const std::optional<Box> bounds = output.listableBounds();
  // The first `!` is what tells a reader that this is plaintext.
  const std::string remarks = remarksText(document.about, {"!Name: ", "!Author: ", "!", true});
  output << (remarks.starts_with("!Name:") ? "" : "!Name:\n") << remarks;
  if (document.rule != life()) output << "!Rule: " << document.rule.text() << "\n";
  output << placementLine(document, bounds) << markedLines(document.rule.file(), kPlaintextRuleMark);
  if (!bounds) {
    // A name alone would be taken for a file that has lost its line breaks.
    const std::string text = output.take();
    return text + (!remarks.empty() && isOneLine(text) ? ".\n" : "");
  }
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
