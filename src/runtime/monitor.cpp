#include "runtime/monitor.hpp"

#include <algorithm>
#include <atomic>
#include <string>

#include "error/mention.hpp"
#include "runtime/eager_reports.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::int64_t work_between_looks = 1 << 16;
constexpr std::chrono::milliseconds time_between_reports{50};

std::atomic<int> eager_reports = 0;

}  // namespace

EagerReports::EagerReports() noexcept { ++eager_reports; }
EagerReports::~EagerReports() { --eager_reports; }

Monitor::Monitor(const Control& control, std::int64_t expected_work)
    : control_(&control),
      expected_work_(std::max<std::int64_t>(expected_work, 1)),
      allowance_(std::make_shared<Allowance>(control.max_memory)) {
  if (control.threads < 0) {
    throw Error(Error::Code::bad_option,
                mention("threads") + " must be 0 or more, not " + std::to_string(control.threads));
  }
  restart();
}

Monitor Monitor::for_helper() const {
  static const Control silent{.threads = 1};
  Monitor helper(silent, 1);
  helper.allowance_ = allowance_;
  return helper;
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
  if (eager_reports == 0) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_report_) return;
    const bool first_look = next_report_ == std::chrono::steady_clock::time_point{};
    next_report_ = now + time_between_reports;
    if (first_look) return;
  }
  // Past half of the guess the share only nears 1, so it keeps moving when the guess was low.
  const double share = static_cast<double>(done_) / static_cast<double>(expected_work_);
  control_->progress(share < 0.5 ? share : 1 - 0.25 / share);
}

}  // namespace labyrinth::detail
