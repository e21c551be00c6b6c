// The result structs. Each field converts only when it is read, and can be set, for unpickling.

#include <array>
#include <cstddef>

#include "convert.hpp"

namespace labyrinth::python {
namespace {

static_assert(sizeof(Cell) == 2 * sizeof(std::int32_t), "cells cross as rows of two numbers");

/// Rows of (kind, x, y).
Table<std::int32_t> moves_of(const RouteResult& result) {
  std::vector<std::array<std::int32_t, 3>> rows;
  rows.reserve(result.moves.size());
  for (const auto& [kind, to] : result.moves) rows.push_back({static_cast<int>(kind), to.x, to.y});
  return to_table<std::int32_t>(std::move(rows), result.moves.size(), 3);
}

void set_moves(RouteResult& result, const TableIn<std::int32_t, 3>& rows) {
  result.moves.clear();
  for (std::size_t i = 0; i < rows.shape(0); ++i) {
    result.moves.push_back({static_cast<MoveKind>(rows(i, 0)), {rows(i, 1), rows(i, 2)}});
  }
}

Table<std::int32_t> path_of(const RouteResult& result) {
  const std::size_t length = result.from ? result.moves.size() + 1 : 0;
  std::vector<Cell> path(length, result.from.value_or(Cell{}));
  for (std::size_t i = 1; i < length; ++i) path[i] = result.moves[i - 1].to;
  return to_table<std::int32_t>(std::move(path), length, 2);
}

/// Binds a list of cells as rows of (x, y).
template <class Result>
void def_cells(nb::class_<Result>& type, const char* name, std::vector<Cell> Result::* field) {
  type.def_prop_rw(
      name,
      [field](const Result& result) {
        return to_table<std::int32_t>(result.*field, (result.*field).size(), 2);
      },
      [field](Result& result, const TableIn<std::int32_t, 2>& rows) {
        (result.*field).clear();
        for (std::size_t i = 0; i < rows.shape(0); ++i) {
          (result.*field).push_back({rows(i, 0), rows(i, 1)});
        }
      },
      nb::rv_policy::reference);
}

template <class Result>
nb::class_<Result> answer(nb::module_& module, const char* name) {
  return nb::class_<Result>(module, name).def(nb::init<>());
}

void bind_moving_answers(nb::module_& module) {
  answer<RouteResult>(module, "RouteAnswer")
      .def_rw("status", &RouteResult::status)
      .def_rw("cost", &RouteResult::cost)
      .def_rw("from_", &RouteResult::from)
      .def_rw("to", &RouteResult::to)
      .def_prop_rw("moves", moves_of, set_moves, nb::rv_policy::reference)
      .def_rw("slides_used", &RouteResult::slides_used)
      .def_rw("energy_used", &RouteResult::energy_used)
      .def_rw("nearest", &RouteResult::nearest)
      .def("path", path_of);

  // The field is a view of the answer's own memory, so it is filled once and never replaced.
  using Field = nb::ndarray<const double, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
  answer<DistanceResult>(module, "DistanceAnswer")
      .def_rw("reachable_cells", &DistanceResult::reachable_cells)
      .def_rw("farthest", &DistanceResult::farthest)
      .def_rw("max_cost", &DistanceResult::max_cost)
      .def_prop_rw(
          "field",
          [](DistanceResult& result) {
            return nb::ndarray<nb::numpy, double>(result.field.data(), {result.field.size()});
          },
          [](DistanceResult& result, const Field& field) {
            if (!result.field.empty()) throw nb::attribute_error("the field is set already");
            result.field.assign(field.data(), field.data() + field.size());
          });

  answer<ClearanceResult>(module, "ClearanceAnswer")
      .def_rw("status", &ClearanceResult::status)
      .def_rw("side", &ClearanceResult::side)
      .def_rw("radius", &ClearanceResult::radius)
      .def_rw("limited_by", &ClearanceResult::limited_by)
      .def_rw("gap", &ClearanceResult::gap);
}

void bind_building_answers(nb::module_& module) {
  answer<BlockResult>(module, "BlockAnswer")
      .def_rw("status", &BlockResult::status)
      .def_rw("side", &BlockResult::side)
      .def_rw("at", &BlockResult::at);

  auto placements = answer<PlacementsResult>(module, "PlacementsAnswer");
  placements.def_rw("status", &PlacementsResult::status)
      .def_rw("count", &PlacementsResult::count)
      .def_prop_rw(
          "footprint",
          [](const PlacementsResult& result) {
            return std::pair(result.footprint.width, result.footprint.height);
          },
          [](PlacementsResult& result, std::pair<int, int> size) {
            result.footprint = {size.first, size.second};
          });
  def_cells(placements, "blocking", &PlacementsResult::blocking);

  auto cut = answer<CutResult>(module, "CutAnswer");
  cut.def_rw("status", &CutResult::status)
      .def_rw("size", &CutResult::size)
      .def_rw("limited_by", &CutResult::limited_by);
  def_cells(cut, "cells", &CutResult::cells);
}

void bind_walls_answer(nb::module_& module) {
  using Pockets = std::vector<std::pair<Cell, std::int64_t>>;
  answer<WallsResult>(module, "WallsAnswer")
      .def_rw("faces", &WallsResult::faces)
      .def_rw("length", &WallsResult::length)
      .def_rw("area", &WallsResult::area)
      .def_rw("reachable_cells", &WallsResult::reachable_cells)
      .def_rw("sealed_cells", &WallsResult::sealed_cells)
      .def_rw("outlines", &WallsResult::outlines)
      .def_prop_rw(
          "reachable", [](const WallsResult& result) { return to_table(result.reachable); },
          [](WallsResult& result, const TableIn<bool>& cells) {
            result.reachable = to_mask(cells);
          },
          nb::rv_policy::reference)
      .def_prop_rw(
          "pockets",
          [](const WallsResult& result) {
            Pockets pockets;
            for (const auto& [at, size] : result.pockets) pockets.emplace_back(at, size);
            return pockets;
          },
          [](WallsResult& result, const Pockets& pockets) {
            result.pockets.clear();
            for (const auto& [at, size] : pockets) result.pockets.push_back({at, size});
          });
}

}  // namespace

void bind_answers(nb::module_& module) {
  bind_moving_answers(module);
  bind_building_answers(module);
  bind_walls_answer(module);
}

}  // namespace labyrinth::python
