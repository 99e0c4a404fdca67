// Any text is a rule or an Error. A rule's source means the same rule, and the rule runs.
#include <cstdint>
#include <cstdlib>

#include "board/board.hpp"
#include "rules/compile.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace vivarium;
  std::optional<Automaton> rule;
  try {
    rule = compileRule({reinterpret_cast<const char*>(data), size});
  } catch (const Error&) {
    return 0;
  }
  if (compileRule(rule->source()) != *rule) std::abort();
  if (rule->file().empty()) return 0;

  Board board(Algorithm::Auto, 1 << 22);
  try {
    board.load("", rule->source());
    board.fillRandom({{}, {5, 5, 0}}, 0.6, size);
    board.explain({1, 1, 0});
    board.advance(9, 50);
  } catch (const Error& error) {
    if (error.code() != Error::Code::MemoryLimit) std::abort();
  }
  return 0;
}
