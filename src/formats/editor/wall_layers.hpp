#pragma once

// Which layers of an editor's map are walls, going by their names.

#include <string>
#include <vector>

#include "formats/editor/canvas.hpp"

namespace labyrinth::detail::editor {

struct LayerName {
  /// The groups around the layer, from the outermost, then the layer.
  std::vector<std::string> path;
  /// False for a layer that is walls only when the options name it.
  bool by_default = true;
  /// Whether its cells hold values that `wall` and `free` can name.
  bool has_values = true;
};

/// The layers that the options name, else those named collision(s), else those named wall(s) or
/// obstacle(s). A group's name stands for every layer in it.
class WallLayers {
 public:
  /// Throws Error for a name in the options that no layer has.
  WallLayers(std::vector<LayerName> layers, const LoadOptions& options);

  [[nodiscard]] bool any() const;
  [[nodiscard]] bool holds(std::size_t layer) const { return chosen_[layer]; }
  void add(std::size_t layer) { chosen_[layer] = true; }

  /// Where to paint a layer that is named like walls, but lost to a collision layer. Else null.
  [[nodiscard]] Barriers* runner_up(std::size_t layer, Size size);
  void pass_over_runners_up(Reading& reading) const;

  /// Warns if `wall` or `free` was given, but no chosen layer has values for it to pick from.
  void warn_of_idle_legend(const LoadOptions& options, std::vector<std::string>& warnings) const;

  /// An error that goes on to list the layers.
  [[nodiscard]] Error refusal(const std::string& cause) const;

 private:
  bool choose(std::string_view name, bool any_case, bool by_default);

  std::vector<LayerName> layers_;
  std::vector<bool> chosen_;
  bool by_default_;
  /// By the name as the file spells it.
  std::map<std::string, Barriers> runners_up_;
};

}  // namespace labyrinth::detail::editor
