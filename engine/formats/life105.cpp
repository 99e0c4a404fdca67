// Life 1.05: blocks of `.` and `*`, each opened by `#P x y`.
#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/cell_collector.hpp"
#include "formats/prose.hpp"
#include "formats/readers.hpp"
#include "formats/remarks.hpp"

namespace vivarium {

Document readLife105(Reading& reading, std::string_view body) {
  std::optional<CellCollector> collector;
  Point rowStart;
  bool isPlaced = false;
  for (Lines lines(body); const auto line = lines.nextNonBlank();) {
    Scanner scanner(*line);
    if (*line == "#N" || scanner.skip("#life")) continue;
    if (scanner.skip("#p")) {
      const std::optional<Point> corner = scanner.atEnd() ? Point() : readPoint(reading, scanner.rest());
      if (!corner) reading.failOnCharacter(scanner.rest());
      rowStart = *corner;
      isPlaced = true;
    } else if (line->starts_with('#')) {
      readHashLine(reading, *line);
    } else if (isProse(*line)) {
      reading.leaveOut(*line);
    } else {
      if (!collector) collector.emplace(reading);
      for (Offset cell = collector->offsetOf(rowStart, *line); !scanner.atEnd(); ++cell[0], scanner.take(1)) {
        if (!isOneOf(scanner.rest()[0], ".*Oo")) reading.failOnCharacter(scanner.rest());
        if (scanner.rest()[0] != '.') collector->add(cell, 1, 1, *line);
      }
      rowStart[1] += 1;
    }
  }
  if (!collector) reading.notice(Message("notice.noCells"));
  const Pattern cells = collector ? collector->finish() : Pattern(reading.store());
  return reading.finish(isPlaced ? cells : cells.moved(reading.cornerFor(cells)));
}

}  // namespace vivarium
