#include <windows.h>

#include <bit>
#include <stdexcept>
#include <utility>

#include "support/system.hpp"

namespace labyrinth::test {

Pipe::Pipe() {
  static int made = 0;
  path_ = R"(\\.\pipe\labyrinth-)" + std::to_string(GetCurrentProcessId()) + "-" +
          std::to_string(++made);
  ends_[1] = reinterpret_cast<std::intptr_t>(CreateNamedPipeA(
      path_.c_str(), PIPE_ACCESS_OUTBOUND, PIPE_TYPE_BYTE, 1, 1 << 16, 0, 0, nullptr));
  if (ends_[1] == -1) throw std::runtime_error("cannot make a pipe");
}

Pipe::~Pipe() { finish(); }

void Pipe::send(std::string_view bytes) {
  auto* const pipe = std::bit_cast<HANDLE>(ends_[1]);
  ConnectNamedPipe(pipe, nullptr);
  DWORD written = 0;
  if (!WriteFile(pipe, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr)) {
    throw std::runtime_error("cannot write to " + path_);
  }
}

void Pipe::finish() {
  if (ends_[1] != -1) CloseHandle(std::bit_cast<HANDLE>(std::exchange(ends_[1], -1)));
}

}  // namespace labyrinth::test
