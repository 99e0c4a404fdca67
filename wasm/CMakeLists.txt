add_executable(vivarium bindings.cpp values.cpp)
target_link_libraries(vivarium PRIVATE engine)
set_target_properties(vivarium PROPERTIES OUTPUT_NAME engine)

# The embed carries all of this, so only the code that runs for each block or cell is built for speed.
file(GLOB_RECURSE all_sources ../engine/*.cpp *.cpp)
file(GLOB hot_sources ../engine/kernel/*.cpp ../engine/tiles/*.cpp ../engine/hashlife/*.cpp)
set(warm_sources base/big_int base/record_set formats/rle_reader formats/rle_writer formats/runs formats/canvas tree/builder
  tree/collector tree/soup tree/store tree/tally tree/walk view/renderer)
list(TRANSFORM warm_sources REPLACE "(.+)" "../engine/\\1.cpp")
set_source_files_properties(${all_sources} TARGET_DIRECTORY engine vivarium PROPERTIES COMPILE_OPTIONS -Oz)
set_source_files_properties(${warm_sources} TARGET_DIRECTORY engine PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(${hot_sources} TARGET_DIRECTORY engine PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops")

target_link_options(vivarium PRIVATE
  -O3 -fwasm-exceptions -lembind --no-entry -Wno-version-check
  # Glue that fetches nothing and evaluates no text, so it runs alike in Node, in a bundle, from
  # file:// and under a strict Content-Security-Policy.
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=wasmBinary
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sMAXIMUM_MEMORY=4GB
  # Binaryen would inline the per-generation functions that tiles.cpp keeps out of line on purpose.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100
  # Walks recurse once for each of up to a thousand levels.
  -sSTACK_SIZE=2MB)
