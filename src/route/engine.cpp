#include "route/engine.hpp"

#include <utility>

namespace labyrinth::detail {
namespace {

thread_local EngineProbe* innermost_probe = nullptr;

}  // namespace

std::vector<std::optional<double>> Search::costs_to(const Place& from,
                                                    std::span<const std::optional<Place>> goals) {
  std::vector<std::optional<double>> costs;
  costs.reserve(goals.size());
  for (const auto& goal : goals) costs.push_back(goal ? search(from, *goal, false) : std::nullopt);
  return costs;
}

EngineProbe::EngineProbe(std::optional<Engine> forced)
    : outer_(std::exchange(innermost_probe, this)), forced_(forced) {}

EngineProbe::~EngineProbe() { innermost_probe = outer_; }

std::optional<Engine> EngineProbe::forced() {
  return innermost_probe == nullptr ? std::nullopt : innermost_probe->forced_;
}

void EngineProbe::note(Engine answering) {
  if (innermost_probe != nullptr) innermost_probe->last_ = answering;
}

}  // namespace labyrinth::detail
