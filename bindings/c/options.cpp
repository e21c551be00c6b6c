// Gathering options, and turning them into a command's arguments.

#include "options.hpp"

#include <algorithm>
#include <cmath>

#include "error/mention.hpp"
#include "query/config/config.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::c {
namespace {

using detail::compose;
using query::Option;
using query::Value;

/// A failure waits for the function that takes the options.
template <class Change>
void amend(lab_options* options, const Change& change) noexcept {
  if (options == nullptr || options->failure) return;
  try {
    change();
  } catch (...) {
    options->failure = std::current_exception();
  }
}

template <class Make>
void add(lab_options* options, const char* name, const Make& make_value) noexcept {
  amend(options, [&] { options->given.push_back({not_null(name, "name"), make_value()}); });
}

const Option& option_called(const std::string& name, const query::Usage& usage,
                            lab_spelling spelling) {
  std::string dashed;
  for (const char letter : name) {
    const bool capital = letter >= 'A' && letter <= 'Z';
    if (capital && !dashed.empty()) dashed += '-';
    dashed += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  const Option* option = usage.find(dashed);
  if (option != nullptr && is_offered(*option) && spell(dashed, spelling) == name) return *option;

  std::vector<std::string> known;
  for (const Option* other : usage.options()) {
    if (is_offered(*other)) known.push_back(spell(other->name, spelling));
  }
  const std::vector<std::string_view> names(known.begin(), known.end());
  const std::string meant = spell(dashed == "start"  ? "from"
                                  : dashed == "goal" ? "to"
                                                     : dashed,
                                  spelling);
  throw query::usage_error(compose("{} has no option {}{}", usage.name, detail::in_quotes(name),
                                   detail::suggestion(meant, names)));
}

}  // namespace

const Caller& caller_of(const lab_options* options) noexcept {
  static constexpr Caller silent{};
  return options != nullptr ? options->caller : silent;
}

bool is_offered(const Option& option) { return !option.program_only && option.name != "picture"; }

query::Arguments arguments_of(const lab_options* options, const query::Usage& usage,
                              query::Arguments operands) {
  static const query::Fields none;
  if (options != nullptr && options->failure) std::rethrow_exception(options->failure);
  const query::Fields& given = options != nullptr ? options->given : none;
  query::Arguments arguments = std::move(operands);
  std::vector<std::string_view> turned_off;
  for (auto use = given.begin(); use != given.end(); ++use) {
    const Option& option = option_called(use->key, usage, options->caller.spelling);
    const bool* on = use->value.get<bool>();
    if (option.type == query::Type::flag) {
      if (on == nullptr) {
        const bool from_c = options->caller.spelling == LAB_SPELL_DASHED;
        throw query::usage_error(
            detail::mention(option.name) +
            (from_c ? " is a flag: use lab_options_add_flag" : " must be true or false"));
      }
      std::erase(turned_off, option.name);
      *on ? arguments.add(option, true) : turned_off.push_back(option.name);
    } else if (option.arity() == 2 && use + 1 != given.end() && use[1].key == use->key) {
      arguments.add(option, query::list_of({use[0].value, use[1].value}));
      ++use;
    } else {
      arguments.add(option, use->value);
    }
  }
  arguments = query::with_config(std::move(arguments), usage);
  for (const std::string_view flag : turned_off) arguments.remove(flag);
  arguments.check(usage, "MAP");
  return arguments;
}

}  // namespace labyrinth::c

using namespace labyrinth;

lab_options* lab_options_new() {
  lab_options* options = nullptr;
  c::guarded([&] { options = new lab_options; });
  return options;
}

void lab_options_free(lab_options* options) { delete options; }

void lab_options_add_text(lab_options* options, const char* name, const char* text) {
  c::add(options, name, [&] { return std::string(c::not_null(text, "text")); });
}

void lab_options_add_number(lab_options* options, const char* name, double number) {
  const bool whole = number == std::floor(number) && std::abs(number) < 0x1p63;
  c::add(options, name,
         [&] { return whole ? query::Value(static_cast<std::int64_t>(number)) : number; });
}

void lab_options_add_flag(lab_options* options, const char* name, int on) {
  c::add(options, name, [&] { return on != 0; });
}

void lab_options_add_cell(lab_options* options, const char* name, int32_t x, int32_t y) {
  c::add(options, name, [&] { return Cell{x, y}; });
}

void lab_options_add_rect(lab_options* options, const char* name, int32_t x1, int32_t y1,
                          int32_t x2, int32_t y2) {
  c::add(options, name, [&] { return Rect{{x1, y1}, {x2, y2}}; });
}

void lab_options_add_mask(lab_options* options, const char* name, int32_t width, int32_t height,
                          const uint8_t* members) {
  c::add(options, name, [&]() -> query::Value {
    if (width == 0 && height == 0) return query::list_of({});
    return Mask(width, height, {c::not_null(members, "members"), c::cells_in(width, height)});
  });
}

void lab_options_remove(lab_options* options, const char* name) {
  if (options == nullptr || name == nullptr) return;
  std::erase_if(options->given, [&](const query::Field& use) { return use.key == name; });
}

void lab_options_spell(lab_options* options, lab_spelling spelling) {
  c::amend(options, [&] {
    if (c::number_in(spelling) > LAB_SPELL_PASCAL)
      throw c::Failure{LAB_BAD_CALL, "there is no such spelling"};
    options->caller.spelling = spelling;
  });
}

void lab_options_on_warning(lab_options* options, lab_warning_callback callback, void* context) {
  if (options != nullptr) options->caller.on_warning = {callback, context};
}

void lab_options_on_progress(lab_options* options, lab_progress_callback callback, void* context) {
  if (options != nullptr) options->caller.on_progress = {callback, context};
}

void lab_options_on_file(lab_options* options, lab_file_callback callback, void* context) {
  if (options != nullptr) options->caller.on_file = {callback, context};
}
