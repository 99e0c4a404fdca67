// Reads the kata's text grid, and plaintext (.cells), which is the same with `!` remarks and ragged rows.
#include <algorithm>
#include <utility>

#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/cell_collector.hpp"
#include "formats/formats.hpp"
#include "formats/grid_layout.hpp"
#include "formats/grid_symbols.hpp"
#include "formats/readers.hpp"
#include "formats/recognise.hpp"
#include "formats/remarks.hpp"
#include "rules/compile.hpp"

namespace vivarium {
namespace {

int64_t columnsBetween(const char* start, const char* end) {
  return std::count_if(start, end, [](char c) { return !isContinuation(c); });
}

class GridReader {
 public:
  GridReader(Reading& reading, const GridLayout& grid)
      : reading_(reading), grid_(grid), collector_(reading), states_(reading.rule().states()) {}

  Document read() {
    checkSymbols();
    if (!grid_.paragraphs.empty() && grid_.paragraphs[0].corner) return readCroppedParts();
    Box frame{{}, toPoint({-1, -1, 0})};
    Offset row{};
    for (const Paragraph& paragraph : grid_.paragraphs) {
      if (paragraph.corner) reading_.failOnCharacter(*paragraph.corner);
      if (paragraph.depth) {
        const BigInt depth = reading_.readInteger(*paragraph.depth);
        const bool isFirst = &paragraph == grid_.paragraphs.data();
        if (!isFirst && depth >= frame.min[2] && depth <= frame.max[2])
          reading_.fail(*paragraph.depth, Message("grid.planesOutOfOrder"));
        frame.min[2] = isFirst ? depth : std::min(frame.min[2], depth);
        frame.max[2] = isFirst ? depth : std::max(frame.max[2], depth);
        row = collector_.offsetOf({0, 0, depth}, *paragraph.depth);
      }
      row[1] += blankRowsAbove(paragraph);
      for (Lines lines(paragraph.text); const auto line = lines.nextIndented(); ++row[1]) readRow(*line, row);
      frame.max[1] = std::max(frame.max[1], BigInt(row[1] - 1));
    }
    frame.max[0] = width_ - 1;

    reading_.size = {width_, frame.side(1).toInt64(), 0};
    const Pattern cells = collector_.finish();
    Point corner = reading_.cornerFor(cells);
    corner[2] = 0;
    Document document = reading_.finish(cells.moved(corner));
    if (!frame.isEmpty()) document.frame = Box{frame.min + corner, frame.max + corner};
    return document;
  }

 private:
  // Reads a grid whose parts each give their position. Only a grid of one part gives the document a frame.
  Document readCroppedParts() {
    Point place;
    Box frame;
    int parts = 0;
    for (const Paragraph& paragraph : grid_.paragraphs) {
      if (paragraph.corner) {
        const std::optional<Point> corner = readPoint(reading_, *paragraph.corner);
        if (!corner) reading_.failOnCharacter(*paragraph.corner);
        frame.min = place = *corner;
        ++parts;
      }
      if (paragraph.depth) place = {frame.min[0], frame.min[1], reading_.readInteger(*paragraph.depth)};
      if (paragraph.corner) frame.min[2] = place[2];
      place[1] += blankRowsAbove(paragraph);
      for (Lines lines(paragraph.text); const auto line = lines.nextIndented(); place[1] += 1) {
        readRow(*line, collector_.offsetOf(place, *line));
      }
      frame.max = place + toPoint({width_ - 1, -1, 0});
    }
    Document document = reading_.finish(collector_.finish());
    if (parts == 1) document.frame = frame;
    return document;
  }

  // Checks that each character is a cell and that it is clear which cells are empty.
  void checkSymbols() {
    std::string_view empty;
    std::string_view alive;
    std::string_view otherAlive;
    bool hasOne = false;
    for (const Paragraph& paragraph : grid_.paragraphs) {
      for (Lines lines(paragraph.text); auto line = lines.next();) {
        const size_t blank = isOneOf((*line)[0], ",;") ? 0 : std::min(line->find(",,"), line->find(";;"));
        if (blank != std::string_view::npos) failOnBlankField(line->substr(blank));
        for (std::string_view character; !(character = takeGridCharacter(*line)).empty();) {
          if (character == empty || character == alive) continue;
          const char symbol = symbolOf(character);
          if (symbol == '.') {
            if (!empty.empty()) failOnAmbiguity(empty, character);
            empty = character;
          } else if (symbol == '*') {
            (alive.empty() ? alive : otherAlive) = character;
          }
          hasOne = hasOne || character == "1";
        }
      }
    }
    // Beside another symbol for a live cell, 1 must be a state of its own.
    if (hasOne && !alive.empty()) needSwitchesFor('1');
    if (!empty.empty()) return;
    if (!otherAlive.empty()) failOnAmbiguity(alive, otherAlive);
    if (reading_.rule().grid().layout() != Grid::Layout::Hexagonal) detectEmptySpaces();
  }

