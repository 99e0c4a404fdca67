// Finds a pattern in a text, among whatever was copied with it, and tells its format from its content.
#pragma once

#include <string_view>

#include "formats/readers.hpp"

namespace vivarium {

struct Recognised {
  Reader reader;
  std::string_view body;
};

// Finds the body and its reader, and reads the remarks above the body. Throws if the text holds no pattern.
Recognised recognise(Reading& reading);

}  // namespace vivarium
