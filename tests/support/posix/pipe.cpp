#include <unistd.h>

#include <stdexcept>
#include <utility>

#include "support/system.hpp"

namespace labyrinth::test {

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  ends_ = {ends[0], ends[1]};
  path_ = "/dev/fd/" + std::to_string(ends[0]);
}

Pipe::~Pipe() {
  finish();
  close(static_cast<int>(ends_[0]));
}

void Pipe::send(std::string_view bytes) {
  if (write(static_cast<int>(ends_[1]), bytes.data(), bytes.size()) != std::ssize(bytes)) {
    throw std::runtime_error("cannot write to " + path_);
  }
}

void Pipe::finish() {
  if (ends_[1] != -1) close(static_cast<int>(std::exchange(ends_[1], -1)));
}

}  // namespace labyrinth::test