  // With no symbol for an empty cell, spaces that do not line up from row to row are the empty cells.
  void detectEmptySpaces() {
    std::vector<bool> gaps;  // by column
    int64_t margin = INT64_MAX;
    bool linesUp = true;
    std::optional<std::string_view> tab;
    for (const Paragraph& paragraph : grid_.paragraphs) {
      for (Lines lines(paragraph.text); auto line = lines.nextIndented();) {
        margin = std::min(margin, columnsBetween(line->data(), trimmed(*line).data()));
        for (size_t column = 0; !line->empty(); ++column, line->remove_prefix(firstCharacter(*line).size())) {
          const bool isGap = spaceLength(*line) > 0;
          if (column == gaps.size()) gaps.push_back(isGap);
          linesUp = linesUp && gaps[column] == isGap;
          if (!tab && line->starts_with('\t')) tab = line;
        }
      }
    }
    if (linesUp) return;
    if (tab) failOnBlankField(*tab);
    spaceMargin_ = margin;
    reading_.notice(Message("notice.spacesAsEmpty"));
  }

  int64_t blankRowsAbove(const Paragraph& paragraph) const {
    if (grid_.countsBlankLines || paragraph.blankLinesAbove == 0) return paragraph.blankLinesAbove;
    reading_.notice(Message("notice.blankLines"));
    return 0;
  }

  void readRow(std::string_view line, Offset cell) {
    const char* previous = line.data();
    const int64_t left = cell[0];
    cell[0] -= spaceMargin_.value_or(1);
    for (std::string_view character; !(character = takeGridCharacter(line)).empty();) {
      cell[0] +=
          spaceMargin_ ? columnsBetween(std::exchange(previous, character.data()), character.data()) : 1;
      const char symbol = symbolOf(character);
      if (symbol != '.') collector_.add(cell, codeOf(symbol, character), 1, character);
      width_ = std::max(width_, cell[0] - left + 1);
    }
  }

  char symbolOf(std::string_view character) const {
    const char symbol = gridSymbolOf(character);
    if (symbol == 0) reading_.failOnCharacter(character);
    return symbol;
  }

  // Throws NeedsRule, to have the text read again, if the default rule lacks a switch that the symbol needs.
  void needSwitchesFor(char symbol) const {
    for (const Switch& needed : *switchesForSymbol(symbol)) reading_.needSwitch(needed.name);
  }

  Code codeOf(char symbol, std::string_view character) const {
    if (symbol == '*') return states_.codeOf(1);
    if (const std::optional<int> number = states_.withSymbol(symbol)) return states_.codeOf(*number);
    // A digit that is no state's symbol is the number of a state. Under a switch, only 1 is.
    const Automaton& rule = reading_.rule();
    const int numbered = rule.switches().empty() ? states_.count() : 2;
    if (isDigit(symbol) && symbol - '0' < numbered) return states_.codeOf(symbol - '0');

    needSwitchesFor(symbol);
    const std::vector<Switch>& needed = *switchesForSymbol(symbol);
    const Switch& lacking = *std::find_if(needed.begin(), needed.end() - 1,
                                          [&](const Switch& each) { return !rule.hasSwitch(each.name); });
    reading_.fail(character, Message("grid.needsSwitch", character, Message(lacking.label), rule.label()));
  }

  [[noreturn]] void failOnBlankField(std::string_view at) const {
    reading_.fail(at, Message("grid.blankCells"));
  }

  [[noreturn]] void failOnAmbiguity(std::string_view one, std::string_view other) const {
    reading_.fail(other, Message("grid.ambiguous", one, other));
  }

  Reading& reading_;
  const GridLayout& grid_;
  CellCollector collector_;
  const States& states_;
  int64_t width_ = 0;
  std::optional<int64_t> spaceMargin_;  // The rows' indentation, if spaces stand for empty cells.
};

Document readGrid(Reading& reading, std::string_view body, bool isPlaintext) {
  if (!isPlaintext) reading.useDefaultRule();
  const GridLayout grid = findGrid(reading, body, isPlaintext);
  if (!grid.paragraphs.empty() && grid.paragraphs[0].depth) reading.assume3d();
  if (grid.generation) reading.readGeneration(*grid.generation);
  return GridReader(reading, grid).read();
}

}  // namespace

Document readTextGrid(Reading& reading, std::string_view body) { return readGrid(reading, body, false); }

Document readPlaintext(Reading& reading, std::string_view body) { return readGrid(reading, body, true); }

}  // namespace vivarium
