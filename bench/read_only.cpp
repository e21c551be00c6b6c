// The floor under any solver: start, read standard input to its end, and stop.

#include <unistd.h>

#include <array>

int main() {
  static std::array<char, 64 << 10> buffer;
  ssize_t got = 1;
  while (got > 0) got = read(STDIN_FILENO, buffer.data(), buffer.size());
  return got == 0 ? 0 : 1;
}
