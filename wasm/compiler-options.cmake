# How the engine and its bindings are compiled to WebAssembly. In the benchmark -Os is as quick as -O2.
# But -Os everywhere would put the element over its budget: see `cold_sources`.
add_compile_options(-Os -msimd128 -fwasm-exceptions -flto -fwhole-program-vtables -fvirtual-function-elimination
  -fvisibility=hidden -fno-rtti -fno-threadsafe-statics -fno-c++-static-destructors)
if(VIVARIUM_WASM_THREADS)
  add_compile_options(-pthread)
endif()
# Embind needs the second definition when there is no RTTI.
add_compile_definitions(NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
