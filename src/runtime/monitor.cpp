#include "runtime/monitor.hpp"

#include <algorithm>
#include <array>

namespace labyrinth::detail {
namespace {

constexpr std::int64_t work_between_looks = 1 << 16;
constexpr std::chrono::milliseconds time_between_reports{50};

}  // namespace

Error limit_error(const std::string& cause) { return Error(cause, {}, Error::Kind::limit); }

std::string describe_bytes(std::uint64_t bytes) {
  if (bytes < 1024) return std::to_string(bytes) + " bytes";
  constexpr std::array units{" KiB", " MiB", " GiB", " TiB"};
  std::size_t unit = 0;
  for (; unit + 1 < units.size() && bytes >= (1U << 20); ++unit) bytes /= 1024;
  const std::uint64_t tenths = (bytes * 10 + 512) / 1024;
  const std::string fraction = tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10);
  return std::to_string(tenths / 10) + fraction + units.at(unit);
}

Monitor::Monitor(const Control& control, std::int64_t expected_work)
    : control_(&control), expected_work_(std::max<std::int64_t>(expected_work, 1)) {
  if (control.threads < 0) {
    throw Error("threads must be 0 or more, not " + std::to_string(control.threads));
  }
  restart();
}

void Monitor::reserve(std::uint64_t bytes) {
  if (bytes > control_->max_memory - reserved_) {
    throw limit_error("this question needs at least " + describe_bytes(reserved_ + bytes) +
                      " of memory, past the limit of " + describe_bytes(control_->max_memory) +
                      " (--max-memory)");
  }
  reserved_ += bytes;
}

void Monitor::restart() noexcept {
  done_ = 0;
  next_look_ = work_between_looks;
  next_report_ = {};
}

int Monitor::threads() const { return resolve_threads(control_->threads); }

void Monitor::look_at_clock() {
  next_look_ = done_ + work_between_looks;
  if (!control_->progress) return;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_report_) return;
  const bool first_look = next_report_ == std::chrono::steady_clock::time_point{};
  next_report_ = now + time_between_reports;
  if (first_look) return;
  // Past half of the guess the share only nears 1, so it keeps moving when the guess was low.
  const double share = static_cast<double>(done_) / static_cast<double>(expected_work_);
  control_->progress(share < 0.5 ? share : 1 - 0.25 / share);
}

}  // namespace labyrinth::detail
