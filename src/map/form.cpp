#include "map/form.hpp"

#include <algorithm>
#include <array>

#include "labyrinth/error.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

struct Prefix {
  std::string_view text;
  Form::Kind kind;
  std::string_view rest;
};

constexpr std::array prefixes = {
    Prefix{"at:", Form::Kind::at, "PLACE"},
    Prefix{"layer:", Form::Kind::layer, "NAME"},
    Prefix{"property:", Form::Kind::property, "NAME or property:NAME=VALUE"},
    Prefix{"tileset:", Form::Kind::tileset, "NAME:IDS"},
    Prefix{"shapes:", Form::Kind::shapes, "all"},
    Prefix{"file:", Form::Kind::file, "PATH"},
};

void split_at(Form& form, std::size_t at) {
  if (at == std::string_view::npos) return;
  form.detail = form.name.substr(at + 1);
  form.name = form.name.substr(0, at);
}

}  // namespace

Form parse_form(std::string_view text) {
  if (text.size() > max_cells_text) {
    throw Error(Error::Code::past_limit,
                compose("the text is past the limit of {} bytes", max_cells_text));
  }
  if (text.empty()) {
    throw Error(Error::Code::bad_option,
                "give values, at:PLACE, layer:NAME, property:NAME, tileset:NAME:IDS or file:PATH");
  }
  for (const Prefix& prefix : prefixes) {
    if (!text.starts_with(prefix.text)) continue;
    Form form{prefix.kind, text.substr(prefix.text.size())};
    if (form.kind == Form::Kind::property) split_at(form, form.name.find('='));
    if (form.kind == Form::Kind::tileset) split_at(form, form.name.rfind(':'));
    const bool bad_ids = form.kind == Form::Kind::tileset && form.detail &&
                         (form.detail->empty() || form.detail->find_first_not_of("0123456789,- ") !=
                                                      std::string_view::npos);
    if (form.name.empty() || bad_ids || (form.kind == Form::Kind::shapes && form.name != "all"))
      throw Error(Error::Code::bad_option, compose("write it as {}{}", prefix.text, prefix.rest));
    return form;
  }
  return {Form::Kind::values, text};
}

bool is_list_of_values(const Cells& cells) {
  const auto opens_it = [&](const Prefix& prefix) { return cells.text().starts_with(prefix.text); };
  return !cells.text().empty() && std::ranges::none_of(prefixes, opens_it);
}

bool needs_values(const Cells& cells) {
  const std::string_view text = cells.text();
  if (text.starts_with("at:")) return is_one_character(text.substr(3));
  return !text.empty() && !text.starts_with("file:");
}

bool is_one_character(std::string_view text) {
  if (text.empty()) return false;
  static_cast<void>(take_character(text));
  return text.empty();
}

std::string as_typed(std::string_view text) {
  const auto plain = [](char c) { return is_letter(c) || is_digit(c) || has("_-+.,:/=@", c); };
  return !text.empty() && text.size() <= 80 && std::ranges::all_of(text, plain) ? std::string(text)
                                                                                : in_quotes(text);
}

}  // namespace labyrinth::detail
