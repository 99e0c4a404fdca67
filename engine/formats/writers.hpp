// One writer for each format, and what they share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.hpp"

namespace vivarium {

std::string writeRle(const Document& document, const GridWords& words);
std::string writeMacrocell(const Document& document, const GridWords& words);
std::string writeLife106(const Document& document, const GridWords& words);
std::string writePlaintext(const Document& document, const GridWords& words);
std::string writeTextGrid(const Document& document, const GridWords& words);

using Warnings = std::vector<Message>;
Warnings rleWarnings(const Document& document);
Warnings macrocellWarnings(const Document& document);
Warnings life106Warnings(const Document& document);
Warnings plaintextWarnings(const Document& document);
Warnings textGridWarnings(const Document& document);

// The side of the largest grid that Golly's 3D script accepts.
constexpr int kGollyCubeSide = 100;

// Whether the pattern would have another future if its count of generations started again from 0.
bool generationMatters(const Document& document);
// Whether it would have another future if this corner were moved to (0, 0), or it were centred on its grid.
bool positionMatters(const Document& document, const Point& corner);

std::string commaSeparated(const Point& point);

// A buffer for a file's text, which refuses to grow beyond the size that can be opened again.
class Output {
 public:
  // Errors name the `format`, and suggest Macrocell unless this format is already the `mostCompact`.
  Output(const Document& document, const Message& format, bool mostCompact = false)
      : document_(document), format_(format), isMostCompact_(mostCompact) {}

  Output& operator<<(std::string_view text);
  void repeat(char c, int64_t count);
  std::string take();

  // The pattern's bounds, after checking that its cells can be listed one by one.
  std::optional<Box> listableBounds() const;
  void requireTwoStatesOnAPlane() const;
  [[noreturn]] void refuseSize() const;
  [[noreturn]] void refuseContent(const Message& what) const;

 private:
  const Document& document_;
  Message format_;
  bool isMostCompact_;
  std::string text_;
};

}  // namespace vivarium
