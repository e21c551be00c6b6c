// WebAssembly on its own: one thread, one heap and no files.

#include <cerrno>

#include "platform/descriptor.hpp"
#include "platform/draft.hpp"
#include "platform/heap_blocks.hpp"
#include "platform/pages.hpp"
#include "platform/signals.hpp"
#include "platform/threads.hpp"

namespace labyrinth::detail {

void* allocate_zeroed(std::size_t bytes, Touch) noexcept { return heap_blocks::allocate(bytes); }
void release_zeroed(void* memory, std::size_t) noexcept { heap_blocks::release(memory); }
void prefer_huge_pages(void*, std::size_t) noexcept {}

int resolve_threads(int) { return 1; }
void move_to_another_core(std::jthread&) noexcept {}
void leave_signals_to_other_threads() noexcept {}

FileKind kind_of_file(const std::filesystem::path&) { return FileKind::unknown; }
std::optional<FileIdentity> identity_of(const std::filesystem::path&) { return std::nullopt; }
std::optional<FileIdentity> identity_of(int) { return std::nullopt; }

int open_to_read(const std::filesystem::path&) {
  errno = ENOENT;
  return -1;
}

// Standard input is the only descriptor, and it is empty.
void close_descriptor(int) noexcept {}
std::optional<std::int64_t> regular_size(int) { return std::nullopt; }
std::int64_t seek_descriptor(int, std::int64_t, int) { return 0; }
std::ptrdiff_t read_descriptor(int, std::span<char>) { return 0; }
bool await_bytes(int, std::chrono::milliseconds) { return true; }
std::uint64_t bytes_in_pipe(int) { return 0; }

std::unique_ptr<Draft> start_draft(const std::filesystem::path& path) {
  fail_to_write(path, EROFS);
}

}  // namespace labyrinth::detail
