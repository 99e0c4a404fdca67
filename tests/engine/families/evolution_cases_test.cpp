// The runs of evolution.json, which cover every grid with and without Zombies and Colours.
#include <fstream>

#include "support/worlds.hpp"

namespace vivarium {
namespace {

using Case = std::map<std::string, std::string>;

// The file has one field a line, and no escape but \n.
std::vector<Case> readCases() {
  std::ifstream file(CASES_DIR "/evolution.json");
  std::vector<Case> cases;
  for (std::string line; std::getline(file, line);) {
    if (line == " {") cases.emplace_back();
    const size_t colon = line.find("\": ");
    if (colon == std::string::npos) continue;
    const size_t start = line.find_first_not_of('"', colon + 3);
    std::string value = line.substr(start, line.find_last_not_of("\",") + 1 - start);
    for (size_t at = 0; (at = value.find("\\n")) != std::string::npos;) value.replace(at, 2, "\n");
    cases.back()[line.substr(3, colon - 3)] = value;
  }
  return cases;
}

TEST(EvolutionCases, AllEndAsRecorded) {
  const std::vector<Case> cases = readCases();
  ASSERT_EQ(cases.size(), 36U);
  for (const Case& run : cases) {
    for (const Algorithm algorithm : kAlgorithms) {
      const auto board = boardOf(run.at("start"), "", algorithm);
      board->advance(std::stoi(run.at("generations")));
      EXPECT_EQ(board->population(), std::stoi(run.at("population"))) << run.at("rule");
      EXPECT_TRUE(worldOf(*board) == worldOf(*boardOf(run.at("end")))) << run.at("rule");
    }
  }
}

}  // namespace
}  // namespace vivarium
