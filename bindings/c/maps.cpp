#include "maps.hpp"

#include <cmath>

#include "grid/access.hpp"
#include "grid/costs/cost_data.hpp"
#include "grid/kernels.hpp"
#include "platform/paths.hpp"
#include "query/question.hpp"
#include "text/compose.hpp"

namespace labyrinth::c {
namespace {

lab_map* handle_of(Map map, std::string name) {
  std::optional<lab_frame> frame;
  if (map.frame) {
    const auto& [resolution, origin, yaw] = *map.frame;
    frame = {resolution, {origin.x, origin.y}, yaw};
  }
  return new lab_map{std::make_shared<const Map>(std::move(map)), std::move(name), frame};
}

lab_map* read(const std::string& path, std::optional<std::string_view> content,
              const lab_options* options) {
  const Caller& caller = caller_of(options);
  const auto files = caller.files();
  const detail::FileScope scope(files.get());
  // Questions to come may name the values of any map.
  Map map =
      read_map(detail::path_of(path), arguments_of(options, query::load_usage()), content, true);
  for (const std::string& warning : map.warnings) caller.warn(warning);
  return handle_of(std::move(map), path.empty() ? "-" : path);
}

Frame checked_frame(const lab_frame& frame) {
  const auto& [resolution, origin, yaw] = frame;
  if (resolution > 0 && std::isfinite(resolution + origin.x + origin.y + yaw))
    return {resolution, {origin.x, origin.y}, yaw};
  throw Error("a frame needs a resolution above 0, and finite numbers throughout");
}

const Map& map_of(const lab_map* map) { return *not_null(map, "map")->map; }

}  // namespace

Request::Request(const lab_map& given, const lab_options* options, const query::Usage& usage)
    : map(given.map), name(given.name), files(caller_of(options).files()) {
  const detail::FileScope scope(files.get());
  arguments = arguments_of(options, usage);
  if (auto changed = amended_map(*map, arguments, caller_of(options).warner()))
    map = std::make_shared<const Map>(std::move(*changed));
}

query::Subject Request::subject(const Caller& caller) const {
  return {*map, arguments, caller.control(arguments), caller.warner()};
}

void check_room(const Grid& grid, const void* buffer, std::size_t size, const char* argument) {
  not_null(buffer, argument);
  if (size >= static_cast<std::uint64_t>(grid.width()) * grid.height()) return;
  throw Failure{LAB_BAD_CALL, detail::compose("`{}` has room for {} cells, but the map is {} by {}",
                                              argument, size, grid.width(), grid.height())};
}

void write_members(const Mask& mask, std::span<std::uint8_t> bytes) {
  const auto width = static_cast<std::size_t>(mask.width());
  for (int y = 0; y < mask.height(); ++y)
    detail::unpack_bits(detail::Access::bits(mask).row(y), bytes.subspan(y * width, width));
}

}  // namespace labyrinth::c

using namespace labyrinth;

lab_code lab_map_load(const char* path, const lab_options* options, lab_map** map) {
  return c::guarded(c::caller_of(options).spelling, [&] {
    lab_map*& made = c::cleared(map, "map");
    made = c::read(c::not_null(path, "path"), std::nullopt, options);
  });
}

lab_code lab_map_parse(const void* bytes, size_t size, const char* name, const lab_options* options,
                       lab_map** map) {
  return c::guarded(c::caller_of(options).spelling, [&] {
    lab_map*& made = c::cleared(map, "map");
    made = c::read(name != nullptr ? name : "", c::bytes_of(bytes, size, "bytes"), options);
  });
}

lab_code lab_map_create(int32_t width, int32_t height, const uint8_t* walls, const double* costs,
                        const lab_frame* frame, lab_map** map) {
  return c::guarded([&] {
    lab_map*& made = c::cleared(map, "map");
    const std::size_t cells = c::cells_in(width, height);
    Map plain{Grid(width, height, {c::not_null(walls, "walls"), cells})};
    if (costs != nullptr) {
      plain.costs = Costs(width, height, std::span(costs, cells));
      plain.grid = detail::with_walls_of(plain.costs, plain.grid);
    }
    if (frame != nullptr) plain.frame = c::checked_frame(*frame);
    made = c::handle_of(std::move(plain), "-");
  });
}

void lab_map_free(lab_map* map) { delete map; }

int32_t lab_map_width(const lab_map* map) { return map != nullptr ? map->map->grid.width() : 0; }

int32_t lab_map_height(const lab_map* map) { return map != nullptr ? map->map->grid.height() : 0; }

const char* lab_map_format(const lab_map* map) {
  return map != nullptr ? map->map->format.c_str() : "";
}

const lab_frame* lab_map_frame(const lab_map* map) {
  return map != nullptr && map->frame ? &*map->frame : nullptr;
}

lab_code lab_map_walls(const lab_map* map, uint8_t* walls, size_t size) {
  return c::guarded([&] {
    const Grid& grid = c::map_of(map).grid;
    c::write_members(grid.walls(), c::over_map(grid, walls, size, "walls"));
  });
}

lab_code lab_map_costs(const lab_map* map, double* costs, size_t size) {
  return c::guarded([&] {
    const Map& priced = c::map_of(map);
    double* next = c::over_map(priced.grid, costs, size, "costs").data();
    for (int y = 0; y < priced.grid.height(); ++y) {
      for (int x = 0; x < priced.grid.width(); ++x)
        *next++ = priced.grid.is_free({x, y}) ? priced.costs.at({x, y}) : HUGE_VAL;
    }
  });
}

lab_code lab_map_select(const lab_map* map, const char* cells, const lab_options* options,
                        uint8_t* members, size_t size) {
  const c::Caller& caller = c::caller_of(options);
  return c::guarded(caller.spelling, [&] {
    static const query::Usage usage{.name = "select", .summary = {}};
    static_cast<void>(c::arguments_of(options, usage));
    const auto files = caller.files();
    const detail::FileScope scope(files.get());
    const Map& whole = c::map_of(map);
    c::write_members(select_cells(whole, c::not_null(cells, "cells")),
                     c::over_map(whole.grid, members, size, "members"));
  });
}

lab_code lab_map_to_cell(const lab_map* map, double x, double y, lab_cell* cell) {
  return c::guarded([&] {
    const Cell found = to_cell(c::map_of(map), {x, y});
    *c::not_null(cell, "cell") = {found.x, found.y};
  });
}

lab_code lab_map_to_world(const lab_map* map, int32_t x, int32_t y, lab_point* point) {
  return c::guarded([&] {
    const Point found = to_world(c::map_of(map), {x, y});
    *c::not_null(point, "point") = {found.x, found.y};
  });
}
