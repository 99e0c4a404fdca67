// The bindings of the search for a pattern's fate, which wasm/api/fate.ts calls.
#include "board/fate_search.hpp"

#include "binding.hpp"

namespace vivarium::js {
namespace {

val objectsOf(const Fate::Objects& objects, const Packing& packing) {
  CellList list;
  for (const TimedCell& cell : objects.species.cells) {
    const auto [x, y, z] = packing.unpack(cell.place);
    list.cells.push_back(
        {static_cast<int32_t>(x), static_cast<int32_t>(y), static_cast<int32_t>(z), cell.state});
  }
  return Object()
      .set("apgcode", objects.species.apgcode)
      .set("count", objects.count)
      .set("period", objects.species.period)
      .set("displacement", objects.species.displacement)
      .set("list", list);
}

class FateSearch {
 public:
  FateSearch(Board& board, int limit) : finder_(searchForFate(board, limit)) {}

  bool work(double milliseconds) { return finder_->work(Deadline::in(milliseconds)); }
  int64_t progress() const { return finder_->progress(); }

  val result() const {
    const Fate& fate = finder_->fate();
    val objects = val::array();
    for (const Fate::Objects& each : fate.objects)
      objects.call<void>("push", objectsOf(each, Packing(finder_->rule().dimensions())));
    return Object()
        .set("kind", fate.kind)
        .set("obstacle", fate.obstacle)
        .set("generations", fate.generations)
        .set("period", fate.period)
        .set("displacement", fate.displacement)
        .set("rule", finder_->rule().source())
        .set("objects", objects);
  }

 private:
  std::unique_ptr<FateFinder> finder_;
};

val startFateSearch(Board* board, int limit) { return val(std::make_unique<FateSearch>(*board, limit)); }

}  // namespace

EMSCRIPTEN_BINDINGS(fate) {
  emscripten::function("startFateSearch", bound<startFateSearch>);
  emscripten::class_<FateSearch>("FateSearch")
      .function("work", bound<&FateSearch::work>)
      .function("progress", bound<&FateSearch::progress>)
      .function("result", bound<&FateSearch::result>);
}

}  // namespace vivarium::js
