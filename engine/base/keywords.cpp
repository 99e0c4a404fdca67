#include "base/keywords.hpp"

#include <forward_list>

namespace vivarium {
namespace {

struct Translation {
  std::string id;
  std::string text;
};

// Adding to a list moves nothing, so views of its texts stay valid.
std::forward_list<Translation> translations;

}  // namespace

void addTranslation(std::string_view id, std::string_view text) {
  translations.push_front({std::string(id), std::string(text)});
}

std::vector<std::string_view> translationsOf(MessageId keyword) {
  const std::string_view id = keyword;
  std::vector<std::string_view> texts;
  for (const Translation& translation : translations) {
    if (translation.id == id) texts.emplace_back(translation.text);
  }
  return texts;
}

}  // namespace vivarium
