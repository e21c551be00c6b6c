#include "keywords.hpp"

#include <algorithm>

#include "check/check.hpp"
#include "costs.hpp"
#include "error/mention.hpp"
#include "query/config/config.hpp"
#include "query/contest.hpp"
#include "query/question.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::python {
namespace {

using namespace query;

/// Each keyword's default. The package's signatures hold these very objects, so that an option
/// left alone is known without being converted. It is never freed, as a module's globals are not.
nb::handle defaults;

std::string as_keyword(std::string_view option, std::string_view value) {
  const std::string keyword = keyword_of(option);
  if (value.empty()) return "`" + keyword + "`";
  const auto literal = [](std::string_view word) {
    const bool as_it_is = detail::to_number(word) || word.starts_with('\'');
    return as_it_is ? std::string(word) : "'" + std::string(word) + "'";
  };
  return "`" + keyword + "=" + literal(value) + "`";
}

const Option& option_for(const Usage& usage, std::string_view keyword) {
  std::string name(keyword == "start" ? "from" : keyword == "goal" ? "to" : keyword);
  if (name.ends_with('_')) name.pop_back();
  std::ranges::replace(name, '_', '-');
  const Option* option = usage.find(name);
  if (option != nullptr && !option->program_only) return *option;
  std::vector<std::string> known;
  for (const Option* other : usage.options()) {
    if (!other->program_only) known.push_back(keyword_of(other->name));
  }
  const std::vector<std::string_view> names(known.begin(), known.end());
  nb::module_::import_("labyrinth._errors")
      .attr("refuse_keyword")(usage.name, keyword, detail::suggestion(keyword, names));
  throw nb::python_error();
}

/// Calls add(option, value) for each keyword that was given.
void for_each_given(const Usage& usage, const nb::dict& keywords, const auto& add) {
  PyObject* keyword = nullptr;
  PyObject* value = nullptr;
  for (Py_ssize_t next = 0; PyDict_Next(keywords.ptr(), &next, &keyword, &value) != 0;) {
    if (value == Py_None || value == PyDict_GetItemWithError(defaults.ptr(), keyword)) continue;
    add(option_for(usage, nb::cast<std::string_view>(nb::handle(keyword))), nb::handle(value));
  }
}

/// Whether the query layer takes `value` as it is, which saves a call into Python.
bool is_plain(const Option& option, PyObject* value) {
  if (option.arity() != 1 || option.type == Type::path) return false;
  if (PyUnicode_CheckExact(value)) return true;
  if (option.type == Type::whole) return PyLong_CheckExact(value);
  return option.type == Type::place && PyTuple_CheckExact(value) && PyTuple_GET_SIZE(value) == 2 &&
         PyLong_CheckExact(PyTuple_GET_ITEM(value, 0)) &&
         PyLong_CheckExact(PyTuple_GET_ITEM(value, 1));
}

nb::dict describe(const Usage& usage) {
  nb::dict options;
  for (const Option* option : usage.options()) {
    options[to_str(option->name)] =
        option->program_only ? nb::none() : to_str(keyword_of(option->name));
  }
  nb::list keys;
  if (const Question* question = find_question(usage.name)) {
    for (const Key& key : question->keys) {
      if (key.is_in_json()) keys.append(key.name);
    }
  }
  nb::dict description;
  description["options"] = options;
  description["keys"] = keys;
  return description;
}

}  // namespace

std::string keyword_of(std::string_view option) {
  std::string keyword(option == "from" ? "start"
                      : option == "to" ? "goal"
                      : option == "as" ? "as_"
                                       : option);
  std::ranges::replace(keyword, '-', '_');
  return keyword;
}

nb::object in_python_terms(std::string_view marked) {
  const std::string text = detail::spelled(marked, as_keyword);
  return nb::steal(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "backslashreplace"));
}

void add_argument(Arguments& arguments, const Option& option, nb::handle value, const Map* map) {
  if (option.type == Type::flag) {
    if (nb::bool_(value)) arguments.add(option, true);
  } else if (is_plain(option, value.ptr())) {
    arguments.add(option, from_python(value));
  } else {
    static constinit Imported uses_of("labyrinth._options", "uses_of");
    const nb::object shape =
        map == nullptr ? nb::none()
                       : nb::object(nb::make_tuple(map->grid.height(), map->grid.width()));
    const nb::object second =
        option.arity() == 2 ? nb::object(nb::str(name_of(option.second))) : nb::none();
    for (const nb::handle use : uses_of.get()(keyword_of(option.name), value, name_of(option.type),
                                              second, option.repeats, shape)) {
      arguments.add(option, from_python(use));
    }
  }
}

