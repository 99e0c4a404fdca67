find_package(GTest QUIET)
if(NOT GTest_FOUND)
  include(FetchContent)
  FetchContent_Declare(googletest URL https://github.com/google/googletest/archive/refs/tags/v1.15.2.tar.gz)
  FetchContent_MakeAvailable(googletest)
endif()

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine_tests ${test_sources})
target_link_libraries(engine_tests PRIVATE engine GTest::gtest_main)
target_compile_definitions(engine_tests PRIVATE CASES_DIR="${PROJECT_SOURCE_DIR}/tests/cases")

include(GoogleTest)
gtest_discover_tests(engine_tests DISCOVERY_TIMEOUT 60)
