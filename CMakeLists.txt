cmake_minimum_required(VERSION 3.24)
project(vivarium CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(VIVARIUM_SANITIZE "Build with AddressSanitizer and UBSan, and add the libFuzzer targets (needs Clang)" OFF)
option(VIVARIUM_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(VIVARIUM_WASM_THREADS "With Emscripten, build the engine that shares its memory between threads" OFF)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-restrict)  # g++ 12 raises it falsely inside std::string
endif()
if(EMSCRIPTEN)
  include(wasm/compiler-options.cmake)
elseif(VIVARIUM_SANITIZE)
  # vptr and stack-depth vary with where the program is loaded, so a seeded fuzzing run would not repeat.
  # trace-cmp would slow the tests, which share this build with the fuzzers.
  add_compile_options(-O1 -g1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
    -fno-sanitize=vptr -fno-sanitize-coverage=stack-depth,trace-cmp)
  add_link_options(-fsanitize=address,undefined)
elseif(VIVARIUM_SANITIZE_THREADS)
  add_compile_options(-O1 -g1 -fsanitize=thread)
  add_link_options(-fsanitize=thread)
else()
  add_compile_options(-O2)
endif()

# Compiles the files of each folder as one (a unity build), so that their headers are parsed once.
# Two files of one folder therefore cannot use the same name for different things, even in unnamed namespaces.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

set(standard_headers <algorithm> <array> <bit> <cmath> <functional> <memory> <numeric> <optional> <span> <string> <vector>)

include_directories(engine)

# These folders hold none of the loops that run a pattern, so for the web they are compiled for size alone.
file(GLOB cold_sources CONFIGURE_DEPENDS
  engine/automaton/*.cpp engine/board/*.cpp engine/families/*.cpp engine/formats/*.cpp engine/rules/*.cpp
  engine/stepping/*.cpp)
add_library(cold OBJECT ${cold_sources})
target_compile_options(cold PRIVATE $<$<PLATFORM_ID:Emscripten>:-Oz>)
compile_by_folder(cold)

file(GLOB_RECURSE other_sources CONFIGURE_DEPENDS engine/*.cpp)
list(REMOVE_ITEM other_sources ${cold_sources})
add_library(engine STATIC ${other_sources})
target_precompile_headers(engine PRIVATE ${standard_headers})
compile_by_folder(engine)
target_link_libraries(engine PRIVATE cold)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  find_package(Threads REQUIRED)
  target_link_libraries(engine PUBLIC Threads::Threads)
  enable_testing()
  add_subdirectory(tests/engine)
  if(VIVARIUM_SANITIZE)
    add_subdirectory(tests/fuzz)
  endif()
endif()
