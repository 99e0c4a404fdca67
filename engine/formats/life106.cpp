// Life 1.06: the `x y` of one live cell on each line.
#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/cell_collector.hpp"
#include "formats/grid_symbols.hpp"
#include "formats/prose.hpp"
#include "formats/readers.hpp"
#include "formats/remarks.hpp"
#include "formats/writers.hpp"
#include "rules/compile.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

// LifeViewer takes any digit in a comment for a coordinate, so comments are written with full-width digits.
// This line says so to people, and tells readLife106 to convert the digits back.
constexpr std::string_view kWideDigitsLine = "#D (Digits are full-width here, for LifeViewer.)";
constexpr std::string_view kWideZero = "\uFF10";

std::string withWideDigits(std::string_view text) {
  std::string wide;
  for (const char c : text) {
    if (isDigit(c)) wide += kWideZero.substr(0, 2);
    wide += isDigit(c) ? static_cast<char>(kWideZero[2] + c - '0') : c;
  }
  return wide;
}

void narrowDigits(std::string& text) {
  std::string narrow;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(firstCharacter(rest).size())) {
    const std::string_view character = firstCharacter(rest);
    if (character >= kWideZero && character <= "\uFF19") {
      narrow += static_cast<char>('0' + character[2] - kWideZero[2]);
    } else {
      narrow += character;
    }
  }
  text = narrow;
}

}  // namespace

Document readLife106(Reading& reading, std::string_view body) {
  std::optional<CellCollector> collector;
  bool hasWideDigits = false;
  for (Lines lines(body); const auto line = lines.nextNonBlank();) {
    Scanner scanner(*line);
    if (*line == "#N" || scanner.skip("#life") || reading.isRuleFileLine(*line)) continue;
    if (*line == kWideDigitsLine) {
      hasWideDigits = true;
    } else if (isDamagedRow(*line) && line->find_first_of(",;\t") < line->find(' ')) {
      reading.failOnCharacter(*line);
    } else if (line->starts_with("#D")) {
      readLabelledRemark(reading, afterMarker(*line, 2));
    } else if (line->starts_with('#')) {
      readHashLine(reading, *line);
    } else if (isLetter((*line)[0]) && isProse(*line)) {
      reading.leaveOut(*line);
    } else {
      Point cell;
      for (int axis = 0; axis < 2; ++axis) {
        scanner.skipAny("\"");
        cell[axis] = reading.readInteger(scanner.integer());
        scanner.take(zeroFractionLength(scanner.rest()));
        scanner.skipAny("\",;");
      }
      if (!scanner.atEnd()) reading.failOnCharacter(scanner.rest());
      if (!collector) collector.emplace(reading);
      collector->add(collector->offsetOf(cell, *line), 1, 1, *line);
    }
  }
  if (hasWideDigits) {
    narrowDigits(reading.about.name);
    narrowDigits(reading.about.author);
    for (std::string& comment : reading.about.comments) narrowDigits(comment);
  }
  if (!collector) reading.notice(Message("notice.noCells"));
  return reading.finish(collector ? collector->finish() : Pattern(reading.store()));
}

std::string writeLife106(const Document& document, const GridWords& /*words*/) {
  Output output(document, verbatim("Life 1.06"));
  output.requireTwoStatesOnAPlane();
  const Point corner = output.listableBounds().value_or(Box()).min;
  output << "#Life 1.06\n";
  if (document.rule != life()) output << "#R " << document.rule.text() << "\n";
  if (generationMatters(document)) output << "#CXRLE Gen=" << document.generation.toString() << "\n";
  output << markedLines(document.rule.file());
  const std::string remarks = remarksText(document.about, {"#D Name: ", "#D Author: ", "#D ", true});
  const std::string wide = withWideDigits(remarks);
  output << wide;
  if (wide != remarks) output << kWideDigitsLine << "\n";
  forEachRun(document.pattern, corner, [&](const Run& run) {
    const std::string y = " " + (corner[1] + run.start[1]).toString() + "\n";
    for (int64_t i = 0; i < run.length; ++i) output << (corner[0] + (run.start[0] + i)).toString() << y;
  });
  return output.take();
}

}  // namespace vivarium
