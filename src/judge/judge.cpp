// Threads take turns at the reader. Each solves the case that it has just read, while its bits are
// still in that core's cache, so no queue builds up: memory is one case for each thread. A thread
// is started only when a large case is in hand, more input is ready and no other thread is idle.

#include "judge/judge.hpp"

#include <atomic>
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

class Run {
 public:
  Run(Problem problem, Input& input, const Options& options, const Sink& sink)
      : problem_(problem),
        input_(input),
        options_(options),
        reader_(problem, input, options),
        transcript_(sink),
        shared_control_{.threads = 1, .max_memory = options.control.max_memory} {
    // Whoever feeds a pipe may be waiting for the answers so far.
    input_.on_read([this] {
      transcript_.flush();
      transcript_.throw_if_failed();
    });
  }
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() { input_.on_read({}); }

  /// The number of cases.
  std::int64_t finish() {
    work();
    // Nothing starts a helper once the input has ended.
    helpers_.clear();
    transcript_.flush();
    transcript_.throw_if_failed();
    return cases_;
  }

 private:
  void work() {
    std::unique_lock turn(reading_);
    --idle_;
    while (std::optional<Case> one = read_case()) {
      const std::int64_t cells = detail::cell_count(one->grid);
      const bool large = cells >= fewest_shared_cells;
      const bool shared = large && cells <= most_shared_cells && find_helper();
      const Control& control = helpers_.empty() ? options_.control : shared_control_;
      if (shared) turn.unlock();
      if (large) transcript_.flush();
      transcript_.record(one->number, outcome_of(*one, control));
      if (large) transcript_.flush();
      one.reset();
      if (shared) {
        ++idle_;
        turn.lock();
        --idle_;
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
  CaseReader reader_;
  Transcript transcript_;
  Control shared_control_;
  /// Threads that wait for their turn at the reader.
  std::atomic<int> idle_ = 1;

  /// Guards the reader and all below.
  std::mutex reading_;
  std::int64_t cases_ = 0;
  bool ended_ = false;
  std::vector<std::jthread> helpers_;
};

}  // namespace

void answer_cases(Problem problem, Input& input, const Options& options, const Sink& sink) {
  if (Run(problem, input, options, sink).finish() == 0) sink.warn("the input holds no case");
}

}  // namespace labyrinth::judge
