#include "formats/tiled/properties.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "formats/editor/outline.hpp"
#include "formats/tiled/project.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::tiled {
namespace {

/// What a property takes in memory beside its text.
constexpr std::size_t bytes_of_a_property = 64;

void check_depth(int depth) {
  if (depth <= max_depth) return;
  throw Error(Error::Code::past_limit,
              compose("properties are nested past the limit of {} levels", max_depth));
}

Property::Value number_or_text(std::string_view text) {
  if (const std::optional<double> number = to_number(trim(text))) return *number;
  return std::string(text);
}

std::string as_text(const Property::Value& value) {
  return std::visit([](const auto& held) { return compose("{}", held); }, value);
}

}  // namespace

std::string class_of(std::initializer_list<pugi::xml_node> heirs_first) {
  for (const pugi::xml_node node : heirs_first) {
    for (const char* key : {"class", "type"}) {
      if (const char* name = node.attribute(key).value(); *name != '\0') return name;
    }
  }
  return {};
}

bool collides(const std::vector<Property>& properties) {
  return std::ranges::any_of(properties, [](const Property& property) {
    if (lower_case(property.name) != "collides") return false;
    const std::string value = lower_case(as_text(property.value));
    return value == "true" || value == "1";
  });
}

std::vector<Property> PropertyReader::read(std::initializer_list<pugi::xml_node> heirs_first) {
  found_.clear();
  add_defaults(class_of(heirs_first), "", 0);
  for (const pugi::xml_node node : heirs_first | std::views::reverse) {
    for (const pugi::xml_node property : node.child("properties").children("property"))
      add(property, "", 0);
  }
  std::vector<Property> properties;
  properties.reserve(found_.size());
  for (auto& [name, value] : found_) properties.push_back({name, std::move(value)});
  return properties;
}

void PropertyReader::add_defaults(const std::string& class_name, const std::string& prefix,
                                  int depth) {
  if (class_name.empty()) return;
  text_.spend(class_name.size());
  if (!classes_) classes_ = project_classes(documents_, map_, warnings_);
  const auto type = classes_->find(class_name);
  if (type == classes_->end()) return;
  for (const pugi::xml_node member : type->second.children("member")) add(member, prefix, depth);
}

void PropertyReader::add(pugi::xml_node property, const std::string& prefix, int depth) {
  check_depth(depth);
  const std::string name = prefix + property.attribute("name").value();
  if (std::string_view(property.attribute("type").value()) != "class") {
    set(name, value_of(property, depth));
    return;
  }
  text_.spend(name.size() + bytes_of_a_property);
  // Maps spell this key one way, and projects the other.
  for (const char* key : {"propertytype", "propertyType"})
    add_defaults(property.attribute(key).value(), name + ".", depth + 1);
  for (const pugi::xml_node member : property.child("properties").children("property"))
    add(member, name + ".", depth + 1);
  add_members(property.child("value"), name + ".", depth + 1);
}

void PropertyReader::add_members(pugi::xml_node json_object, const std::string& prefix, int depth) {
  check_depth(depth);
  text_.spend(prefix.size());
  for (const pugi::xml_attribute member : json_object.attributes()) {
    const std::string_view text = member.value();
    set(prefix + member.name(),
        text == "true" || text == "false" ? Property::Value(text == "true") : number_or_text(text));
  }
  for (const pugi::xml_node inner : json_object.children())
    add_members(inner, prefix + inner.name() + ".", depth + 1);
}

void PropertyReader::set(const std::string& name, std::optional<Property::Value> value) {
  const std::string* text = value ? std::get_if<std::string>(&*value) : nullptr;
  text_.spend(name.size() + bytes_of_a_property + (text != nullptr ? text->size() : 0));
  if (value) {
    found_.insert_or_assign(name, std::move(*value));
  } else {
    found_.erase(name);
  }
}

std::optional<Property::Value> PropertyReader::value_of(pugi::xml_node property, int depth) {
  check_depth(depth);
  const std::string_view type = property.attribute("type").value();
  const std::string_view text = property.attribute("value").as_string(property.child_value());
  text_.spend(text.size() + 1);
  if (type == "bool") return lower_case(text) == "true" || text == "1";
  if (type == "int" || type == "float") return number_or_text(text);
  if (type == "object") {
    const auto target = areas_.find(to_integer(text).value_or(0));
    if (text == "0" || target == areas_.end()) return std::nullopt;
    return editor::as_place(target->second);
  }
  if (type != "list") return std::string(text);
  std::optional<std::string> list;
  for (const pugi::xml_node item : property.children()) {
    const std::optional<Property::Value> value = value_of(item, depth + 1);
    if (!value) continue;
    const bool is_place = std::string_view(item.attribute("type").value()) == "object";
    (list ? * list += is_place ? ';' : ',' : list.emplace()) += as_text(*value);
  }
  return list;
}

}  // namespace labyrinth::detail::tiled
