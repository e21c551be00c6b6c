// The questions and their options as JSON, from which the other bindings' types are made.

#include <algorithm>

#include "maps.hpp"
#include "query/contest.hpp"
#include "query/output/json.hpp"
#include "query/question.hpp"
#include "query/questions/all.hpp"

namespace labyrinth::c {
namespace {

using namespace query;

Value text_value(std::string_view text) { return text.empty() ? Value() : std::string(text); }

Value words_value(const std::vector<std::string_view>& words) {
  std::vector<Value> all;
  all.reserve(words.size());
  for (const std::string_view word : words) all.push_back(text_value(word));
  return list_of(std::move(all));
}

Value describe(const Option& option, std::string_view group) {
  const bool is_whole = option.type == Type::whole;
  return Fields{{"name", text_value(option.name)},
                {"type", text_value(name_of(option.type))},
                {"second", option.arity() == 2 ? text_value(name_of(option.second)) : Value()},
                {"repeats", option.repeats},
                {"takes_metres", option.takes_metres},
                {"value_name", text_value(option.value)},
                {"default", text_value(option.fallback)},
                {"choices", option.choices != nullptr ? words_value(option.choices()) : Value()},
                {"range", is_whole ? list_of({option.least, option.most}) : Value()},
                {"group", text_value(group)},
                {"help", text_value(option.help)}};
}

/// `is_left_out` names the options that are of no use to this caller.
template <class Test>
Fields describe(std::string_view name, const Usage& usage, const Test& is_left_out) {
  std::vector<Value> options;
  std::vector<std::string_view> required;
  for (const std::string_view id : usage.groups) {
    const OptionGroup& group = option_group(id);
    for (const Option& option : group.options) {
      if (!is_offered(option) || is_left_out(option)) continue;
      options.push_back(describe(option, group.title));
      if (usage.is_required(option)) required.push_back(option.name);
    }
  }
  const bool has_choice = !usage.operands.empty() && usage.operands.front().choices != nullptr;
  return {{"name", text_value(name)},
          {"summary", text_value(usage.summary)},
          {"operand", has_choice ? describe(usage.operands.front(), {}) : Value()},
          {"options", list_of(std::move(options))},
          {"required", words_value(required)}};
}

bool is_for_reading(const Option& option) { return option.reader_only; }

Fields describe(const Shape& shape, const std::vector<std::string_view>& words = {}) {
  Fields all{{"type", text_value(shape.type)}, {"optional", shape.optional}};
  if (!shape.key.empty()) all.insert(all.begin(), {"name", text_value(shape.key)});
  if (shape.type == "word") all.push_back({"words", words_value(words)});
  if (shape.type == "list") all.push_back({"item", describe(shape.parts.front())});
  if (shape.type != "record") return all;
  std::vector<Value> keys;
  keys.reserve(shape.parts.size());
  for (const Shape& part : shape.parts) keys.emplace_back(describe(part));
  all.insert(all.end(), {{"record", shape.record}, {"keys", list_of(std::move(keys))}});
  return all;
}

/// In metres, a list of costs is missing as a whole where they are not lengths.
bool holds_numbers(const Shape& shape) {
  return shape.type == "list" ? holds_numbers(shape.parts.front()) : shape.type == "number";
}

/// Cells become points, and any number may be missing.
Shape in_metres(Shape shape) {
  for (Shape& part : shape.parts) part = in_metres(std::move(part));
  if (shape.type == "record") shape.record += "Metres";
  if (shape.type == "cell" || shape.type == "move") shape.type = "point";
  if (shape.type == "int32" || shape.type == "number") {
    shape.type = "number";
    shape.optional = true;
  }
  return shape;
}

Value keys_of(std::string_view name, const Question& question) {
  std::vector<Value> keys;
  Shape metres{.type = "record",
               .optional = true,
               .record = spell(name, LAB_SPELL_PASCAL) + "Metres",
               .key = "metres"};
  for (const Key& key : question.keys) {
    if (key.shown == Key::Shown::never) continue;
    Shape shape = key.source.shape();
    shape.key = key.name;
    Fields described = describe(shape, key.words);
    if (key.shown == Key::Shown::if_asked) described.push_back({"needs", text_value(key.needs)});
    keys.emplace_back(std::move(described));
    if (key.metres == nullptr) continue;
    shape.optional = shape.optional || key.shown == Key::Shown::if_asked || holds_numbers(shape);
    metres.parts.push_back(in_metres(std::move(shape)));
  }
  for (const std::string_view key : question.source_keys())
    keys.emplace_back(describe({.type = "text", .optional = true, .key = key}));
  if (!metres.parts.empty()) keys.emplace_back(describe(metres));
  return list_of(std::move(keys));
}

Fields describe(const QuestionEntry& entry) {
  const Question& question = entry.define();
  const auto& [variant_option, variant] = question.variant;
  Fields all = describe(entry.name, question.usage, is_for_reading);
  all.push_back({"keys", keys_of(entry.name, question)});
  all.push_back({"variant", variant == nullptr
                                ? Value()
                                : Fields{{"option", text_value(variant_option)},
                                         {"keys", keys_of(variant_option, variant())}}});
  return all;
}

Value definitions() {
  const auto none = [](const Option&) { return false; };
  std::vector<Value> all;
  for (const QuestionEntry& entry : questions()) all.emplace_back(describe(entry));
  return Fields{{"version", text_value(lab_version())},
                {"questions", list_of(std::move(all))},
                {"load", describe("load", load_usage(), none)},
                {"router", describe("router", router_usage(), is_for_reading)},
                {"allowed", describe("allowed", allowed_usage(), none)},
                {"judge", describe("judge", judge_usage(), none)},
                {"generate", describe("generate", generate_usage(), none)}};
}

}  // namespace
}  // namespace labyrinth::c

lab_code lab_definitions(char** text, size_t* size) {
  return labyrinth::c::give_text(LAB_SPELL_DASHED, text, size, [] {
    std::string json;
    write_json_line(labyrinth::c::definitions(), [&](std::string_view piece) { json += piece; });
    return json;
  });
}
