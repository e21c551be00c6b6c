#include "simd/backend.hpp"

#include <cstdlib>
#include <string_view>

#include "labyrinth/error.hpp"
#include "labyrinth/version.hpp"

namespace labyrinth {
namespace {

bool processor_has_avx2() {
#ifdef __x86_64__
  // Not every compiler can ask about lzcnt, which every processor with BMI2 has.
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

bool choose_avx2() {
  const char* variable = std::getenv("LABYRINTH_SIMD");
  const std::string_view forced = variable == nullptr ? "" : variable;
  if (forced.empty()) return processor_has_avx2();
  if (forced == "portable") return false;
  if (forced != "avx2")
    throw Error(Error::Code::bad_option, "LABYRINTH_SIMD must be avx2 or portable");
  if (!processor_has_avx2())
    throw Error(Error::Code::bad_option, "LABYRINTH_SIMD is avx2, which this processor lacks");
  return true;
}

}  // namespace

bool detail::use_avx2() {
  static const bool chosen = choose_avx2();
  return chosen;
}

std::string_view simd_backend() { return detail::use_avx2() ? "avx2" : "portable"; }

}  // namespace labyrinth
