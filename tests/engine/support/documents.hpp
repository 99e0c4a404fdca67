// Documents as plain values, for comparing what files hold.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "formats/formats.hpp"
#include "rules/compile.hpp"
#include "support/messages.hpp"
#include "tree/measure.hpp"
#include "tree/walk.hpp"

namespace vivarium::documents {

// x, y, z and the state number.
using Cells = std::vector<std::array<int64_t, 4>>;

inline Document open(std::string_view text, std::string_view rule = "", uint64_t memoryLimit = 1 << 28) {
  return readDocument(text, {rule.empty() ? std::nullopt : std::optional(compileRule(rule))},
                      std::make_shared<Budget>(memoryLimit));
}

inline std::string save(const Document& document, std::string_view format) {
  return writeDocument(document, format, {});
}

// The document's cells, in reading order.
inline Cells cellsOf(const Document& document, const Point& origin = {}) {
  const States& states = document.rule.states();
  Cells cells;
  forEachRun(document.pattern, origin, [&](const Run& run) {
    for (int64_t i = 0; i < run.length; ++i) {
      cells.push_back({run.start[0] + i, run.start[1], run.start[2], states.numberOf(run.code)});
    }
  });
  return cells;
}

// The cells in a form that does not depend on where the pattern stands.
inline Cells shapeOfCells(const Document& document) {
  return cellsOf(document, boundsOf(document.pattern).value_or(Box()).min);
}

}  // namespace vivarium::documents
