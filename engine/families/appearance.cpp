#include "families/appearance.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"

namespace vivarium {
namespace {

constexpr int kLargestIcon = 31;
constexpr uint32_t kUncolouredIcon = 0x808080;

void readNames(std::string_view section, std::span<State> states) {
  for (Lines lines(section); auto line = lines.nextNonBlank();) {
    const int state = numberIn(nextWord(*line)).value_or(INT32_MAX);
    if (state < std::ssize(states) && !trimmed(*line).empty())
      states[state].name = verbatim(excerpt(trimmed(*line)));
  }
}

// A line is a state and its RGB, or the two ends of a gradient over all states but 0. In the older .colors
// files, these lines start with "color =" and "gradient =".
void readColours(std::string_view section, std::span<State> states) {
  for (Lines lines(section); auto line = lines.nextNonBlank();) {
    Scanner scanner(*line);
    if (scanner.skip("color") || scanner.skip("gradient")) *line = scanner.rest();
    std::array<int, 6> numbers{};
    size_t count = 0;
    for (std::optional<int> number; count < numbers.size() && (number = numberIn(nextWord(*line, ",=")));)
      numbers[count++] = *number;
    // The colour at `numbers[first]`, moved `step` of `steps` of the way towards the colour after it.
    const auto rgb = [&](int first, int step, int steps) {
      uint32_t packed = 0;
      for (int i = first; i < first + 3; ++i) {
        const int from = std::min(255, numbers[i]);
        packed =
            packed << 8 | (step == 0 ? from : from + (std::min(255, numbers[i + 3]) - from) * step / steps);
      }
      return packed;
    };
    const auto last = static_cast<int>(states.size()) - 1;
    for (int state = 1; count == 6 && state <= last; ++state) states[state].rgb = rgb(0, state - 1, last - 1);
    if (count >= 4 && count < 6 && numbers[0] <= last) states[numbers[0]].rgb = rgb(1, 0, 0);
  }
}

// Square icons, stacked one below another, with each pixel as 0xRRGGBB.
struct IconSet {
  int side = 0;
  std::vector<uint32_t> pixels;
};

IconSet shapeNamed(std::string_view name) {
  IconSet set;
  if (name != "circles" && name != "diamonds" && name != "hexagons") return set;
  set.side = kLargestIcon;
  constexpr int kRadius = kLargestIcon / 2;
  for (int i = 0; i < kLargestIcon * kLargestIcon; ++i) {
    const int x = std::abs(i % kLargestIcon - kRadius);
    const int y = std::abs(i / kLargestIcon - kRadius);
    const int reach = name[0] == 'c'   ? (x * x + y * y) / kRadius
                      : name[0] == 'd' ? x + y
                                       : std::max(x * 8 / 7, y + x / 2);
    set.pixels.push_back(reach < kRadius ? 0xFFFFFF : 0);
  }
  return set;
}

std::string_view nextQuoted(Lines& lines) {
  while (const auto line = lines.nextNonBlank()) {
    if (line->starts_with('"')) return line->substr(1, line->rfind('"') - 1);
  }
  return {};
}

// Reads an XPM colour, which is "#" and then two or four hexadecimal digits for each channel.
uint32_t colourOf(std::string_view entry) {
  const std::string digits = folded(trimmed(entry.substr(entry.rfind('#') + 1)));
  const size_t width = digits.size() / 3;
  if ((digits.size() != 6 && digits.size() != 12) || !isMadeOf(digits, "0123456789abcdef")) return 0;
  uint32_t rgb = 0;
  for (size_t i = 0; i < 6; ++i) {
    const char digit = digits[i / 2 * width + i % 2];
    rgb = rgb << 4 | (isDigit(digit) ? digit - '0' : digit - 'a' + 10);
  }
  return rgb;
}

IconSet readXpm(Lines& lines, size_t mostIcons) {
  std::string_view header = nextQuoted(lines);
  std::array<int, 4> numbers{};
  for (int& number : numbers) number = numberIn(nextWord(header)).value_or(0);
  const auto [side, height, colourCount, width] = numbers;
  if (side < 1 || side > kLargestIcon || width < 1 || width > 2 || colourCount > 4096) return {};
  const auto keyOf = [bytes = width](std::string_view text) {
    return (text[0] & 127) << 7 | (text[bytes - 1] & 127);
  };
  std::vector<uint32_t> palette(1 << 14);
  for (int i = 0; i < colourCount; ++i) {
    const std::string_view entry = nextQuoted(lines);
    if (std::ssize(entry) <= width) return {};
    palette[keyOf(entry)] = colourOf(entry.substr(width));
  }
  IconSet set{side};
  for (size_t y = 0; y < std::min<size_t>(height / side, mostIcons) * side; ++y) {
    const std::string_view row = nextQuoted(lines);
    if (std::ssize(row) < side * width) return {};
    for (int x = 0; x < side; ++x) set.pixels.push_back(palette[keyOf(row.substr(x * width))]);
  }
  return set;
}

// Uses the set with the largest icons. States beyond the end of the set share its last icon.
void readIcons(std::string_view section, std::span<State> states) {
  IconSet set;
  for (Lines lines(section); const auto line = lines.nextNonBlank();) {
    IconSet next = *line == "XPM" ? readXpm(lines, states.size() - 1) : shapeNamed(*line);
    if (next.side > set.side && !next.pixels.empty()) set = std::move(next);
  }
  if (set.pixels.empty()) return;
  const bool isGrey = std::all_of(set.pixels.begin(), set.pixels.end(),
                                  [](uint32_t rgb) { return rgb == (rgb & 255) * 0x010101; });
  const size_t area = set.side * set.side;
  for (size_t state = 1; state < states.size(); ++state) {
    const size_t first = std::min((state - 1) * area, set.pixels.size() - area);
    std::vector<uint8_t>& icon = states[state].icon;
    icon.resize(4 * area);
    for (size_t i = 0; i < area; ++i) {
      const uint32_t pixel = set.pixels[first + i];
      const uint32_t rgb = isGrey ? states[state].rgb.value_or(kUncolouredIcon) : pixel;
      for (int channel = 0; channel < 3; ++channel) icon[4 * i + channel] = rgb >> (16 - 8 * channel);
      icon[4 * i + 3] = isGrey || pixel == 0 ? pixel & 255 : 255;
    }
  }
}

}  // namespace

void readAppearance(const RuleFile& file, std::span<State> states) {
  readNames(file.section("@NAMES").value_or(""), states);
  readColours(file.section("@COLORS").value_or(""), states);
  readIcons(file.section("@ICONS").value_or(""), states);
}

}  // namespace vivarium
