#include "boundary.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <new>

#include "error/mention.hpp"
#include "grid/bitmap.hpp"
#include "labyrinth/version.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::c {
namespace {

/// Of a fixed size, so that telling of a failure needs no memory, and a thread's end no destructor.
thread_local std::array<char, 4096> last_message{};

lab_code keep(lab_code code, std::string_view message) noexcept {
  std::size_t size = std::min(message.size(), last_message.size() - 1);
  const auto continues_a_character = [](char byte) { return (byte & 0xC0) == 0x80; };
  while (size > 0 && size < message.size() && continues_a_character(message[size])) --size;
  last_message[message.copy(last_message.data(), size)] = '\0';
  return code;
}

lab_code code_of(const Error& error) {
  switch (error.code()) {
    case Error::Code::bad_input:
      return LAB_BAD_INPUT;
    case Error::Code::bad_option:
      return LAB_BAD_OPTION;
    case Error::Code::past_limit:
      return LAB_PAST_LIMIT;
    case Error::Code::out_of_memory:
      return LAB_OUT_OF_MEMORY;
    case Error::Code::missing_file:
      return LAB_MISSING_FILE;
    case Error::Code::io_failure:
      return LAB_IO_FAILURE;
  }
  return LAB_FAULT;
}

template <lab_spelling spelling>
std::string as_setting(std::string_view option, std::string_view value) {
  const std::string name = spell(option, spelling);
  if (value.empty()) return detail::compose("`{}`", name);
  const bool as_it_is = detail::to_number(value) || value.starts_with('\'');
  return detail::compose("`{0}: {1}{2}{1}`", name, as_it_is ? "" : "'", value);
}

}  // namespace

std::string spell(std::string_view option, lab_spelling spelling) {
  if (spelling == LAB_SPELL_DASHED) return std::string(option);
  std::string name;
  bool capital = spelling == LAB_SPELL_PASCAL;
  for (const char letter : option) {
    const bool raise = capital && letter >= 'a' && letter <= 'z';
    if (letter != '-') name += raise ? static_cast<char>(letter - 'a' + 'A') : letter;
    capital = letter == '-';
  }
  return name;
}

std::string in_callers_terms(std::string_view marked, lab_spelling spelling) {
  return detail::spelled(marked, spelling == LAB_SPELL_CAMEL    ? as_setting<LAB_SPELL_CAMEL>
                                 : spelling == LAB_SPELL_PASCAL ? as_setting<LAB_SPELL_PASCAL>
                                                                : as_setting<LAB_SPELL_DASHED>);
}

lab_code note_failure(lab_spelling spelling) noexcept {
  try {
    try {
      throw;
    } catch (const Error& error) {
      return keep(code_of(error),
                  in_callers_terms(detail::Wording::marked_message(error), spelling));
    }
  } catch (const Failure& failure) {
    return keep(failure.code, failure.message);
  } catch (const std::bad_alloc&) {
    return keep(LAB_OUT_OF_MEMORY, "out of memory");
  } catch (const std::length_error&) {
    return keep(LAB_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return keep(LAB_FAULT, error.what());
  } catch (...) {
    return keep(LAB_FAULT, "a callback threw an exception");
  }
}

void refuse_null(const char* argument) {
  throw Failure{LAB_BAD_CALL, detail::compose("`{}` is null", argument)};
}

std::size_t cells_in(int width, int height) {
  detail::check_size(width, height);
  const std::uint64_t cells = static_cast<std::uint64_t>(width) * height;
  if (cells > std::numeric_limits<std::size_t>::max() / sizeof(double)) throw std::bad_alloc();
  return static_cast<std::size_t>(cells);
}

std::string_view bytes_of(const void* bytes, std::size_t size, const char* argument) {
  if (size == 0) return "";
  return {static_cast<const char*>(not_null(bytes, argument)), size};
}

char* copy_for_caller(std::string_view text) {
  auto* const copy = static_cast<char*>(std::malloc(text.size() + 1));
  if (copy == nullptr) throw std::bad_alloc();
  copy[text.copy(copy, text.size())] = '\0';
  return copy;
}

}  // namespace labyrinth::c

const char* lab_error_message() { return labyrinth::c::last_message.data(); }

const char* lab_code_name(lab_code code) {
  constexpr std::array names{
      "ok",           "bad_input",  "bad_option", "past_limit", "out_of_memory",
      "missing_file", "io_failure", "stopped",    "bad_call",   "fault"};
  static_assert(names.size() == LAB_FAULT + 1);
  return names[std::min<unsigned>(labyrinth::c::number_in(code), LAB_FAULT)];
}

// NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it views a whole literal.
const char* lab_version() { return labyrinth::version().data(); }

void lab_free(char* text) { std::free(text); }
