// People paste patterns with the words around them, which every reader must tell from cells.
#pragma once

#include <string_view>

namespace vivarium {

// Whether a line is a sentence or a heading, and not cells.
bool isProse(std::string_view line);

}  // namespace vivarium
