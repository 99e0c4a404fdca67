// Finds a board written as a list in a programming language, and rewrites it as a text grid or as Life 1.06.
#include <algorithm>
#include <bitset>
#include <vector>

#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/grid_symbols.hpp"
#include "formats/restore.hpp"

namespace vivarium {
namespace {

constexpr bool isOpening(char c) { return c == '[' || c == '(' || c == '{'; }

struct Row {
  std::string_view text;
  std::vector<std::string_view> values;
  bool hasKeys = false;
};

struct List {
  std::string_view text;
  std::vector<Row> rows;
};

bool skipOneOf(Scanner& scanner, std::string_view set) {
  return !scanner.atEnd() && isOneOf(scanner.rest()[0], set) && !scanner.take(1).empty();
}

// Takes a quoted string and returns its contents, which are empty if no string comes next.
std::string_view takeString(Scanner& scanner) {
  const std::string_view rest = scanner.rest();
  if (rest.empty() || !isOneOf(rest[0], "\"'")) return {};
  const size_t end = rest.find_first_of("\"'\n", 1);
  return end == std::string_view::npos || rest[end] != rest[0] ? ""
                                                               : scanner.take(end + 1).substr(1, end - 1);
}

std::string_view takeValue(Scanner& scanner) {
  if (scanner.skip("true")) return "1";
  if (scanner.skip("false")) return "0";
  const std::string_view string = takeString(scanner);
  if (!string.empty()) return string;
  const std::string_view number = scanner.integer();
  scanner.take(zeroFractionLength(scanner.rest()));
  return number;
}

// Takes a pair with keys, such as `x: 1, y: 2` or `"row": 2, "col": 1`.
bool takeKeyedPair(Scanner& scanner, Row& row) {
  row.values.resize(2);
  for (int field = 0; field < 2; ++field, scanner.skip(",")) {
    const std::string_view quoted = takeString(scanner);
    const std::string key = folded(quoted.empty() ? scanner.word() : quoted);
    const bool isX = key == "x" || key == "col" || key == "column";
    if ((!isX && key != "y" && key != "row") || !skipOneOf(scanner, ":=")) return false;
    row.values[isX ? 0 : 1] = scanner.integer();
  }
  return !row.values[0].empty() && !row.values[1].empty();
}

std::optional<Row> takeRow(Scanner& scanner) {
  const char* start = scanner.rest().data();
  Row row;
  if (const std::string_view string = takeString(scanner); !string.empty()) {
    row.values = {string};
  } else {
    if (!skipOneOf(scanner, "[({")) return std::nullopt;
    if (Scanner keyed = scanner; takeKeyedPair(keyed, row)) {
      scanner = keyed;
      row.hasKeys = true;
    } else {
      row.values.clear();
      for (std::string_view value; !(value = takeValue(scanner)).empty(); scanner.skip(",")) {
        row.values.push_back(value);
      }
    }
    if (row.values.empty() || !skipOneOf(scanner, "])}")) return std::nullopt;
  }
  row.text = trimmedEnd(between(start, scanner.rest().data()));
  return row;
}

// Takes a list of rows. A list of tuples, such as `(0, 1), (1, 2)`, need not have brackets around it.
std::optional<List> takeList(Scanner& scanner) {
  const char* start = scanner.rest().data();
  Scanner trial = scanner;
  const bool isBare = *start == '(' && takeRow(trial);
  if (!isBare) scanner.take(1);
  List list;
  for (; !(isBare ? !scanner.rest().starts_with('(') : skipOneOf(scanner, "])}")); scanner.skipAny(",;")) {
    std::optional<Row> row = takeRow(scanner);
    if (!row) return std::nullopt;
    list.rows.push_back(std::move(*row));
  }
  scanner.skip(";");
  list.text = trimmedEnd(between(start, scanner.rest().data()));
  const std::string_view gap = between(endOf(list.text), scanner.rest().data());
  const bool endsItsLine = scanner.atEnd() || !isMadeOf(gap, " \t");
  // `["*", "."]` is one row of a grid, not a column.
  const auto isCell = [](const Row& row) { return !isOpening(row.text[0]) && row.values[0].size() == 1; };
  return endsItsLine && !std::ranges::all_of(list.rows, isCell) ? std::optional(list) : std::nullopt;
}

bool isPair(const Row& row) {
  const auto isNumber = [&](std::string_view value) {
    // A `true` or `false` was replaced by a digit from outside the row.
    return Scanner(value).integer() == value && contains(row.text, value);
  };
  return row.values.size() == 2 && std::ranges::all_of(row.values, isNumber);
}

class ListRewriter {
 public:
  explicit ListRewriter(std::string_view text) : text_(text) {}

