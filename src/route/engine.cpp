#include "route/engine.hpp"

#include <utility>

namespace labyrinth::detail {
namespace {

thread_local EngineProbe* innermost_probe = nullptr;

}  // namespace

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
