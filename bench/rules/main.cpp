// rules [dungeon SEED | ice | growth]
//
// Times `route` and `stuck` under rules beside a textbook search, on one thread, and checks that
// both give the same answer. Prints the rows of a Markdown table. With no arguments, it runs all.

#include <chrono>
#include <cmath>
#include <cstdio>
#include <exception>
#include <string_view>

#include "labyrinth/labyrinth.hpp"
#include "textbook.hpp"

namespace {

using namespace labyrinth;
using bench::Answer;
using bench::Level;

/// A level as the library takes it.
class Game {
 public:
  explicit Game(const Level& level) : level_(level), grid_(level.side, level.side, all('#')) {
    Rules& rules = options_.rules;
    const auto mask = [&](const std::vector<std::uint8_t>& cells) {
      return Mask(level.side, level.side, cells);
    };
    const auto has = [&](char symbol) { return level.cells.find(symbol) != std::string::npos; };
    if (has('~')) rules.ice = mask(all('~'));
    for (char door = 'A'; has(door); ++door) {
      rules.doors.push_back({mask(all(door)), mask(all(static_cast<char>(door - 'A' + 'a')))});
    }
    for (std::size_t i = 0; i < level.cells.size(); ++i) {
      if (level.cells[i] != '%' && level.cells[i] != '$') continue;
      std::vector<std::uint8_t> one(level.cells.size());
      one[i] = 1;
      (level.cells[i] == '%' ? rules.locks : rules.lock_keys).push_back(mask(one));
    }
  }

  [[nodiscard]] Answer ask(bool stuck) const {
    if (!stuck) return {route(grid_, level_.start, level_.goal, options_).cost.value_or(-1)};
    const StuckResult result = labyrinth::stuck(grid_, level_.start, level_.goal, options_);
    return {result.way.cost.value_or(-1), result.cells.size()};
  }

  /// The least memory limit under which the question is answered, to 2%.
  [[nodiscard]] double bytes(bool stuck) const {
    Game limited = *this;
    auto low = static_cast<double>(level_.cells.size());
    double high = 256 * low;
    while (high > 1.02 * low) {
      const double middle = std::sqrt(low * high);
      limited.options_.control.max_memory = static_cast<std::uint64_t>(middle);
      try {
        static_cast<void>(limited.ask(stuck));
        high = middle;
      } catch (const Error&) {
        low = middle;
      }
    }
    return high;
  }

 private:
  [[nodiscard]] std::vector<std::uint8_t> all(char symbol) const {
    std::vector<std::uint8_t> members(level_.cells.size());
    std::ranges::transform(level_.cells, members.begin(), [=](char c) { return c == symbol; });
    return members;
  }

  const Level& level_;
  Grid grid_;
  MoveOptions options_;
};

/// The best of up to five runs, or of as many as start within a second.
template <class Run>
double milliseconds(const Run& run) {
  using Clock = std::chrono::steady_clock;
  double best = 1e300;
  double total = 0;
  for (int runs = 0; runs < 5 && total < 1000; ++runs) {
    const auto start = Clock::now();
    run();
    const double taken = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    best = std::min(best, taken);
    total += taken;
  }
  return best;
}

void compare(const std::string& name, const Level& level) {
  const Game game(level);
  for (const bool stuck : {false, true}) {
    Answer ours;
    Answer theirs;
    std::size_t states = 0;
    const double our_time = milliseconds([&] { ours = game.ask(stuck); });
    const double their_time = milliseconds([&] {
      bench::Textbook textbook(level);
      theirs = stuck ? textbook.stuck() : textbook.route();
      states = textbook.states();
    });
    if (ours != theirs) throw Error("the answers differ on " + name);
    std::printf("| %s | `%s` | %.0f | %zu | %.0f | %.1f | %.1fx |\n", name.c_str(),
                stuck ? "stuck" : "route", ours.cost, states, their_time, our_time,
                their_time / our_time);
    std::fflush(stdout);
  }
}

void show_growth() {
  std::puts("\n| Ice | Question | ns a cell | Bytes a cell |\n|---|---|--:|--:|");
  for (const bool stuck : {false, true}) {
    for (const int side : {648, 2048}) {
      const Level level = bench::rink(side);
      const Game game(level);
      const double cells = 1.0 * side * side;
      std::printf("| %d by %d | `%s` | %.1f | %.1f |\n", side, side, stuck ? "stuck" : "route",
                  1e6 * milliseconds([&] { static_cast<void>(game.ask(stuck)); }) / cells,
                  game.bytes(stuck) / cells);
    }
  }
}

}  // namespace

int main(int count, char** words) try {
  const std::string_view part = count > 1 ? words[1] : "";
  const auto wanted = [&](std::string_view name) { return part.empty() || part == name; };
  if (part != "growth") {
    std::puts("| Level | Question | Cost | States | Textbook, ms | Ours, ms | Ratio |");
    std::puts("|---|---|--:|--:|--:|--:|--:|");
  }
  if (wanted("dungeon")) {
    const int first = count > 2 ? std::stoi(words[2]) : 1;
    for (int seed = first; seed <= (count > 2 ? first : 3); ++seed) {
      compare("dungeon " + std::to_string(seed), bench::Dungeon(seed).level());
    }
  }
  if (wanted("ice")) compare("ice", bench::rink(2048));
  if (wanted("growth")) show_growth();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
