// Reads and writes the lines around the cells: name, author, comments, rule, position and generation.
#pragma once

#include <string>
#include <string_view>

#include "formats/reading.hpp"

namespace vivarium {

// What follows a marker such as `#C`, less the one space after it.
std::string_view afterMarker(std::string_view line, size_t markerLength);

// Reads a `#` line of RLE, RLE3, Macrocell or the Life formats.
void readHashLine(Reading& reading, std::string_view line);
// Reads a `#` line only as a name, an author or a comment, where a rule or a position would be too late.
void readHashRemark(Reading& reading, std::string_view line);
// Reads what follows the `!` of plaintext or the `#D` of Life 1.06: `Name:`, `Author:`, `Rule:` or a comment.
void readLabelledRemark(Reading& reading, std::string_view text);

// Reads `X,Y` or `X Y`, with an optional Z. Returns nothing if the text is anything else.
std::optional<Point> readPoint(const Reading& reading, std::string_view text);
// Reads the position and the generation from text such as `Pos=1,2 Gen=3`, ignoring unknown keys.
void readPlacement(Reading& reading, std::string_view text);
void readPosition(Reading& reading, std::string_view text, std::string_view lowerCaseKey);
std::optional<std::string_view> valueOfKey(std::string_view text, std::string_view lowerCaseKey);

struct RemarkMarkers {
  std::string_view name;
  std::string_view author;
  std::string_view comment;
  // Whether the lines will be read back by `readLabelledRemark`.
  bool areLabels = false;
};
constexpr RemarkMarkers kHashMarkers = {"#N ", "#O ", "#C "};

std::string remarksText(const About& about, const RemarkMarkers& markers);

}  // namespace vivarium