Arguments to_arguments(const Usage& usage, const nb::dict& keywords) {
  Arguments arguments;
  for_each_given(usage, keywords, [&](const Option& option, nb::handle value) {
    add_argument(arguments, option, value, nullptr);
  });
  arguments = with_config(std::move(arguments), usage);
  arguments.check(usage, "MAP");
  return arguments;
}

Request::Request(const Usage& usage, nb::handle grid, const nb::dict& keywords)
    : map_object(nb::borrow(grid)) {
  const bool is_path = nb::isinstance<nb::bytes>(grid);
  if (!is_path) map = nb::cast<const Map*>(grid);
  // Reading a file needs the other options, and reading a place needs the map's shape.
  std::vector<std::pair<const Option*, nb::handle>> places;
  nb::handle costs;
  for_each_given(usage, keywords, [&](const Option& option, nb::handle value) {
    if (option.name == "cost" && is_cost_array(value)) return void(costs = value);
    if (is_path && option.type == Type::place && !is_plain(option, value.ptr()))
      return places.push_back({&option, value});
    add_argument(arguments, option, value, map);
  });
  arguments = with_config(std::move(arguments), usage);
  arguments.check(usage, "MAP");
  if (costs && arguments.has("weighted")) {
    throw usage_error(detail::mention("weighted") + " cannot be combined with an array as " +
                      detail::mention("cost"));
  }
  std::optional<Map> changed =
      is_path ? read_and_warn(to_text(grid), arguments) : amended_map(*map, arguments, warn);
  if (costs) changed = with_costs(changed ? *changed : *map, costs);
  if (changed) {
    map_object = nb::cast(std::move(*changed));
    map = nb::cast<const Map*>(map_object);
  }
  for (const auto& [option, value] : places) add_argument(arguments, *option, value, map);
}

nb::list stored_arguments(const Arguments& arguments) {
  nb::list stored;
  for (const auto& [option, value] : arguments.given())
    stored.append(nb::make_tuple(option->name, to_python(value)));
  return stored;
}

Arguments restored_arguments(const Usage& usage, const nb::list& stored) {
  Arguments arguments;
  for (const nb::handle pair : stored) {
    // A file of options may have given one that belongs to another command.
    const std::string name = to_text(pair[0]);
    const Option* option = usage.find(name) != nullptr ? usage.find(name) : find_option(name);
    arguments.add(option != nullptr ? *option : option_for(usage, name), from_python(pair[1]));
  }
  return arguments;
}

Map read_and_warn(const std::string& path, const Arguments& arguments,
                  std::optional<std::string_view> content) {
  // Questions to come may name the values of any map that Python holds.
  Map map = without_gil([&] { return read_map(path, arguments, content, true); });
  // A file's path is fixed now, so that a change of folder cannot hide that it was an input.
  for (std::filesystem::path& file : map.files) {
    if (!file.empty()) file = std::filesystem::absolute(file);
  }
  for (const std::string& warning : map.warnings) warn(warning);
  return map;
}

void bind_definitions(nb::module_& module) {
  nb::dict all;
  for (const OptionGroup& group : option_groups()) {
    for (const Option& option : group.options) {
      Value fallback = option.type == Type::flag ? false : default_of(option);
      if (const auto* square = fallback.get<Cell>()) fallback = square->x;
      PyObject* value = to_python(tidy_costs(fallback)).release().ptr();
      if (PyUnicode_Check(value)) PyUnicode_InternInPlace(&value);
      all[to_str(keyword_of(option.name))] = nb::steal(value);
    }
  }
  module.attr("defaults") = all;
  defaults = all.release();

  module.def("definitions", [] {
    nb::dict commands;
    for (const QuestionEntry& entry : questions())
      commands[to_str(entry.name)] = describe(entry.define().usage);
    for (const Usage* usage :
         {&check_usage(), &judge_usage(), &verify_usage(), &generate_usage()}) {
      commands[to_str(usage->name)] = describe(*usage);
    }
    return commands;
  });
}

}  // namespace labyrinth::python
