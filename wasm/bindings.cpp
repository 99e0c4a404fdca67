// The engine's functions as JavaScript sees them; native.ts has their types.
//
// An error comes back as a value, { failure }, and native.ts throws it. An exception that left
// WebAssembly would skip the code that gives its stack back.
#include <emscripten/bind.h>

#include <functional>

#include "values.hpp"

namespace vivarium::js {
namespace {

template <class Parameter>
using Owned =
    std::conditional_t<std::is_same_v<Parameter, std::string_view>, std::string, std::decay_t<Parameter>>;
template <class Parameter>
using Value = const val&;

template <class Call>
val guarded(const Call& call) {
  try {
    if constexpr (std::is_void_v<decltype(call())>) {
      call();
      return val::undefined();
    } else {
      return toJs(call());
    }
  } catch (const Error& error) {
    return toJs(error);
  } catch (const std::bad_alloc&) {
    return toJs(
        Error(Error::Code::MemoryLimit, say("There is not enough memory.", "La mémoire est insuffisante.")));
  }
}

template <auto kFunction, class... Parameters>
struct Binding {
  static val function(Value<Parameters>... values) {
    return guarded(
        [&]() -> decltype(auto) { return kFunction(Argument(values).template as<Owned<Parameters>>()...); });
  }
  static val method(Universe& universe, Value<Parameters>... values) {
    return guarded([&]() -> decltype(auto) {
      return std::invoke(kFunction, universe, Argument(values).template as<Owned<Parameters>>()...);
    });
  }
};

template <auto kFunction, class Result, class... Parameters>
constexpr auto bind(Result (* /*function*/)(Parameters...)) {
  return &Binding<kFunction, Parameters...>::function;
}
template <auto kFunction, class Result, class... Parameters>
constexpr auto bind(Result (Universe::* /*method*/)(Parameters...)) {
  return &Binding<kFunction, Parameters...>::method;
}
template <auto kFunction, class Result, class... Parameters>
constexpr auto bind(Result (Universe::* /*method*/)(Parameters...) const) {
  return &Binding<kFunction, Parameters...>::method;
}
template <auto kFunction>
constexpr auto bound = bind<kFunction>(kFunction);

std::unique_ptr<Universe> createUniverse(Algorithm algorithm, uint64_t memoryLimit) {
  return std::make_unique<Universe>(algorithm, memoryLimit);
}

}  // namespace

EMSCRIPTEN_BINDINGS(vivarium) {
  emscripten::function("createUniverse", bound<createUniverse>);
  emscripten::function("describeRule", bound<parseLoneRule>);
  emscripten::function("namedRules", bound<namedRules>);
  emscripten::function("printedGenerations", bound<printedGenerations>);

  emscripten::class_<Universe>("Universe")
      .function("copy", bound<&Universe::clone>)
      .function("load", bound<&Universe::load>)
      .function("save", bound<&Universe::save>)
      .function("growFrame", bound<&Universe::growFrame>)
      .function("notices", bound<&Universe::notices>)
      .function("about", bound<&Universe::about>)

      .function("rule", bound<&Universe::rule>)
      .function("setRule", bound<&Universe::setRule>)
      .function("generation", bound<&Universe::generation>)
      .function("setGeneration", bound<&Universe::setGeneration>)
      .function("advance", bound<&Universe::advance>)
      .function("replay", bound<&Universe::replay>)
      .function("population", bound<&Universe::population>)
      .function("census", bound<&Universe::census>)
      .function("bounds", bound<&Universe::bounds>)
      .function("memoryUsed", bound<&Universe::memoryUsed>)
      .function("get", bound<&Universe::get>)
      .function("cellsIn", bound<&Universe::cellsIn>)
      .function("cellsAfter", bound<&Universe::cellsAfter>)
      .function("render", bound<&Universe::render>)
      .function("setCells", bound<&Universe::setCells>)
      .function("clear", bound<&Universe::clear>)
      .function("fillRandom", bound<&Universe::fillRandom>)
      .function("snapshot", bound<&Universe::snapshot>)
      .function("restore", bound<&Universe::restore>)
      .function("release", bound<&Universe::release>)
      .function("identify", bound<&Universe::identify>)
      .function("explain", bound<&Universe::explain>);
}

}  // namespace vivarium::js
