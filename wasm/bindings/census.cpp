// The bindings of the census of soups, which wasm/census/serve.ts calls.
#include "search/census.hpp"

#include "binding.hpp"

namespace vivarium::js {
namespace {

class SoupSearch {
 public:
  explicit SoupSearch(const Automaton& rule) : census_(rule) {}

  val search(std::string_view seed, uint64_t first, uint64_t count, double milliseconds) {
    const SoupCounts counts = census_.search(seed, first, count, Deadline::in(milliseconds));
    val objects = val::object();
    val samples = val::object();
    for (const SoupCounts::Objects& each : counts.objects) {
      objects.set(each.apgcode, toJs(each.count));
      samples.set(each.apgcode, toJs(each.samples));
    }
    return Object()
        .set("soups", counts.soups)
        .set("objects", objects)
        .set("samples", samples)
        .set("unsettled", counts.unsettled);
  }

 private:
  Census census_;
};

val startSoupSearch(std::string_view rule) {
  return val(std::make_unique<SoupSearch>(compileStandaloneRule(rule)));
}

val soupRows(std::string_view seed, uint64_t number) {
  const Soup soup = soupOf(seed, number);
  return toJs(std::span<const uint16_t>(soup));
}

}  // namespace

EMSCRIPTEN_BINDINGS(census) {
  emscripten::function("startSoupSearch", bound<startSoupSearch>);
  emscripten::function("soupRows", bound<soupRows>);
  emscripten::class_<SoupSearch>("SoupSearch").function("search", bound<&SoupSearch::search>);
}

}  // namespace vivarium::js
