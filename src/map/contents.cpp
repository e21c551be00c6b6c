#include "map/contents.hpp"

#include <algorithm>

#include "error/mention.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail {

std::vector<const Layer*> Contents::layers_of_values() const {
  const bool numbered = std::ranges::any_of(layers, [](const Layer& layer) {
    return !layer.holds_tiles && !layer.values.kinds().empty();
  });
  std::vector<const Layer*> found;
  for (const Layer& layer : layers) {
    if (!numbered || (!layer.holds_tiles && !layer.values.kinds().empty())) found.push_back(&layer);
  }
  return found;
}

const Layer& numbered_layer(const Map& map) {
  const Contents* contents = map.contents.get();
  if (contents != nullptr && contents->notation == Notation::tiles) {
    throw Error(
        compose("{} needs a number in each cell, and this map has layers; price their tiles or "
                "values with {}",
                mention("weighted"), mention("cost")));
  }
  if (contents == nullptr || contents->layers.empty() ||
      !contents->layers.front().values.has_cells()) {
    throw Error(compose(
        "{} needs a number in each cell, and this map holds walls alone; give the numbers with {}",
        mention("weighted"), mention("cost")));
  }
  return contents->layers.front();
}

}  // namespace labyrinth::detail
