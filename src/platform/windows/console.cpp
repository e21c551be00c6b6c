#include "platform/console.hpp"

#include <array>
#include <bit>
#include <mutex>
#include <string>

#include "platform/windows/handle.hpp"

// The C library's own splitting of the command line, which no header declares.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** variables,
                              int expand_wildcards, int* start_mode);

namespace labyrinth::detail {
namespace {

HANDLE handle_of(Stream stream) {
  return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

std::string to_utf8(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

/// The length of UTF-8 text, less a last character that is cut off.
std::size_t whole_characters(std::string_view text) {
  for (std::size_t back = 1; back <= std::min<std::size_t>(3, text.size()); ++back) {
    const std::size_t length =
        std::countl_one(static_cast<unsigned char>(text[text.size() - back]));
    if (length != 1) return text.size() - (length > back ? back : 0);
  }
  return text.size();
}

/// A console would take bytes to be in its own code page, so it is given UTF-16.
int write_to_console(Stream stream, std::string_view text) noexcept {
  constexpr std::size_t piece = 4096;
  static std::mutex mutex;
  static std::array<std::string, 2> unwritten;
  const std::scoped_lock lock(mutex);
  std::string& bytes = unwritten[static_cast<std::size_t>(stream)];
  for (; !text.empty(); text.remove_prefix(std::min(text.size(), piece))) {
    bytes += text.substr(0, piece);
    const std::size_t whole = whole_characters(bytes);
    std::array<wchar_t, piece + 3> wide{};
    const int count = MultiByteToWideChar(CP_UTF8, 0, bytes.data(), static_cast<int>(whole),
                                          wide.data(), static_cast<int>(wide.size()));
    bytes.erase(0, whole);
    if (DWORD written = 0;
        !WriteConsoleW(handle_of(stream), wide.data(), count, &written, nullptr)) {
      return windows::last_error_number();
    }
  }
  return 0;
}

}  // namespace

int write_stream(Stream stream, std::string_view text) noexcept {
  if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode)) {
    return write_to_console(stream, text);
  }
  return windows::write_all(handle_of(stream), text);
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) && environment("TERM") != "dumb" &&
         SetConsoleMode(handle_of(stream),
                        mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

Size terminal_size(Stream stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(handle_of(stream), &screen)) return {0, 0};
  const SMALL_RECT& window = screen.srWindow;
  return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

// main's own arguments are in the user's code page, which lacks most characters.
std::vector<std::string> command_words(int, char**) {
  int count = 0;
  int start_mode = 0;
  wchar_t** wide = nullptr;
  wchar_t** variables = nullptr;
  __wgetmainargs(&count, &wide, &variables, 0, &start_mode);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(to_utf8(wide[i]));
  return words;
}

}  // namespace labyrinth::detail
