// Any text is a rule or an Error, and a rule's canonical text means the same rule.
#include <cstdint>
#include <cstdlib>

#include "base/error.hpp"
#include "rules/notation.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace vivarium;
  Rule rule;
  try {
    rule = parseRule({reinterpret_cast<const char*>(data), size});
  } catch (const Error&) {
    return 0;
  }
  if (parseRule(ruleText(rule)) != rule) std::abort();
  return 0;
}
