// measure RUNS CAP_MB INPUT OUTPUT PROGRAM [ARGUMENT...]
//
// Runs a program RUNS times, or fewer once half a second has gone, and prints its best wall time in
// milliseconds, its peak resident memory in KiB and its exit status. A child's peak starts at its
// parent's, so a script cannot measure a small program itself. CAP_MB caps the address space, as
// `ulimit -v` does; 0 is no cap.

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>

int main(int count, char** words) {
  if (count < 6) {
    std::fputs("usage: measure RUNS CAP_MB INPUT OUTPUT PROGRAM [ARGUMENT...]\n", stderr);
    return 2;
  }
  const rlim_t cap = std::strtoull(words[2], nullptr, 10) << 20;
  const rlimit address_space{cap, cap};
  if (cap != 0 && setrlimit(RLIMIT_AS, &address_space) != 0) {
    std::perror("setrlimit");
    return 2;
  }
  const long runs = std::strtol(words[1], nullptr, 10);
  double best = std::numeric_limits<double>::infinity();
  constexpr double most_milliseconds = 500;
  double total = 0;
  long peak = 0;
  int status = 0;
  for (long run = 0; run < runs && total < most_milliseconds; ++run) {
    const int input = open(words[3], O_RDONLY | O_CLOEXEC);
    const int output = open(words[4], O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    if (input < 0 || output < 0) {
      std::perror(input < 0 ? words[3] : words[4]);
      return 2;
    }
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    if (const int error = posix_spawnp(&child, words[5], &streams, nullptr, words + 5, environ)) {
      std::fprintf(stderr, "%s: %s\n", words[5], std::strerror(error));
      return 2;
    }
    rusage usage{};
    wait4(child, &status, 0, &usage);
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    total += time.count();
    best = std::min(best, time.count());
    peak = std::max(peak, usage.ru_maxrss);

    posix_spawn_file_actions_destroy(&streams);
    close(input);
    close(output);
  }
  std::printf("%.4f %ld %d\n", best, peak,
              WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}
