// Life 1.06: the `x y` of one live cell on each line.
#include "base/text.hpp"
#include "formats/canvas.hpp"
#include "formats/lines.hpp"
#include "formats/readers.hpp"
#include "formats/remarks.hpp"
#include "formats/writers.hpp"
#include "rules/notation.hpp"
#include "tree/walk.hpp"

namespace vivarium {

Document readLife106(Reading& reading, std::string_view body) {
  std::optional<Canvas> canvas;
  for (Lines lines(body); const auto line = lines.next();) {
    Scanner scanner(*line);
    if (line->empty() || *line == "#N" || scanner.skip("#life")) continue;
    if (line->starts_with("#D")) {
      readLabelledRemark(reading, afterMarker(*line, 2));
    } else if (line->starts_with('#')) {
      readHashLine(reading, *line);
    } else if (isLetter((*line)[0]) && isProse(*line)) {
      reading.leaveOut(*line);
    } else {
      Point cell;
      for (int axis = 0; axis < 2; ++axis) {
        cell[axis] = reading.readInteger(scanner.integer());
        scanner.skipAny(",;");
      }
      if (!scanner.atEnd()) reading.failOnCharacter(scanner.rest());
      if (!canvas) canvas.emplace(reading);
      canvas->add(canvas->reach(cell, *line), 1, 1, *line);
    }
  }
  return reading.finish(canvas ? canvas->finish() : Pattern(reading.store()));
}

std::string writeLife106(const Document& document) {
  Output output(document, "Life 1.06");
  output.requireTwoStatesOnAPlane();
  const Point corner = output.listableBounds().value_or(Box()).min;
  output << "#Life 1.06\n";
  if (document.rule != Rule()) output << "#R " << ruleText(document.rule) << "\n";
  output << remarksText(document.about, {"#D Name: ", "#D Author: ", "#D ", true});
  forEachRun(document.pattern, corner, [&](const Run& run) {
    const std::string y = " " + (corner[1] + run.start[1]).toString() + "\n";
    for (int64_t i = 0; i < run.length; ++i) output << (corner[0] + (run.start[0] + i)).toString() << y;
  });
  return output.take();
}

}  // namespace vivarium
