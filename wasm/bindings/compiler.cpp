// Has the browser compile the programs that the engine writes for a rule, and puts each in the engine's
// table of functions, so that calling one does not pass through JavaScript.
#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include <vector>

#include "circuit/program.hpp"

// Compiles a module and returns its function's index in the table: `place`, or a new index if `place` is 0.
// It returns 0 on failure, as when an older browser refuses to compile a large module on the main thread.
// clang-format off
EM_JS_DEPS(compiler, "$wasmTable");
EM_JS(uintptr_t, compileInto, (uintptr_t place, const uint8_t* bytes, size_t size), {
  try {
    const module = new WebAssembly.Module(HEAPU8.slice(bytes >>> 0, (bytes >>> 0) + size));
    const run = new WebAssembly.Instance(module, {"e": {"m": wasmMemory}}).exports["f"];
    place = place || wasmTable.length;
    wasmTable.grow(Math.max(0, place + 1 - wasmTable.length));
    wasmTable.set(place, run);
    return place;
  } catch {
    return 0;
  }
});
// clang-format on

namespace vivarium::js {
namespace {

std::vector<uintptr_t> freePlaces;

Program::Function compile(std::span<const uint8_t> module, Program::Function as) {
  const bool reuses = as == nullptr && !freePlaces.empty();
  const uintptr_t place =
      compileInto(reuses ? freePlaces.back() : reinterpret_cast<uintptr_t>(as), module.data(), module.size());
  if (place != 0 && reuses) freePlaces.pop_back();
  return reinterpret_cast<Program::Function>(place);  // NOLINT(performance-no-int-to-ptr)
}

void release(Program::Function function) { freePlaces.push_back(reinterpret_cast<uintptr_t>(function)); }

constexpr Program::Compiler kCompiler = {compile, release};

}  // namespace

EMSCRIPTEN_BINDINGS(compiler) { Program::compiler = &kCompiler; }

}  // namespace vivarium::js
