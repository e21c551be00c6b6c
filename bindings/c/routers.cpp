// Routes and fields straight into the caller's buffers.

#include <algorithm>
#include <cmath>
#include <cstring>

#include "answers.hpp"
#include "query/questions/all.hpp"
#include "route/field.hpp"

namespace labyrinth::c {
namespace {

const query::Usage& ends_usage() {
  static const query::Usage usage{
      .name = "a router's route", .summary = {}, .groups = {"start", "goal"}};
  return usage;
}

MoveOptions moves_of(const Request& request, const Caller& caller) {
  const detail::FileScope scope(request.files.get());
  MoveOptions moves = request.subject(caller).move_options();
  if (request.files) request.files->drop_supplier();
  return moves;
}

Cell cell_of(const lab_cell* cell, const char* argument) {
  return {not_null(cell, argument)->x, cell->y};
}

Place union_of(const lab_cell* cells, std::size_t count, const char* argument) {
  Place all;
  for (const auto& [x, y] : cells_at(cells, count, argument)) all.add(Cell{x, y});
  return all;
}

}  // namespace
}  // namespace labyrinth::c

using namespace labyrinth;

struct lab_router {
  lab_router(const lab_map& map, const lab_options* options)
      : caller(c::caller_of(options)),
        request(map, options, query::router_usage()),
        moves(c::moves_of(request, caller)),
        router(request.map->grid, moves) {}

  c::Caller caller;
  c::Request request;
  MoveOptions moves;
  Router router;
};

namespace {

template <class Work>
lab_code with_router(lab_router* router, const Work& work) noexcept {
  return c::guarded(router != nullptr ? router->caller.spelling : LAB_SPELL_DASHED,
                    [&] { work(*c::not_null(router, "router")); });
}

}  // namespace

lab_code lab_router_new(const lab_map* map, const lab_options* options, lab_router** router) {
  return c::guarded(c::caller_of(options).spelling, [&] {
    lab_router*& handle = c::cleared(router, "router");
    auto made = std::make_unique<lab_router>(*c::not_null(map, "map"), options);
    if (made->request.arguments.has("prepare")) made->router.prepare();
    handle = made.release();
  });
}

void lab_router_free(lab_router* router) { delete router; }

lab_code lab_router_prepare(lab_router* router, int* indexed) {
  return with_router(router, [&](lab_router& held) {
    const bool has_index = held.router.prepare();
    if (indexed != nullptr) *indexed = has_index ? 1 : 0;
  });
}

lab_code lab_router_route(lab_router* router, const lab_cell* from, const lab_cell* to,
                          double* cost, lab_move* moves, size_t capacity, size_t* count) {
  if (cost != nullptr) *cost = HUGE_VAL;
  if (count != nullptr) *count = 0;
  return with_router(router, [&](lab_router& held) {
    const Place start = c::cell_of(from, "from");
    const Place goal = c::cell_of(to, "to");
    c::not_null(cost, "cost");
    if (capacity > 0) {
      c::not_null(moves, "moves");
      c::not_null(count, "count");
    }
    if (count == nullptr) {
      *cost = held.router.cost(start, goal).value_or(HUGE_VAL);
      return;
    }
    const RouteResult found = held.router.route(start, goal);
    *cost = found.cost.value_or(HUGE_VAL);
    *count = found.moves.size();
    const std::size_t written = std::min(capacity, *count);
    if (written > 0) std::memcpy(moves, found.moves.data(), written * sizeof(lab_move));
  });
}

lab_code lab_router_ask(lab_router* router, const lab_options* ends, lab_answer** answer) {
  if (answer != nullptr) *answer = nullptr;
  return with_router(router, [&](lab_router& held) {
    lab_answer*& made = *c::not_null(answer, "answer");
    const c::Request& request = held.request;
    const query::Arguments given = c::arguments_of(ends, c::ends_usage());
    query::Arguments arguments = request.arguments;
    for (const auto& [option, value] : given.given()) arguments.add(*option, value);
    query::Subject subject = between_ends(*request.map, std::move(arguments), held.caller.warner());
    RouteResult found = held.router.route(subject.start.place, subject.goal.place);
    made = new lab_answer{request.map, request.name, request.files, held.caller.spelling,
                          route_answer(std::move(subject), std::move(found))};
  });
}

lab_code lab_router_distance(lab_router* router, const lab_cell* from, size_t count, double* field,
                             size_t size) {
  return with_router(router, [&](lab_router& held) {
    const Grid& grid = held.request.map->grid;
    const detail::Lent lent{c::over_map(grid, field, size, "field")};
    static_cast<void>(
        detail::distance_into(lent, grid, c::union_of(from, count, "from"), held.moves));
  });
}

lab_code lab_router_distance_to(lab_router* router, const lab_cell* to, size_t count, double* field,
                                lab_step* flow, size_t size) {
  return with_router(router, [&](lab_router& held) {
    const Grid& grid = held.request.map->grid;
    detail::Lent lent{c::over_map(grid, field, size, "field")};
    if (flow != nullptr) lent.flow = c::over_map(grid, reinterpret_cast<Step*>(flow), size, "flow");
    static_cast<void>(
        detail::distance_to_into(lent, grid, c::union_of(to, count, "to"), held.moves));
  });
}
