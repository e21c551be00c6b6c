#pragma once

// What every function does at the boundary with C: no exception leaves, and no null is followed.

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

#include "labyrinth/labyrinth.h"

namespace labyrinth::c {

/// A failure whose code no Error has. It is no std::exception, so no solver takes it for its own.
struct Failure {
  lab_code code;
  std::string message;
};

/// An option's long name, as the caller writes it.
[[nodiscard]] std::string spell(std::string_view option, lab_spelling spelling);
/// A message, with its mentions of options spelled likewise.
[[nodiscard]] std::string in_callers_terms(std::string_view marked, lab_spelling spelling);

/// Keeps the message of the exception that is being handled, and gives its code.
lab_code note_failure(lab_spelling spelling) noexcept;

template <class Work>
lab_code guarded(lab_spelling spelling, const Work& work) noexcept {
  try {
    work();
    return LAB_OK;
  } catch (...) {
    return note_failure(spelling);
  }
}
template <class Work>
lab_code guarded(const Work& work) noexcept {
  return guarded(LAB_SPELL_DASHED, work);
}

[[noreturn]] void refuse_null(const char* argument);

template <class T>
T* not_null(T* pointer, const char* argument) {
  if (pointer == nullptr) refuse_null(argument);
  return pointer;
}

/// The place for a handle that is to be made, which stays null if that fails.
template <class T>
T*& cleared(T** handle, const char* argument) {
  return *not_null(handle, argument) = nullptr;
}

/// C lets an enum hold any number, but C++ may not read one that is out of its range.
template <class Enum>
unsigned number_in(const Enum& given) noexcept {
  return std::bit_cast<unsigned>(given);
}

/// Throws Error for sides that no map can have.
[[nodiscard]] std::size_t cells_in(int width, int height);

/// Null is allowed only for no bytes.
[[nodiscard]] std::string_view bytes_of(const void* bytes, std::size_t size, const char* argument);

[[nodiscard]] char* copy_for_caller(std::string_view text);

/// Hands out what `make` returns, for lab_free to free.
template <class Make>
lab_code give_text(lab_spelling spelling, char** text, std::size_t* size,
                   const Make& make) noexcept {
  return guarded(spelling, [&] {
    if (size != nullptr) *size = 0;
    char*& copy = cleared(text, "text");
    const std::string made = make();
    copy = copy_for_caller(made);
    if (size != nullptr) *size = made.size();
  });
}

}  // namespace labyrinth::c
