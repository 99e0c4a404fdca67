// A reference to a callback that is called only while its owner waits, and so is never copied or allocated.
// This is C++26's std::function_ref, which the compilers in use do not have yet.
#pragma once

namespace vivarium {

template <class Signature>
class FunctionRef;

template <class Result, class... Parameters>
class FunctionRef<Result(Parameters...)> {
 public:
  template <class Callable>
  FunctionRef(const Callable& callable)  // NOLINT(google-explicit-constructor): it stands in for the callable
      : callable_(&callable), call_([](const void* held, Parameters... arguments) -> Result {
          return (*static_cast<const Callable*>(held))(arguments...);
        }) {}

  Result operator()(Parameters... arguments) const { return call_(callable_, arguments...); }

 private:
  const void* callable_;
  Result (*call_)(const void*, Parameters...);
};

}  // namespace vivarium
