#pragma once

#include <string_view>

namespace labyrinth {

/// "MAJOR.MINOR.PATCH".
[[nodiscard]] std::string_view version() noexcept;

/// The SIMD back end in use: "avx2" or "portable". The environment variable LABYRINTH_SIMD
/// forces one; a name that is unknown, or that this processor cannot run, throws Error.
[[nodiscard]] std::string_view simd_backend();

}  // namespace labyrinth
