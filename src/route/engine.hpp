#pragma once

// What the plan knows of an engine.

#include <optional>
#include <span>
#include <vector>

#include "route/path.hpp"

namespace labyrinth::detail {

/// Each has the folder of its name.
enum class Engine { walk, diagonal, ripple, sweep, slope, wave, weighted, general, rules };

/// An engine's search for routes. It keeps its tables from one route to the next.
class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  /// The cost of the cheapest route, if any. `tracing` keeps what path() needs.
  virtual std::optional<double> search(const Place& from, const Place& to, bool tracing) = 0;
  /// The route that search() last found.
  [[nodiscard]] virtual Path path() const = 0;
  /// All that search() could reach, when it found no route. Empty if it does not know.
  [[nodiscard]] virtual std::optional<Patches> reached() const { return std::nullopt; }
  /// One row of a matrix. An empty goal has no route.
  virtual std::vector<std::optional<double>> costs_to(const Place& from,
                                                      std::span<const std::optional<Place>> goals);
  /// As Router::prepare().
  virtual bool prepare() { return false; }
};

/// For tests and benchmarks: while one lives, it watches the questions that its thread asks.
class EngineProbe {
 public:
  /// `forced` then answers whatever it can answer rightly, however slowly.
  explicit EngineProbe(std::optional<Engine> forced = std::nullopt);
  EngineProbe(const EngineProbe&) = delete;
  EngineProbe& operator=(const EngineProbe&) = delete;
  ~EngineProbe();

  /// The engine that gave the last answer.
  [[nodiscard]] std::optional<Engine> last() const { return last_; }

  [[nodiscard]] static std::optional<Engine> forced();
  static void note(Engine answering);

 private:
  EngineProbe* outer_;
  std::optional<Engine> forced_;
  std::optional<Engine> last_;
};

}  // namespace labyrinth::detail
