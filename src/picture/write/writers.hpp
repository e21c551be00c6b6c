#pragma once

#include <string>

#include "labyrinth/picture.hpp"
#include "picture/figure.hpp"
#include "picture/scene.hpp"

namespace labyrinth::detail::picture {

[[nodiscard]] std::string write_terminal(const Scene& scene, const TerminalOptions& options);
[[nodiscard]] std::string write_svg(const Figure& figure, const std::string& title);
[[nodiscard]] std::string write_png(const Figure& figure);

}  // namespace labyrinth::detail::picture
