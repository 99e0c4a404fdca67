#include "formats/remarks.hpp"

#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/grid_symbols.hpp"
#include "rules/compile.hpp"

namespace vivarium {
namespace {

// The first name or author is used, and any later one is kept as a comment.
void setOnce(Reading& reading, std::string& field, std::string_view value) {
  if (field.empty()) {
    field = trimmed(value);
  } else {
    reading.addComment(value);
  }
}

// The letter of `#N name`, or 0 for a line such as `#Name` or `# text`.
char tagOf(std::string_view line) {
  const bool standsAlone = line.size() == 2 || (line.size() > 2 && spaceLength(line.substr(2)) > 0);
  return standsAlone && isLetter(line[1]) ? line[1] : '\0';
}

bool isRule(std::string_view text) {
  try {
    compileRule(text);
    return true;
  } catch (const Error&) {
    return false;
  }
}

// `#R23/36` and `#Rule: B36/S23` give a rule, but `#Random soup` is a comment.
void readUntidyRuleLine(Reading& reading, std::string_view line) {
  Scanner scanner(line.substr(1));
  if (scanner.skip("rule")) {
    scanner.skipAny(":=");
  } else {
    scanner.take(1);
  }
  const std::string_view text = scanner.rest();
  if (!text.empty() && isRule(text)) return reading.declareRule(text);
  if (text.find_first_of("/0123456789") < text.find(' ')) reading.leaveOut(line);
  readHashRemark(reading, line);
}

bool hasLabel(std::string_view text) {
  Scanner scanner(text);
  return scanner.skip("name:") || scanner.skip("author:") || scanner.skip("#cxrle") || scanner.skip("#@") ||
         ruleOfLine(text);
}

void appendLine(std::string& text, std::string_view marker, std::string_view line) {
  text += trimmedEnd(std::string(marker).append(line));
  text += '\n';
}

void appendAsOneLine(std::string& text, std::string_view marker, std::string value) {
  for (char& c : value) c = c == '\n' || c == '\r' ? ' ' : c;
  if (!trimmed(value).empty()) appendLine(text, marker, trimmed(value));
}

}  // namespace

std::string_view afterMarker(std::string_view line, size_t markerLength) {
  line.remove_prefix(markerLength);
  return line.substr(spaceLength(line));
}

void readHashRemark(Reading& reading, std::string_view line) {
  const char tag = tagOf(line);
  const std::string_view text = afterMarker(line, isOneOf(tag, "NOCcD") ? 2 : 1);
  if (tag == 'N') return setOnce(reading, reading.about.name, text);
  if (tag == 'O') return setOnce(reading, reading.about.author, text);
  reading.addComment(text);
}

void readHashLine(Reading& reading, std::string_view line) {
  if (Scanner scanner(line); scanner.skip("#cxrle")) return readPlacement(reading, scanner.rest());
  const bool isGluedToPoint = line.size() > 2 && isOneOf(line[1], "PR") && readPoint(reading, line.substr(2));
  const char tag = isGluedToPoint ? line[1] : tagOf(line);
  if (tag == '\0' && line.size() > 2 && toLower(line[1]) == 'r') return readUntidyRuleLine(reading, line);
  if (!isOneOf(tag, "PRr")) return readHashRemark(reading, line);
  const std::string_view text = trimmed(line.substr(2));
  if (text.empty()) return;
  if (const auto point = readPoint(reading, text)) {
    reading.position = point;
  } else if (tag == 'P') {
    readHashRemark(reading, line);
  } else {
    reading.declareRule(text);
  }
}

void readLabelledRemark(Reading& reading, std::string_view text) {
  Scanner scanner(text);
  if (scanner.skip("name:")) return setOnce(reading, reading.about.name, scanner.rest());
  if (scanner.skip("author:")) return setOnce(reading, reading.about.author, scanner.rest());
  if (scanner.skip("#cxrle")) return readPlacement(reading, scanner.rest());
  // A sentence about the rule is a comment.
  const auto rule = ruleOfLine(text);
  if (rule && !contains(*rule, " ")) return reading.declareRule(*rule);
  reading.addComment(text);
}

std::optional<Point> readPoint(const Reading& reading, std::string_view text) {
  Scanner scanner(text);
  Point point;
  int count = 0;
  for (; count < 3 && !scanner.atEnd(); ++count) {
    const std::string_view number = scanner.integer();
    if (number.empty()) return std::nullopt;
    point[count] = reading.readInteger(number);
    scanner.skipAny(",;");
  }
  return count >= 2 && scanner.atEnd() ? std::optional(point) : std::nullopt;
}

std::optional<std::string_view> valueOfKey(std::string_view text, std::string_view lowerCaseKey) {
  for (Scanner scanner(text); !scanner.atEnd();) {
    if (!scanner.skip(lowerCaseKey) || !scanner.skip("=")) {
      scanner.untilSpace();
      continue;
    }
    // A value runs to the next key.
    const char* start = scanner.rest().data();
    do {
      scanner.untilSpace();
    } while (!scanner.atEnd() && !isLetter(scanner.rest()[0]));
    return trimmedEnd(between(start, scanner.rest().data()));
  }
  return std::nullopt;
}

void readPosition(Reading& reading, std::string_view text, std::string_view lowerCaseKey) {
  if (const auto position = valueOfKey(text, lowerCaseKey)) {
    reading.position = readPoint(reading, *position);
    if (!reading.position) reading.fail(*position, Message("pattern.badPosition"));
  }
}

void readPlacement(Reading& reading, std::string_view text) {
  readPosition(reading, text, "pos");
  if (const auto generation = valueOfKey(text, "gen")) reading.readGeneration(*generation);
}

std::string remarksText(const About& about, const RemarkMarkers& markers) {
  std::string text;
  appendAsOneLine(text, markers.name, about.name);
  appendAsOneLine(text, markers.author, about.author);
  for (const std::string& comment : about.comments) {
    if (comment.empty()) appendLine(text, markers.comment, "");
    for (Lines lines(comment); const auto line = lines.nextIndented();) {
      // A dash keeps a comment from being taken for the name or the rule.
      appendLine(text, std::string(markers.comment) + (markers.areLabels && hasLabel(*line) ? "- " : ""),
                 *line);
    }
  }
  return text;
}

}  // namespace vivarium
