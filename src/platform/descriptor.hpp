#pragma once

// What each system supplies for reading files. A call that fails sets errno.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <utility>

namespace labyrinth::detail {

inline constexpr int standard_input = 0;

enum class FileKind { unknown, regular, folder, pipe_or_device };

[[nodiscard]] FileKind kind_of_file(const std::filesystem::path& path);

/// The same for every name of one regular file: its device, and its number there.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;

/// Empty for anything but a regular file.
[[nodiscard]] std::optional<FileIdentity> identity_of(const std::filesystem::path& path);
[[nodiscard]] std::optional<FileIdentity> identity_of(int descriptor);

/// Negative on failure.
[[nodiscard]] int open_to_read(const std::filesystem::path& path);
void close_descriptor(int descriptor) noexcept;

/// Empty for anything but a regular file.
[[nodiscard]] std::optional<std::int64_t> regular_size(int descriptor);
/// As lseek: the new offset, which is negative on failure.
[[nodiscard]] std::int64_t seek_descriptor(int descriptor, std::int64_t offset, int whence);
/// Reads bytes as they are. Returns their count: 0 at the end, and negative on failure.
[[nodiscard]] std::ptrdiff_t read_descriptor(int descriptor, std::span<char> into);

/// False if a read would still have to wait after `patience`, or a signal came first. Any other
/// failure is left for the read to name.
[[nodiscard]] bool await_bytes(int descriptor, std::chrono::milliseconds patience);
[[nodiscard]] std::uint64_t bytes_in_pipe(int descriptor);

}  // namespace labyrinth::detail