  std::optional<Restored> restore() {
    const char* const end = endOf(text_);
    for (const char* next = text_.data(); (next = std::find_if(next, end, isOpening)) != end;) {
      const std::optional<std::string_view> name = nameBefore(next);
      Scanner scanner(between(next, end));
      if (const auto list = name ? takeList(scanner) : std::nullopt) rewrite(*name, *list);
      next = std::max(next + 1, scanner.rest().data());
    }
    // Several lists of coordinates would run into one.
    if (lists_ == 0 || (result_.listsPairs && lists_ > 1)) return std::nullopt;
    return std::move(result_);
  }

 private:
  // The text before a list on its line, provided that it is blank or is something like `const glider =`.
  std::optional<std::string_view> nameBefore(const char* list) const {
    constexpr ptrdiff_t kLongest = 80;
    const char* start = list;
    while (start > text_.data() && start[-1] != '\n' && start[-1] != '\r') {
      if (list - --start > kLongest) return std::nullopt;
    }
    const std::string_view name = trimmed(between(start, list));
    const bool isName = name.empty() || (isLetter(name[0]) && name.ends_with('='));
    return isName ? std::optional(between(start, list)) : std::nullopt;
  }

  // Whether the rows are coordinates, and not a matrix of two columns. Pairs of 0 and 1 could be either. They
  // are taken for a matrix if there are at most two, if one repeats, or if they span several lines.
  bool listsPairs(const List& list) {
    const std::vector<Row>& rows = list.rows;
    if (!std::ranges::all_of(rows, isPair)) return false;
    if (rows[0].hasKeys) return true;
    std::bitset<4> distinct;
    bool areBits = rows[0].text[0] != '(';
    for (const Row& row : rows) {
      for (const std::string_view value : row.values) areBits = areBits && (value == "0" || value == "1");
      if (areBits) distinct.set(2 * (row.values[0] == "1") + (row.values[1] == "1"));
    }
    const bool isMatrix =
        areBits && (rows.size() <= 2 || distinct.count() < rows.size() || !isOneLine(list.text));
    result_.notice = !isMatrix ? Message("notice.pairsAsCoordinates") : Message("notice.pairsAsRows");
    return !isMatrix;
  }

  // Each row becomes a line of a grid, padded with the bars that a grid may have, or of Life 1.06.
  void rewrite(std::string_view name, const List& list) {
    if (lists_++ == 0) result_.text = text_;
    const bool isPairs = listsPairs(list);
    result_.listsPairs = result_.listsPairs || isPairs;
    const auto placeOf = [&](const char* at) { return result_.text.begin() + (at - text_.data()); };
    std::fill(placeOf(name.data()), placeOf(endOf(list.text)), isPairs ? ' ' : '|');
    for (const Row& row : list.rows) {
      auto next = placeOf(row.text.data());
      for (const std::string_view value : row.values) {
        if (isPairs && next != placeOf(row.text.data())) ++next;
        // A value stays where it stood, so that an error can point at it.
        const bool isInRow = value.data() >= row.text.data() && value.data() < endOf(row.text);
        if (!isPairs && isInRow) next = placeOf(value.data());
        next = std::ranges::replace_copy(value, next, ' ', '.').out;
      }
      *placeOf(endOf(row.text) - 1) = '\n';
    }
    // The rest becomes a blank line, which separates this list from the next generation.
    std::fill(placeOf(endOf(list.rows.back().text)), placeOf(endOf(list.text)), ' ');
  }

  std::string_view text_;
  Restored result_;
  int lists_ = 0;
};

}  // namespace

std::optional<Restored> restoreLists(std::string_view text) {
  constexpr size_t kLongest = size_t{16} << 20;
  return text.size() > kLongest ? std::nullopt : ListRewriter(text).restore();
}

}  // namespace vivarium
