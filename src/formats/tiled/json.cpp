// Rebuilds Tiled's JSON as its XML. A scalar becomes an attribute, an object an element, a list of
// objects a run of elements, and a list of numbers comma-separated text. What then still differs
// is mended as each element closes.

#include <array>
#include <charconv>
#include <map>
#include <nlohmann/json.hpp>

#include "formats/editor/json_error.hpp"
#include "formats/tiled/documents.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::tiled {
namespace {

/// pugixml answers a lack of memory with an empty handle.
template <class Handle>
Handle made(Handle handle) {
  if (!handle) throw std::bad_alloc();
  return handle;
}

void set_attribute(pugi::xml_node node, const char* name, const char* value) {
  made(made(node.append_attribute(name)).set_value(value));
}

pugi::xml_node child_or_new(pugi::xml_node node, const char* name) {
  const pugi::xml_node child = node.child(name);
  return child ? child : made(node.append_child(name));
}

/// Before version 1.2, properties were an object keyed by name.
void list_properties(pugi::xml_node keyed, pugi::xml_node properties) {
  for (const pugi::xml_attribute entry : keyed.attributes()) {
    const pugi::xml_node property = made(properties.append_child("property"));
    set_attribute(property, "name", entry.name());
    const std::string_view value = entry.value();
    if (value == "true" || value == "false") set_attribute(property, "type", "bool");
    set_attribute(property, "value", entry.value());
  }
}

void mend_layer(pugi::xml_node layer) {
  const std::string_view type = layer.attribute("type").value();
  if (type == "objectgroup" || type == "group" || type == "imagelayer") {
    layer.set_name(layer.attribute("type").value());
    return;
  }
  if (type != "tilelayer")
    throw Error(compose("the layer {} has the unknown type {}",
                        in_quotes(layer.attribute("name").value()), in_quotes(type)));
  pugi::xml_node data = child_or_new(layer, "data");
  set_attribute(data, "encoding", layer.attribute("encoding").as_string("csv"));
  set_attribute(data, "compression", layer.attribute("compression").value());
  for (pugi::xml_node chunk = layer.child("chunk"); chunk;) {
    const pugi::xml_node next = chunk.next_sibling("chunk");
    data.append_move(chunk);
    chunk = next;
  }
}

/// Before version 1.2, tiles and their properties were two objects keyed by id.
void mend_tileset(pugi::xml_node tileset) {
  std::map<std::string, pugi::xml_node> tiles;
  const auto tile_for = [&](pugi::xml_node keyed) {
    pugi::xml_node& tile = tiles[keyed.name()];
    if (!tile) set_attribute(tile = made(tileset.append_child("tile")), "id", keyed.name());
    return tile;
  };
  for (const pugi::xml_node keyed : tileset.child("tiles").children()) {
    pugi::xml_node tile = tile_for(keyed);
    for (const pugi::xml_attribute entry : keyed.attributes()) made(tile.append_copy(entry));
    while (keyed.first_child()) tile.append_move(keyed.first_child());
  }
  for (const pugi::xml_node keyed : tileset.child("tileproperties").children())
    list_properties(keyed, made(tile_for(keyed).append_child("properties")));
}

class Builder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  Builder(const Source& source, std::string_view text, pugi::xml_document& document,
          const char* root_name)
      : source_(source), text_(text), key_(root_name), open_{{document, {}, false}} {}

  bool null() override { return open_.back().is_list ? scalar("null") : true; }
  bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    std::array<char, 32> digits{};
    return scalar({digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr});
  }
  bool string(string_t& value) override { return scalar(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(string_t& name) override {
    key_ = name;
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    Level& parent = open_.back();
    return push(
        {made(parent.node.append_child((parent.is_list ? parent.item : key_).c_str())), {}, false});
  }

  bool end_object() override {
    const pugi::xml_node node = open_.back().node;
    const bool verbatim = open_.back().verbatim;
    open_.pop_back();
    if (verbatim) return true;
    const std::string_view name = node.name();
    if (name == "layer") mend_layer(node);
    if (name == "properties") list_properties(node, node);
    if (node.child("tileproperties") || node.child("tiles")) mend_tileset(node);
    return true;
  }

  bool start_array(std::size_t /*size*/) override {
    pugi::xml_node node = open_.back().node;
    if (open_.back().is_list) return push({node, "item", true});
    if (key_ == "properties")
      return push({made(node.append_child("properties")), "property", true});
    if (key_ == "polygon" || key_ == "polyline")
      return push({made(node.append_child(key_.c_str())), "vertex", true});
    return push({node, key_.ends_with('s') ? key_.substr(0, key_.size() - 1) : key_, true});
  }

  bool end_array() override {
    if (open_.back().item == "data") set_data(open_.back().node, numbers_);
    numbers_.clear();
    open_.pop_back();
    return true;
  }

  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    throw editor::json_error(source_, text_, offset);
  }

 private:
  struct Level {
    pugi::xml_node node;
    /// The name of a list's elements.
    std::string item;
    bool is_list;
    /// Within a property's value, whose keys are the user's own and mean nothing here.
    bool verbatim = false;
  };

  bool push(Level level) {
    if (open_.size() > editor::max_json_depth) throw editor::json_too_deep();
    level.verbatim = open_.back().verbatim || (!open_.back().is_list && key_ == "value");
    open_.push_back(std::move(level));
    return true;
  }

  static void set_data(pugi::xml_node node, const std::string& text) {
    if (std::string_view(node.name()) != "chunk") node = made(node.append_child("data"));
    made(node.text().set(text.c_str()));
  }

  bool scalar(const std::string& value) {
    Level& level = open_.back();
    if (level.is_list) {
      if (level.item == "data") (numbers_ += value) += ',';
      if (level.item == "folder")
        made(made(level.node.append_child("folder")).text().set(value.c_str()));
    } else if (key_ == "data" && !level.verbatim &&
               std::string_view(level.node.name()) != "properties") {
      set_data(level.node, value);
    } else {
      set_attribute(level.node, key_.c_str(), value.c_str());
    }
    return true;
  }

  const Source& source_;
  std::string_view text_;
  std::string key_;
  std::vector<Level> open_;
  std::string numbers_;
};

}  // namespace

void parse_json(const Source& source, std::string_view text, const char* root_name,
                pugi::xml_document& document) {
  Builder builder(source, text, document, root_name);
  nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  pugi::xml_node root = document.document_element();
  if (const pugi::xml_attribute type = root.attribute("type")) root.set_name(type.value());
}

}  // namespace labyrinth::detail::tiled
