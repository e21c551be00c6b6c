// Asking any question, and reading its answer. A key converts only when it is read.

#include <algorithm>
#include <mutex>

#include "keywords.hpp"
#include "labyrinth/regions.hpp"
#include "query/codec.hpp"
#include "query/questions/all.hpp"

namespace labyrinth::python {
namespace {

using namespace query;

/// An answer, and the map that it refers to.
struct Held {
  nb::object map;
  Answer answer;
};

const Question& question_named(std::string_view name) {
  if (const Question* question = find_question(name)) return *question;
  throw Error("there is no question " + std::string(name));
}

Subject subject_of(const Map& map, Arguments arguments) {
  Control control = control_of(arguments, act_on_signals);
  return {map, std::move(arguments), std::move(control), warn};
}

Held ask_question(std::string_view name, nb::handle grid, const nb::dict& keywords) {
  const Question& question = question_named(name);
  Request request(question.usage, grid, keywords);
  return {request.map_object, without_gil([&] {
            return ask(question, subject_of(*request.map, std::move(request.arguments)));
          })};
}

Held restore_answer(std::string_view name, const nb::object& map, const nb::list& options,
                    const nb::dict& keys) {
  const Question& question = question_named(name);
  Backing backing;
  const Value stored = from_python(keys, &backing);
  Subject subject =
      subject_of(nb::cast<const Map&>(map), restored_arguments(question.usage, options));
  subject.on_warning = nullptr;
  return {map, restore(question, std::move(subject), stored.as<Fields>())};
}

/// Rows of (x, y): the start, then the cell after each move.
nb::object cells_along(const Held& held) {
  const Value from = held.answer.get("from");
  const Moves moves = held.answer.get("moves").as<Moves>();
  const auto [array, cells] = blank_cells(from.is_null() ? 0 : moves.size() + 1);
  if (from.is_null()) return array;
  cells[0] = from.as<Cell>();
  std::ranges::transform(moves, cells + 1, &Move::to);
  return array;
}

nb::object labels_of(const Held& held) {
  const Grid& grid = held.answer.subject.map.grid;
  const Control control = control_of(held.answer.subject.arguments, act_on_signals);
  return to_table<std::int32_t>(without_gil([&] { return label_regions(grid, control); }),
                                grid.height(), grid.width());
}

/// Threads that share a router take turns.
class SharedRouter {
 public:
  SharedRouter(nb::object map, Arguments arguments)
      : map_object_(std::move(map)),
        subject_(subject_of(nb::cast<const Map&>(map_object_), std::move(arguments))),
        router_(subject_.map.grid, subject_.move_options()) {
    if (subject_.arguments.has("prepare")) prepare();
  }

  bool prepare() {
    const bool indexed = take_turn([&] { return router_.prepare(); });
    // So that a pickled copy prepares too, and gives the same routes.
    if (!subject_.arguments.has("prepare")) {
      subject_.arguments.add(*route_question().usage.find("prepare"), true);
    }
    return indexed;
  }

  [[nodiscard]] nb::object map() const { return map_object_; }
  [[nodiscard]] nb::list options() const { return stored_arguments(subject_.arguments); }

  Held route(nb::handle start, nb::handle goal) {
    Subject subject = between(subject_.arguments, start, goal);
    RouteResult found =
        take_turn([&] { return router_.route(subject.start.place, subject.goal.place); });
    return {map_object_, route_answer(std::move(subject), std::move(found))};
  }

  nb::object cost(nb::handle start, nb::handle goal) {
    const Subject subject = between({}, start, goal);
    const auto found =
        take_turn([&] { return router_.cost(subject.start.place, subject.goal.place); });
    return to_python(tidy_costs(to_value(found)));
  }

 private:
  Subject between(Arguments arguments, nb::handle start, nb::handle goal) const {
    static const Option& from = *route_question().usage.find("from");
    static const Option& to = *route_question().usage.find("to");
    if (!start.is_none()) add_argument(arguments, from, start, &subject_.map);
    if (!goal.is_none()) add_argument(arguments, to, goal, &subject_.map);
    return between_ends(subject_.map, std::move(arguments), warn);
  }

  template <class Work>
  std::invoke_result_t<Work> take_turn(Work work) {
    const nb::gil_scoped_release release;
    const std::scoped_lock lock(turn_);
    return work();
  }

  nb::object map_object_;
  Subject subject_;
  Router router_;
  std::mutex turn_;
};

void bind_router(nb::module_& module) {
  const auto place = nb::arg().none();
  nb::class_<SharedRouter>(module, "Router")
      .def("__init__",
           [](SharedRouter* router, nb::handle grid, const nb::dict& keywords) {
             Request request(route_question().usage, grid, keywords);
             new (router) SharedRouter(request.map_object, std::move(request.arguments));
           })
      .def("__init__",
           [](SharedRouter* router, const nb::object& map, const nb::list& stored) {
             new (router) SharedRouter(map, restored_arguments(route_question().usage, stored));
           })
      .def_prop_ro("map", &SharedRouter::map)
      .def("options", &SharedRouter::options)
      .def("prepare", &SharedRouter::prepare)
      .def("route", &SharedRouter::route, place, place)
      .def("cost", &SharedRouter::cost, place, place);
}

}  // namespace

void bind_answers(nb::module_& module) {
  using Self = nb::pointer_and_handle<Held>;
  nb::class_<Held>(module, "Answer")
      .def_ro("map", &Held::map)
      .def("get", [](Self self,
                     std::string_view key) { return to_python(self.p->answer.get(key), self.h); })
      .def("json", [](const Held& held) { return to_json_types(held.answer.fields()); })
      .def("metres", [](const Held& held) { return to_python(held.answer.metres()); })
      .def("start_source",
           [](const Held& held) { return to_python(to_value(held.answer.subject.start.source)); })
      .def("goal_source",
           [](const Held& held) { return to_python(to_value(held.answer.subject.goal.source)); })
      .def("options",
           [](const Held& held) { return stored_arguments(held.answer.subject.arguments); })
      .def("stored", [](Self self) { return to_python(self.p->answer.stored(), self.h); })
      .def("picture", [](const Held& held,
                         const nb::str& title) { return held.answer.picture(to_text(title)); })
      .def("path", cells_along)
      .def("labels", labels_of);
  module.def("ask", ask_question);
  module.def("restore", restore_answer);
  bind_router(module);
}

}  // namespace labyrinth::python
