#include "formats/editor/wall_layers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "error/mention.hpp"
#include "map/form.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::editor {
namespace {

constexpr std::array<std::string_view, 2> collision_names = {"collision", "collisions"};
constexpr std::array<std::string_view, 4> wall_names = {"wall", "walls", "obstacle", "obstacles"};

/// Whether `name` is that of the layer or of a group around it, alone or as "group/layer".
bool answers_to(const std::vector<std::string>& path, std::string_view name, bool any_case) {
  const auto spelled = [&](std::string_view text) {
    return any_case ? lower_case(trim(text)) : std::string(text);
  };
  const std::string wanted = spelled(name);
  for (auto first = path.begin(); first != path.end(); ++first) {
    std::string_view rest = wanted;
    for (auto part = first; part != path.end(); ++part) {
      const std::string own = spelled(*part);
      if (rest == own) return true;
      if (!rest.starts_with(own + "/")) break;
      rest.remove_prefix(own.size() + 1);
    }
  }
  return false;
}

}  // namespace

WallLayers::WallLayers(std::vector<LayerName> layers, const LoadOptions& options)
    : layers_(std::move(layers)), chosen_(layers_.size()), by_default_(options.layers.empty()) {
  for (const std::string& name : options.layers) {
    if (!choose(name, false, false) && !choose(name, true, false))
      throw refusal("no layer is named " + in_quotes(name));
  }
  if (!by_default_) return;
  for (const std::string_view name : collision_names) choose(name, true, true);
  if (any()) return;
  for (const std::string_view name : wall_names) choose(name, true, true);
}

bool WallLayers::choose(std::string_view name, bool any_case, bool by_default) {
  bool found = false;
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    if (by_default && !layers_[i].by_default) continue;
    if (answers_to(layers_[i].path, name, any_case)) found = chosen_[i] = true;
  }
  return found;
}

bool WallLayers::any() const { return std::ranges::count(chosen_, true) > 0; }

Barriers* WallLayers::runner_up(std::size_t layer, Size size) {
  // Each takes a bitmap, and a name has many spellings.
  constexpr std::size_t most = 8;
  if (!by_default_ || chosen_[layer] || !layers_[layer].by_default) return nullptr;
  for (const std::string& name : layers_[layer].path) {
    if (std::ranges::count(wall_names, lower_case(trim(name))) == 0) continue;
    if (runners_up_.size() < most || runners_up_.contains(name))
      return &runners_up_.try_emplace(name, size).first->second;
  }
  return nullptr;
}

void WallLayers::pass_over_runners_up(Reading& reading) const {
  for (const auto& [name, barriers] : runners_up_)
    barriers.pass_over("the cells of layer " + in_quotes(name), "layer:" + name, reading);
}

void WallLayers::warn_of_idle_legend(const LoadOptions& options,
                                     std::vector<std::string>& warnings) const {
  if (!options.wall && !options.free) return;
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    if (chosen_[i] && layers_[i].has_values) return;
  }
  warnings.push_back(compose(
      "{} was ignored, since the layers of walls hold no values; for those of other layers use {}",
      mention(options.wall ? "wall" : "free"),
      mention(options.wall ? "close" : "open",
              as_typed(options.wall ? *options.wall : *options.free))));
}

Error WallLayers::refusal(const std::string& cause) const {
  if (layers_.empty()) return Error(cause + "; the map has no layers");
  std::vector<std::string> names(layers_.size());
  std::ranges::transform(layers_, names.begin(),
                         [](const auto& layer) { return layer.path.back(); });
  return Error(compose("{}; choose with {} from {}", cause, mention("layer"), list_names(names)));
}

}  // namespace labyrinth::detail::editor
