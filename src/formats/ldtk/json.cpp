#include "formats/ldtk/json.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "formats/editor/allowance.hpp"
#include "formats/editor/json_error.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::ldtk {
namespace {

/// The key's lasting spelling, or nothing for one that the reader never asks for.
std::string_view kept_key(std::string_view key) {
  static const std::vector<std::string_view> words = split(
      "worlds levels identifier iid uid externalRelPath pxWid pxHei layerInstances "
      "defs layers intGridValues value entities pivotX pivotY tilesets enumTags enumValueId "
      "tileIds "
      "__identifier __type __cWid __cHei __gridSize __pxTotalOffsetX __pxTotalOffsetY pxOffsetX "
      "pxOffsetY layerDefUid intGridCsv intGrid coordId v "
      "__tilesetDefUid tilesetDefUid autoTilesetDefUid gridTiles autoLayerTiles px t "
      "entityInstances defUid __grid __pivot width height fieldInstances __value cx cy entityIid "
      "levelIid",
      " ");
  static const std::unordered_set<std::string_view> keys(words.begin(), words.end());
  const auto found = keys.find(key);
  return found == keys.end() ? std::string_view() : *found;
}

bool is_integer(double number) { return number == std::floor(number) && std::abs(number) < 0x1p31; }

Error wrong_type(std::string_view key, std::string_view kind) {
  return Error(compose("{} must be {}", in_quotes(key), kind));
}

}  // namespace

class Json::Builder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  Builder(const Source& source, std::string_view text) : source_(source), text_(text) {}

  [[nodiscard]] Json root() && { return std::move(root_); }

  bool null() override { return scalar(std::monostate()); }
  bool boolean(bool value) override { return scalar(value); }
  bool number_integer(number_integer_t value) override {
    return number(static_cast<double>(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return number(static_cast<double>(value));
  }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return number(value);
  }
  bool string(string_t& value) override { return scalar<const string_t&>(value); }
  bool binary(binary_t& /*value*/) override { return false; }

  bool key(string_t& name) override {
    if (open_.back() != nullptr) key_ = kept_key(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Members()); }
  bool start_array(std::size_t /*size*/) override {
    return key_ == "intGridCsv" ? open(Cells()) : open(List());
  }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    throw editor::json_error(source_, text_, offset);
  }

 private:
  /// Where the next value goes. Null if it is not kept.
  Json* next() {
    if (open_.empty()) return &root_;
    if (open_.back() == nullptr) return nullptr;
    auto& parent = open_.back()->value_;
    if (std::holds_alternative<Cells>(parent))
      throw wrong_type("intGridCsv", "a list of whole numbers from 0 up");
    if (List* list = std::get_if<List>(&parent)) {
      values_.spend(1);
      return &list->emplace_back();
    }
    const std::string_view key = std::exchange(key_, {});
    if (key.empty()) return nullptr;
    values_.spend(1);
    auto& members = std::get<Members>(parent);
    const auto same = std::ranges::find(members, key, &Members::value_type::first);
    return same != members.end() ? &same->second : &members.emplace_back(key, Json()).second;
  }

  template <class Value>
  bool scalar(Value value) {
    if (Json* json = next()) json->value_ = value;
    return true;
  }

  bool number(double value) {
    Cells* cells = open_.empty() || open_.back() == nullptr
                       ? nullptr
                       : std::get_if<Cells>(&open_.back()->value_);
    if (cells == nullptr || value < 0 || !is_integer(value)) return scalar(value);
    cells->push_back(static_cast<std::uint32_t>(value));
    return true;
  }

  template <class Container>
  bool open(Container empty) {
    if (open_.size() == editor::max_json_depth) throw editor::json_too_deep();
    Json* json = next();
    if (json != nullptr) json->value_ = std::move(empty);
    open_.push_back(json);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  const Source& source_;
  std::string_view text_;
  editor::Allowance values_{"the file is", 1 << 25, "values, beside its IntGrids' cells"};
  Json root_;
  /// Null for one that is not kept.
  std::vector<Json*> open_;
  std::string_view key_;
};

Json Json::parse(Source& source) {
  std::string_view text = source.rest();
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  Builder builder(source, text);
  nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  Json root = std::move(builder).root();
  if (root.as<Members>() == nullptr)
    throw Error("this is not an LDtk file, which is a JSON object");
  return root;
}

const Json& Json::operator[](std::string_view key) const {
  static const Json absent;
  if (is_null()) return absent;
  const auto* members = as<Members>();
  if (members == nullptr) throw Error(compose("expected an object that holds {}", in_quotes(key)));
  const auto found = std::ranges::find(*members, key, &Members::value_type::first);
  return found == members->end() ? absent : found->second;
}

std::span<const Json> Json::list(std::string_view key) const {
  const Json& member = (*this)[key];
  if (const auto* list = member.as<List>()) return *list;
  if (!member.is_null()) throw wrong_type(key, "a list");
  return {};
}

std::string_view Json::text(std::string_view key) const {
  const Json& member = (*this)[key];
  if (const auto* text = member.as<std::string>()) return *text;
  if (!member.is_null()) throw wrong_type(key, "text");
  return {};
}

double Json::number(std::string_view key, double absent) const {
  const Json& member = (*this)[key];
  if (member.is_null()) return absent;
  const auto* number = member.as<double>();
  if (number == nullptr || std::abs(*number) > 1e15) throw wrong_type(key, "a number");
  return *number;
}

int Json::integer(std::string_view key, int absent) const {
  const double value = number(key, absent);
  if (!is_integer(value)) throw wrong_type(key, "a whole number of at most 32 bits");
  return static_cast<int>(value);
}

std::pair<double, double> Json::pair(std::string_view key, std::pair<double, double> absent) const {
  if ((*this)[key].is_null()) return absent;
  const std::span<const Json> items = list(key);
  const auto is_number = [](const Json& item) {
    return item.as<double>() != nullptr && std::abs(*item.as<double>()) <= 1e15;
  };
  if (items.size() != 2 || !std::ranges::all_of(items, is_number))
    throw wrong_type(key, "a list of two numbers");
  return {*items[0].as<double>(), *items[1].as<double>()};
}

}  // namespace labyrinth::detail::ldtk
