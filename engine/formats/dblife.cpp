// dblife: plaintext in which a count may stand before a cell, as in `23.O15.3O`.
#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/cell_collector.hpp"
#include "formats/readers.hpp"
#include "formats/remarks.hpp"

namespace vivarium {

// Digits prove dblife only if they cannot be cells. A text grid may use 0 and 1, or any digit beside `*`.
bool isDblife(std::string_view body) {
  bool hasCount = false;
  bool hasCell = false;
  for (Lines lines(body); const auto line = lines.nextNonBlank();) {
    if (line->starts_with('!')) continue;
    if (!isMadeOf(*line, ".Oo0123456789") || isDigit(line->back())) return false;
    hasCount = hasCount || !isMadeOf(*line, ".Oo01") || contains(*line, "10.") || contains(*line, "10O");
    hasCell = hasCell || !isMadeOf(*line, ".0123456789");
  }
  return hasCount && hasCell;
}

Document readDblife(Reading& reading, std::string_view body) {
  reading.notice(Message("notice.repeatCounts"));
  CellCollector collector(reading);
  Offset cell{};
  for (Lines lines(body); const auto line = lines.next();) {
    if (line->starts_with('!')) {
      readLabelledRemark(reading, line->substr(1));
      continue;
    }
    for (Scanner scanner(*line); !scanner.atEnd();) {
      const std::string_view digits = scanner.integer();
      const int64_t count = digits.empty() ? 1 : valueOf(digits, int64_t{1} << kNearBits);
      if (count == 0 || (cell[0] + count) >> kNearBits != 0) reading.failOnCharacter(digits);
      if (scanner.take(1) != ".") collector.add(cell, reading.codeOf(1, *line), count, *line);
      cell[0] += count;
    }
    cell = {0, cell[1] + 1 + lines.skipBlankLines(), 0};
  }
  const Pattern cells = collector.finish();
  return reading.finish(cells.moved(reading.cornerFor(cells)));
}

}  // namespace vivarium
