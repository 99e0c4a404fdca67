// A rule string without its spaces, which can still say in which column a part of it was typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace vivarium {

class Spelling {
 public:
  explicit Spelling(std::string_view typed);
  Spelling(const Spelling&) = delete;
  Spelling& operator=(const Spelling&) = delete;

  // In lower case. Every `part` below is a view of this.
  std::string_view text() const { return lower_; }
  std::string_view inTypedCase(std::string_view part) const;
  bool hasSpaceBefore(std::string_view part) const;

  // Both messages quote the whole rule, then give `reason`.
  [[noreturn]] void reject(std::string_view part, const Message& reason) const;
  [[noreturn]] void rejectCharacter(std::string_view part) const;
  // For a rule that means something, but not to Vivarium.
  [[noreturn]] void refuse(std::string_view part, const Message& reason) const;
  [[noreturn]] void refuseTogether(const Message& one, const Message& other) const;

 private:
  [[noreturn]] void fail(Error::Code code, std::string_view part, const Message& cause) const;

  std::string quoted_;
  std::string cased_;
  std::string lower_;
  std::vector<int> columns_;  // of each byte, then of the end
};

// Takes the longest of some words that it can off either end of a part, with any + or comma that joined
// it. The words are between spaces. Returns the word, as a view of the part.
std::optional<std::string_view> takeWord(std::string_view& part, std::string_view words);

}  // namespace vivarium
