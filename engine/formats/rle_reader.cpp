// RLE in all its dialects, and RLE3, which adds a first line and a `/` between planes.
#include "base/lines.hpp"
#include "base/text.hpp"
#include "families/rule_file.hpp"
#include "formats/prose.hpp"
#include "formats/readers.hpp"
#include "formats/remarks.hpp"
#include "formats/runs.hpp"

namespace vivarium {
namespace {

bool isBodyWord(std::string_view word) { return word.find_first_of("$!") != std::string_view::npos; }

// Whether a word is the start of the cells. It may have no `$`, if the first row is long.
bool startsBody(std::string_view word) {
  constexpr size_t kLongerThanRuleWords = 40;
  return isBodyWord(word) || word.size() > kLongerThanRuleWords ||
         (isMadeOf(word, "0123456789bo/") && contains(word, "o"));
}

std::string_view firstValue(std::string_view text) {
  return Scanner(text.substr(0, text.find_first_of(",; "))).untilSpace();
}

bool startsField(std::string_view text) {
  Scanner scanner(text);
  return !scanner.word().empty() && scanner.skip("=");
}

// A rule may hold commas and spaces, so it runs to the next field, or to a body pasted on its line.
void readRuleField(Reading& reading, Scanner& scanner) {
  const char* start = scanner.rest().data();
  for (bool isFirst = true; !scanner.atEnd(); isFirst = false) {
    const std::string_view word = firstValue(scanner.rest());
    if (isFirst ? isBodyWord(word) : startsBody(word) || startsField(scanner.rest())) break;
    scanner.take(word.size());
    scanner.skipAny(",;");
  }
  std::string_view rule = trimmedEnd(between(start, scanner.rest().data()));
  if (rule.ends_with(',') || rule.ends_with(';')) rule.remove_suffix(1);
  if (!rule.empty()) reading.declareRule(rule);
}

// Reads the `key = value` fields of a header, and returns the rest of the line.
std::string_view readHeader(Reading& reading, std::string_view line) {
  Scanner scanner(line);
  for (Scanner field = scanner;; field = scanner) {
    const char* start = field.rest().data();
    const std::string key = folded(field.word());
    if (!field.skip("=")) break;
    scanner = field;
    if (key == "rule") {
      readRuleField(reading, scanner);
    } else if (key == "x" || key == "y" || key == "z") {
      const std::string_view number = scanner.integer();
      Offset size = reading.size.value_or(Offset());
      size[key[0] - 'x'] = reading.readInteger(number).clamped(0, int64_t{1} << kNearBits);
      reading.size = size;
    } else if (key == "h" || key == "v") {
      Point position = reading.position.value_or(Point());
      position[key == "h" ? 0 : 1] = reading.readInteger(scanner.integer());
      reading.position = position;
    } else {
      reading.leaveOut(between(start, endOf(scanner.take(firstValue(scanner.rest()).size()))));
    }
    scanner.skipAny(",;");
  }
  return scanner.rest();
}

void readEpilogue(Reading& reading, std::string_view text) {
  for (Lines lines(text); const auto line = lines.nextNonBlank();) {
    if (startsRuleFile(*line)) {
      if (!reading.rule().file().empty()) return;
      return reading.notice(Message("notice.tableLeftOut"));
    }
    if (isRleHeader(*line) ||
        (contains(*line, "o") && isBodyWord(*line) && isMadeOf(*line, "0123456789bo$!"))) {
      return reading.noticeOtherPatterns();
    }
    if (line->starts_with('#')) {
      readHashRemark(reading, *line);
    } else {
      reading.addComment(*line);
    }
  }
}

Document readHeaderAndRuns(Reading& reading, Lines lines, RunReader::Dialect dialect) {
  std::optional<RunReader> runs;
  std::optional<std::string_view> epilogue;
  for (std::optional<std::string_view> line; !epilogue && (line = lines.nextNonBlank());) {
    if (line->starts_with('#')) {
      readHashLine(reading, *line);
      continue;
    }
    if (isRleHeader(*line) || (!runs && Scanner(*line).skip("rule"))) {
      if (runs) {
        reading.noticeOtherPatterns();
        break;
      }
      line = readHeader(reading, *line);
    }
    if (line->empty()) continue;
    if (!runs) runs.emplace(reading, reading.rule().dimensions() == 3 ? RunReader::Dialect::Rle3 : dialect);
    epilogue = runs->readLine(*line);
    if (!epilogue) epilogue = runs->readLine(lines.nextPlainLines());
  }

  const int lastAxis = reading.rule().dimensions() - 1;
  if (epilogue) {
    readEpilogue(reading, between(epilogue->data(), endOf(lines.rest())));
  } else if (reading.size && (runs ? runs->cursor()[lastAxis] + 1 : 0) < (*reading.size)[lastAxis]) {
    reading.notice(Message("notice.mayBeCutShort"));
  }
  const Pattern cells = runs ? runs->finish() : Pattern(reading.store());
  Point corner = reading.cornerFor(cells);
  // Under a 2D rule, the single plane of a flat RLE3 file moves to z = 0.
  if (lastAxis < 2) corner[2] = 0;
  return reading.finish(cells.moved(corner));
}

}  // namespace

bool isRleHeader(std::string_view line) {
  Scanner scanner(line);
  return scanner.skip("x") && scanner.skip("=");
}

bool isRleBody(std::string_view line) {
  if (isProse(line.substr(0, line.find('!')))) return false;
  if (contains(line, "$")) return true;
  const std::string_view items = line.substr(0, line.find('!'));
  if (items.size() < line.size())
    return !items.empty() && (isMadeOf(items, "0123456789bo./ABCDEFGHIJKLMNOPQRSTUVWX") || isDigit(items[0]));
  // With no `!` at the end, a line of only o and 0 is a row of a text grid.
  return isMadeOf(items, "0123456789bo/") && !isMadeOf(items, "0123456789/") && !isMadeOf(items, "0o");
}

Document readRle(Reading& reading, std::string_view body) {
  return readHeaderAndRuns(reading, Lines(body), RunReader::Dialect::Rle);
}

Document readRle3(Reading& reading, std::string_view body) {
  Lines lines(body);
  const std::string_view first = lines.nextNonBlank().value_or(body);
  if (const auto version = valueOfKey(first, "version"); version && *version != "1")
    reading.fail(*version, Message("rle.version"), Error::Code::UnsupportedFormat);
  readPlacement(reading, first);
  readPosition(reading, first, "truepos");
  if (valueOfKey(first, "size") && valueOfKey(first, "space") != "infinite")
    reading.notice(Message("notice.fromTorus"));
  reading.assume3d();
  return readHeaderAndRuns(reading, lines, RunReader::Dialect::Rle3);
}

}  // namespace vivarium
