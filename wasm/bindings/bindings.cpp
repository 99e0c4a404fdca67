// The engine's functions as JavaScript sees them; native.ts has their types.
#include "binding.hpp"
#include "families/rule_file.hpp"

namespace vivarium::js {
namespace {

std::unique_ptr<Board> createBoard(Algorithm algorithm, uint64_t memoryLimit, int threads) {
  auto board = std::make_unique<Board>(algorithm, memoryLimit);
  board->setThreads(threads);
  return board;
}

Automaton describeRule(std::string_view text, bool prefers3d, bool asksForFile) {
  return compileStandaloneRule(text, {.prefers3d = prefers3d, .asksForFile = asksForFile});
}

val describeRuleFile(std::string_view text) {
  if (!RuleFile::looksLikeOne(text)) return val::null();
  const RuleFile file(text);
  return Object().set("name", file.name()).set("hasTransitions", file.hasTransitions());
}

// Reads a pattern without making a board, which for some rules takes far longer.
val describePattern(std::string_view text, std::string_view ruleFile) {
  const Document read =
      readDocument(text, {.ruleFile = ruleFile}, std::make_shared<Budget>(Board::kDefaultMemoryLimit));
  return Object()
      .set("about", read.about)
      .set("rule", read.rule)
      .set("isEmpty", read.pattern.isEmpty() && !read.frame)
      .set("notices", read.notices);
}

std::string ruleWith(std::string_view source, const RuleChanges& changes) {
  return changedRule(compileStandaloneRule(source), changes);
}

std::vector<Phrase> saveWarnings(Board* board, std::string_view format) {
  return phrasesOf(board->saveWarnings(format));
}
Explanation explain(Board* board, const Point& cell) { return board->explain(cell); }
std::vector<double> stateCounts(Board* board) { return board->stateCounts(); }

}  // namespace

EMSCRIPTEN_BINDINGS(vivarium) {
  emscripten::function("createBoard", bound<createBoard>);
  emscripten::function("describeRule", bound<describeRule>);
  emscripten::function("describeRuleFile", bound<describeRuleFile>);
  emscripten::function("describePattern", bound<describePattern>);
  emscripten::function("ruleWith", bound<ruleWith>);
  emscripten::function("formats", bound<formats>);
  emscripten::function("namedRules", bound<namedRules>);
  emscripten::function("explain", bound<explain>);
  emscripten::function("saveWarnings", bound<saveWarnings>);
  emscripten::function("stateCounts", bound<stateCounts>);

  emscripten::class_<Board>("Board")
      .function("copy", bound<&Board::copy>)
      .function("lift", bound<&Board::lift>)
      .function("load", bound<&Board::load>)
      .function("save", bound<&Board::save>)
      .function("fitsTextGrid", bound<&Board::fitsTextGrid>)
      .function("growFrame", bound<&Board::growFrame>)
      .function("notices", bound<&Board::notices>)
      .function("about", bound<&Board::about>)
      .function("setAbout", bound<&Board::setAbout>)
      .function("frame", bound<&Board::frame>)
      .function("setFrame", bound<&Board::setFrame>)

      .function("rule", bound<&Board::rule>)
      .function("ruleVersion", bound<&Board::ruleVersion>)
      .function("setRule", bound<&Board::setRule>)
      .function("generation", bound<&Board::generation>)
      .function("setGeneration", bound<&Board::setGeneration>)
      .function("advance", bound<&Board::advance>)
      .function("replay", bound<&Board::replay>)
      .function("population", bound<&Board::population>)
      .function("bounds", bound<&Board::bounds>)
      .function("fitsWithin", bound<&Board::fitsWithin>)
      .function("memoryUsed", bound<&Board::memoryUsed>)
      .function("get", bound<&Board::get>)
      .function("cellsIn", bound<&Board::cellsIn>)
      .function("cellsAfter", bound<&Board::cellsAfter>)
      .function("render", bound<&Board::render>)
      .function("renderAges", bound<&Board::renderAges>)
      .function("noteAges", bound<&Board::noteAges>)
      .function("setCells", bound<&Board::setCells>)
      .function("clear", bound<&Board::clear>)
      .function("fillRandom", bound<&Board::fillRandom>)
      .function("paste", bound<&Board::paste>)
      .function("shift", bound<&Board::shift>)
      .function("transform", bound<&Board::transform>)
      .function("snapshot", bound<&Board::snapshot>)
      .function("restore", bound<&Board::restore>)
      .function("release", bound<&Board::release>)
      .function("identify", bound<&Board::identify>)
      .function("ruleRange", bound<&Board::ruleRange>);
}

}  // namespace vivarium::js
