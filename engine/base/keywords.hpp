// Keywords are the entries of the catalogues that people type back, such as the title of a text grid or the
// name of a rule. The program around the engine gives it their translations before it reads any text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace vivarium {

void addTranslation(std::string_view id, std::string_view text);
// Gives the wordings of a keyword in all languages.
std::vector<std::string_view> translationsOf(MessageId keyword);

}  // namespace vivarium
