// The lines around the cells: name, author, comments, rule, position and generation.
#pragma once

#include <string>
#include <string_view>

#include "formats/reading.hpp"

namespace vivarium {

// What follows a marker such as `#C`, less the one space after it.
std::string_view afterMarker(std::string_view line, size_t markerLength);

// A `#` line, as RLE, RLE3, Macrocell and the Life formats have them.
void readHashLine(Reading& reading, std::string_view line);
// The same, where it is too late for anything but a name, an author or a comment.
void readHashRemark(Reading& reading, std::string_view line);
// What follows the `!` of plaintext or the `#D` of Life 1.06: `Name:`, `Author:`, `Rule:` or a comment.
void readLabelledRemark(Reading& reading, std::string_view text);

// `X,Y` or `X Y`, with an optional Z; nothing if the text is anything else.
std::optional<Point> readPoint(const Reading& reading, std::string_view text);
// Words such as `Pos=1,2 Gen=3`. Unknown keys are passed over.
void readPlacement(Reading& reading, std::string_view text);
void readPosition(Reading& reading, std::string_view text, std::string_view lowerCaseKey);
std::optional<std::string_view> valueOfKey(std::string_view text, std::string_view lowerCaseKey);

struct RemarkMarkers {
  std::string_view name;
  std::string_view author;
  std::string_view comment;
  // Whether these are read by `readLabelledRemark`.
  bool areLabels = false;
};
constexpr RemarkMarkers kHashMarkers = {"#N ", "#O ", "#C "};

std::string remarksText(const About& about, const RemarkMarkers& markers);

}  // namespace vivarium
