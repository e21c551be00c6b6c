// Threads take turns at the reader. Each solves the case that it has just read, while its bits are
// still in that core's cache, so no queue builds up: memory is one case for each thread. A thread
// is started only when a large case is in hand, more input is ready and no other thread is idle.

#include "judge/judge.hpp"

#include <atomic>
#include <chrono>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "grid/access.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::judge {
namespace {

/// A smaller case is solved before another thread could wake.
constexpr std::int64_t fewest_shared_cells = 1 << 15;
/// A larger case needs so much memory that the next one waits for it.
constexpr std::int64_t most_shared_cells = 1 << 25;
/// Outcomes that may wait for an earlier one. This bounds their memory.
constexpr std::int64_t most_cases_ahead = 1024;
constexpr std::chrono::milliseconds time_between_reports{50};

class Run {
 public:
  Run(Problem problem, Input& input, const Options& options, const Sink& sink)
      : problem_(problem),
        input_(input),
        options_(options),
        transcript_(sink),
        lone_control_(
            control_with(options.control.threads, [this](double share) { report(share); })),
        shared_control_(control_with(1, [this](double) { report(share_read_); })),
        reader_options_{options.strict, options.max_cells,
                        control_with(1, [this](double share) { report(share_read_ = share); })},
        reader_(problem, input, reader_options_, [this] {
          // Whoever feeds a pipe may be waiting for the answers so far.
          transcript_.flush();
          transcript_.throw_if_failed();
        }) {}

  /// The number of cases.
  std::int64_t finish() {
    work();
    await(cases_);
    // Nothing starts a helper once the input has ended.
    helpers_.clear();
    transcript_.flush();
    transcript_.throw_if_failed();
    return cases_;
  }

 private:
  [[nodiscard]] Control control_with(int threads, std::function<void(double)> progress) const {
    return {threads, options_.control.max_memory, std::move(progress)};
  }

  /// Only the asking thread tells the caller, who may end the run.
  void tell_caller(double share) {
    if (!options_.control.progress || std::this_thread::get_id() != asker_) return;
    transcript_.interject([&] { options_.control.progress(share); });
  }

  /// Stops any thread's work once the run has failed.
  void report(double share) {
    transcript_.throw_if_failed();
    tell_caller(share);
    transcript_.throw_if_failed();
  }

  void await(std::int64_t number) {
    while (!transcript_.wait_for(number, time_between_reports)) tell_caller(share_read_);
  }

  void take_turn(std::unique_lock<std::timed_mutex>& turn) {
    // ThreadSanitizer does not see a lock that is timed by the steady clock.
    while (!turn.try_lock_until(std::chrono::system_clock::now() + time_between_reports)) {
      tell_caller(share_read_);
    }
    --idle_;
  }

  void work() {
    std::unique_lock turn(reading_, std::defer_lock);
    take_turn(turn);
    while (std::optional<Case> one = read_case()) {
      const std::int64_t cells = detail::cell_count(one->grid);
      const bool large = cells >= fewest_shared_cells;
      const bool shared = large && cells <= most_shared_cells && find_helper();
      const Control& control = helpers_.empty() ? lone_control_ : shared_control_;
      if (shared) turn.unlock();
      if (large) transcript_.flush();
      await(one->number - most_cases_ahead);
      transcript_.record(one->number, outcome_of(*one, control));
      if (large) transcript_.flush();
      one.reset();
      if (shared) {
        ++idle_;
        take_turn(turn);
      }
    }
  }

  std::optional<Case> read_case() {
    if (ended_) return std::nullopt;
    std::optional<Case> one;
    try {
      transcript_.throw_if_failed();
      one = reader_.next();
    } catch (...) {
      transcript_.record(cases_ + 1, {.failure = std::current_exception()});
    }
    ended_ = !one;
    if (one) ++cases_;
    return one;
  }

  /// Whether another thread can take over the reader.
  bool find_helper() {
    if (idle_ == 0 && input_.has_more_ready() &&
        std::ssize(helpers_) + 1 < detail::resolve_threads(options_.control.threads)) {
      try {
        helpers_.push_back(detail::start_thread([this] { work(); }));
        ++idle_;
      } catch (const std::system_error&) {
        // The system has no thread to spare, and those that run will do.
        return !helpers_.empty();
      }
    }
    return !helpers_.empty();
  }

  [[nodiscard]] Outcome outcome_of(const Case& one, const Control& control) const {
    try {
      Answer answer = solve(problem_, one, control);
      if (answer.broken_promise.empty()) return {std::move(answer.line)};
      const std::string cause(answer.broken_promise);
      if (options_.strict) throw case_error(one.number, cause, one.location);
      const Error warning =
          case_error(one.number, compose("{}; printing '{}'", cause, answer.line), one.location);
      return {std::move(answer.line), warning.what()};
    } catch (...) {
      return {.failure = std::current_exception()};
    }
  }

  Problem problem_;
  Input& input_;
  const Options& options_;
  Transcript transcript_;
  std::thread::id asker_ = std::this_thread::get_id();
  /// With helpers at work, the progress of one case would mean little beside this.
  std::atomic<double> share_read_ = 0;
  Control lone_control_;
  Control shared_control_;
  Options reader_options_;
  CaseReader reader_;
  /// Threads that wait for their turn at the reader.
  std::atomic<int> idle_ = 1;

  /// Guards the reader and all below.
  std::timed_mutex reading_;
  std::int64_t cases_ = 0;
  bool ended_ = false;
  std::vector<std::jthread> helpers_;
};

}  // namespace

void answer_cases(Problem problem, Input& input, const Options& options, const Sink& sink) {
  if (Run(problem, input, options, sink).finish() == 0) sink.warn("the input holds no case");
}

}  // namespace labyrinth::judge
