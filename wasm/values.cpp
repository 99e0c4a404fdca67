#include "values.hpp"

#include <emscripten/bind.h>

namespace vivarium::js {
namespace {

val object(std::initializer_list<std::pair<const char*, val>> fields) {
  val result = val::object();
  for (const auto& [name, value] : fields) result.set(name, value);
  return result;
}

// An enumerator as its name in types.ts.
template <class Enum>
val nameOf(Enum value, std::initializer_list<const char*> names) {
  return val(names.begin()[static_cast<size_t>(value)]);
}

// A copy, as a view would not survive the memory growing.
template <class T>
val typedArray(const T* data, size_t size) {
  return val(emscripten::typed_memory_view(size, data)).call<val>("slice");
}

val textOrNull(const std::string& text) { return text.empty() ? val::null() : val(text); }

val countsIn(uint32_t bits) {
  std::vector<int> counts;
  for (; bits != 0; bits &= bits - 1) counts.push_back(std::countr_zero(bits));
  return toJs(counts);
}

val edgesOf(const Rule& rule) {
  if (!rule.edges) return val::null();
  return object({{"kind", nameOf(rule.edges->kind, {"plane", "torus"})},
                 {"width", toJs(rule.edges->width)},
                 {"height", toJs(rule.edges->height)}});
}

}  // namespace

val toJs(const BigInt& number) {
  return number.fitsInt64() ? val(number.toInt64()) : val::global("BigInt")(number.toString());
}

val toJs(const Point& point) {
  return object({{"x", toJs(point[0])}, {"y", toJs(point[1])}, {"z", toJs(point[2])}});
}

val toJs(const Offset& offset) { return toJs(std::span<const int64_t>(offset)); }

val toJs(const Box& box) { return object({{"min", toJs(box.min)}, {"max", toJs(box.max)}}); }

val toJs(const Message& message) {
  return object({{"en", val(message.english)}, {"fr", val(message.french)}});
}

val toJs(const Error& error) {
  return object({{"failure", object({{"code", val(error.codeName())},
                                     {"messages", toJs(error.message())},
                                     {"line", toJs(error.position().line)},
                                     {"column", toJs(error.position().column)}})}});
}

val toJs(const About& about) {
  return object(
      {{"name", val(about.name)}, {"author", val(about.author)}, {"comments", toJs(about.comments)}});
}

val toJs(const State& state) {
  const val kind = nameOf(state.kind, {"empty", "alive", "corpse", "zombie", "dying", "trail", "marked alive",
                                       "marked dead", "original", "wall"});
  return object({{"kind", kind}, {"alive", val(state.isAlive())}, {"colour", toJs(state.colour)}});
}

val toJs(const Rule& rule) {
  Rule base = rule;
  base.zombies = base.colours = false;
  base.edges.reset();
  const char* flatGrid = rule.neighbourhood == Neighbourhood::Hexagonal ? "hexagonal" : "square";
  return object({{"text", val(ruleText(rule))},
                 {"base", val(ruleText(base))},
                 {"grid", val(rule.dimensions() == 3 ? "3d" : flatGrid)},
                 {"neighbours", toJs(neighboursOf(rule.neighbourhood))},
                 {"totalistic", val(!rule.table)},
                 {"birth", countsIn(rule.birth)},
                 {"survival", countsIn(rule.survival)},
                 {"zombies", val(rule.zombies)},
                 {"colours", val(rule.colours)},
                 {"states", toJs(States(rule).all())},
                 {"edges", edgesOf(rule)}});
}

val toJs(const NamedRule& rule) {
  return object({{"name", val(std::string(rule.name))}, {"rule", val(std::string(rule.rule))}});
}

val toJs(const CellList& list) {
  return object(
      {{"origin", toJs(list.origin)},
       {"cells", typedArray(reinterpret_cast<const int32_t*>(list.cells.data()), list.cells.size() * 4)},
       {"complete", val(list.complete)}});
}

val toJs(const PrintedGeneration& printed) {
  return object({{"rule", val(printed.rule)},
                 {"generation", toJs(printed.generation)},
                 {"frame", toJs(printed.frame)},
                 {"list", toJs(printed.list)}});
}

val toJs(const Raster& raster) {
  return object({{"states", typedArray(raster.states.data(), raster.states.size())},
                 {"densities", typedArray(raster.densities.data(), raster.densities.size())}});
}

val toJs(const Identity& identity) {
  const bool repeats = identity.period > 0;
  const auto [x, y, z] = identity.displacement;
  return object(
      {{"kind", nameOf(identity.kind, {"empty", "still life", "oscillator", "spaceship", "unknown"})},
       {"period", repeats ? toJs(identity.period) : val::null()},
       {"displacement", repeats ? object({{"x", toJs(x)}, {"y", toJs(y)}, {"z", toJs(z)}}) : val::null()},
       {"speed", textOrNull(identity.speed)},
       {"apgcode", textOrNull(identity.apgcode)}});
}

val toJs(const Explanation::Neighbour& neighbour) {
  return object({{"offset", toJs(neighbour.offset)}, {"state", toJs(neighbour.state)}});
}

val toJs(const Explanation& explanation) {
  const val reason =
      nameOf(explanation.reason, {"underpopulation", "survival", "overpopulation", "reproduction",
                                  "stays dead", "no survival", "zombie", "rises", "ageing", "wall"});
  return object({{"state", toJs(explanation.state)},
                 {"next", toJs(explanation.next)},
                 {"reason", reason},
                 {"liveNeighbours", toJs(explanation.liveNeighbours)},
                 {"neighbours", toJs(explanation.neighbours)},
                 {"majority", toJs(explanation.majority)}});
}

val toJs(std::unique_ptr<Universe> universe) { return val(std::move(universe)); }

std::string Argument::read(std::type_identity<std::string> /*type*/) const {
  return value_.as<std::string>();
}

BigInt Argument::read(std::type_identity<BigInt> /*type*/) const {
  return BigInt::parse(value_.call<std::string>("toString")).value_or(0);
}

Point Argument::read(std::type_identity<Point> /*type*/) const {
  return {(*this)["x"].as<BigInt>(), (*this)["y"].as<BigInt>(), (*this)["z"].as<BigInt>()};
}

Box Argument::read(std::type_identity<Box> /*type*/) const {
  return {(*this)["min"].as<Point>(), (*this)["max"].as<Point>()};
}

CellList Argument::read(std::type_identity<CellList> /*type*/) const {
  const val numbers = value_["cells"];
  CellList list{(*this)["origin"].as<Point>()};
  list.cells.resize(numbers["length"].as<size_t>() / 4);
  auto* target = reinterpret_cast<int32_t*>(list.cells.data());
  val(emscripten::typed_memory_view(list.cells.size() * 4, target)).call<void>("set", numbers);
  return list;
}

Viewport Argument::read(std::type_identity<Viewport> /*type*/) const {
  const Argument& view = *this;
  return {view["axis"].as<std::string>()[0] - 'x',
          view["depth"].as<BigInt>(),
          view["left"].as<BigInt>(),
          view["top"].as<BigInt>(),
          view["scale"].as<int>(),
          view["width"].as<int>(),
          view["height"].as<int>()};
}

Language Argument::read(std::type_identity<Language> /*type*/) const {
  return as<std::string>() == "fr" ? Language::French : Language::English;
}

Algorithm Argument::read(std::type_identity<Algorithm> /*type*/) const {
  const auto name = as<std::string>();
  if (name == "auto") return Algorithm::Auto;
  return name == "tiles" ? Algorithm::Tiles : Algorithm::HashLife;
}

}  // namespace vivarium::js
