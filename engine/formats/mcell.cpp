// MCell: settings on `#KEY value` lines, then one RLE body spread over `#L` lines.
#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/prose.hpp"
#include "formats/readers.hpp"
#include "formats/remarks.hpp"
#include "formats/runs.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

struct Settings {
  std::string_view game;
  std::string_view rule;
  std::string_view gollyRule;
  std::string_view board;
  std::string_view wrap;
  std::string_view colours;
};

void applyRule(Reading& reading, const Settings& settings) {
  const std::string game = folded(excerpt(settings.game));
  // Under Life, colours only show how old a live cell is.
  if (game != "generations" && settings.gollyRule.empty() && !settings.colours.empty())
    reading.allowForeignStates();
  if (!settings.gollyRule.empty()) {
    reading.declareRule(settings.gollyRule);
  } else if (!game.empty() && game != "life" && game != "generations" && game != "larger than life") {
    reading.declareUnsupportedRule(settings.game, Message("mcell.unsupportedFamily", excerpt(settings.game)));
  } else if (!settings.rule.empty()) {
    reading.declareRule(settings.rule);
  }
}

void applyBoard(Reading& reading, const Settings& settings) {
  if (settings.board.empty()) return;
  Scanner scanner(settings.board);
  const auto readSide = [&] { return reading.readInteger(scanner.integer()).clamped(0, Topology::kMaxSide); };
  const int64_t width = readSide();
  if (!scanner.skip("x")) reading.failOnCharacter(scanner.rest());
  const int64_t height = readSide();
  if (width == 0 && height == 0) return;
  const Topology edges{settings.wrap == "1" ? Topology::Kind::Torus : Topology::Kind::Plane, {width, height}};
  if (const std::optional<Message> objection = reading.rule().transition().objectionTo(edges))
    reading.declareUnsupportedRule(settings.board, Message("mcell.unsupportedBoard", *objection));
  reading.declareEdges(edges);
}

// The shift that centres cells on a board. As in Golly, an odd cell of margin goes above and to the left. No
// cell is pushed off a board that is large enough.
Point shiftToMiddle(const Box& cells, const Box& board) {
  Point shift;
  for (int axis = 0; axis < 2; ++axis) {
    const BigInt margin = board.side(axis) - cells.side(axis);
    shift[axis] = board.min[axis] + ((margin + 1) >> 1);
    if (!margin.isNegative()) shift[axis] = std::min(shift[axis], board.max[axis] - cells.max[axis]);
  }
  return shift;
}

}  // namespace

Document readMCell(Reading& reading, std::string_view body) {
  Settings settings;
  for (Lines lines(body); const auto line = lines.nextNonBlank();) {
    Scanner scanner(*line);
    const std::string_view key = scanner.untilSpace();
    if (key == "#GAME") settings.game = scanner.rest();
    if (key == "#RULE" && settings.rule.empty()) settings.rule = scanner.rest();
    if (key == "#GOLLY") settings.gollyRule = scanner.rest();
    if (key == "#BOARD") settings.board = scanner.rest();
    if (key == "#CCOLORS") settings.colours = scanner.rest();
    if (key == "#WRAP") settings.wrap = scanner.rest();
    if (key == "#D" || key == "#N") readHashRemark(reading, *line);
    if (key == "#DIV") reading.notice(Message("notice.diversitiesLeftOut"));
    if (!key.empty() && key[0] != '#') {
      if (!isProse(*line)) reading.failOnCharacter(*line);
      reading.leaveOut(*line);
    }
  }
  applyRule(reading, settings);
  applyBoard(reading, settings);

  RunReader runs(reading, RunReader::Dialect::MCell);
  for (Lines lines(body); const auto line = lines.nextNonBlank();) {
    if (!line->starts_with("#L")) continue;
    if (const auto rest = runs.readLine(line->substr(2))) reading.failOnCharacter({rest->data() - 1, 1});
  }
  const Pattern cells = runs.finish();
  const std::optional<Box> bounds = boundsOf(cells);
  if (!bounds) reading.notice(Message("notice.noCells"));
  return reading.finish(bounds && reading.rule().topology().isBounded()
                            ? cells.moved(shiftToMiddle(*bounds, reading.rule().space()))
                            : cells);
}

}  // namespace vivarium
