// `bound<function>` wraps a function or a method for JavaScript, with plain data in and out.
//
// An error comes back as a value, { failure }, and native.ts throws it. An exception that left
// WebAssembly would skip the code that gives its stack back.
#pragma once

#include <emscripten/bind.h>

#include <functional>

#include "values.hpp"

namespace vivarium::js {

template <class Parameter>
using Owned =
    std::conditional_t<std::is_same_v<Parameter, std::string_view>, std::string, std::decay_t<Parameter>>;
template <class Parameter>
using Value = const val&;

// This is not a template, so that the binary holds the exception handlers only once.
val withErrorsAsValues(FunctionRef<val()> call);

template <class Call>
val guarded(const Call& call) {
  return withErrorsAsValues([&] {
    if constexpr (std::is_void_v<decltype(call())>) {
      call();
      return val::undefined();
    } else {
      return toJs(call());
    }
  });
}

template <auto kFunction, class... Parameters>
struct Binding {
  static val function(Value<Parameters>... values) {
    return guarded(
        [&]() -> decltype(auto) { return kFunction(Argument(values).template as<Owned<Parameters>>()...); });
  }
  template <class Class>
  static val method(Class& self, Value<Parameters>... values) {
    return guarded([&]() -> decltype(auto) {
      return std::invoke(kFunction, self, Argument(values).template as<Owned<Parameters>>()...);
    });
  }
};

template <auto kFunction, class Result, class... Parameters>
constexpr auto bind(Result (* /*function*/)(Parameters...)) {
  return &Binding<kFunction, Parameters...>::function;
}
template <auto kFunction, class Result, class Class, class... Parameters>
constexpr auto bind(Result (Class::* /*method*/)(Parameters...)) {
  return &Binding<kFunction, Parameters...>::template method<Class>;
}
template <auto kFunction, class Result, class Class, class... Parameters>
constexpr auto bind(Result (Class::* /*method*/)(Parameters...) const) {
  return &Binding<kFunction, Parameters...>::template method<Class>;
}
template <auto kFunction>
constexpr auto bound =  // NOLINT(bugprone-dynamic-static-initializers): it is a constant
    bind<kFunction>(kFunction);

}  // namespace vivarium::js
