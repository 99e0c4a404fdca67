find_package(GTest QUIET)
if(NOT GTest_FOUND)
  include(FetchContent)
  FetchContent_Declare(googletest URL https://github.com/google/googletest/archive/refs/tags/v1.15.2.tar.gz)
  FetchContent_MakeAvailable(googletest)
endif()
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
if(VIVARIUM_SANITIZE_THREADS)
  list(FILTER test_sources INCLUDE REGEX "/threads_test.cpp$")  # No other test starts a thread.
endif()
add_executable(engine_tests ${test_sources})
target_include_directories(engine_tests PRIVATE .)
target_link_libraries(engine_tests PRIVATE engine GTest::gtest_main)
target_compile_definitions(engine_tests PRIVATE CASES_DIR="${PROJECT_SOURCE_DIR}/tests/cases")
target_precompile_headers(engine_tests PRIVATE ${standard_headers} <gtest/gtest.h>)
# The tests compile sooner at this level, and their reference engines still run quickly enough.
target_compile_options(engine_tests PRIVATE -O1)
if(VIVARIUM_SANITIZE)
  target_compile_options(engine_tests PRIVATE -fno-sanitize=fuzzer-no-link)  # Only the engine is fuzzed.
endif()
compile_by_folder(engine_tests)

gtest_discover_tests(engine_tests DISCOVERY_TIMEOUT 60)
