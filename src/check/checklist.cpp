#include "check/checklist.hpp"

#include <algorithm>

#include "check/check.hpp"
#include "error/mention.hpp"
#include "platform/paths.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::query {
namespace {

using namespace detail;

constexpr std::string_view metres_prefix = "metres.";

const Question& question_of(const Requirement& requirement) {
  if (const Question* question = find_question(requirement.command)) return *question;
  std::vector<std::string_view> names;
  for (const QuestionEntry& entry : questions()) names.push_back(entry.name);
  throw requirement_error(requirement.text, "the command must be " + either(names));
}

bool is_comparable(const Key& key) {
  return key.is_in_json() && key.source.kind != Key::Kind::other &&
         (key.needs.empty() || check_usage().find(key.needs) != nullptr);
}

/// Throws Error, with the keys that there are, for any other.
const Key& key_of(const Requirement& requirement, const Question& question) {
  std::vector<std::string> names;
  for (const std::string_view prefix : {std::string_view(), metres_prefix}) {
    for (const Key& key : question.keys) {
      const bool is_length = key.metres != nullptr && key.source.kind == Key::Kind::number;
      if (!is_comparable(key) || !(prefix.empty() || is_length)) continue;
      if (names.emplace_back(compose("{}{}", prefix, key.name)) == requirement.key) return key;
    }
  }
  throw requirement_error(requirement.text,
                          compose("{} has no key {}; its keys are {}", requirement.command,
                                  in_quotes(requirement.key), join(names, ", ")));
}

/// Throws Error if `arguments` leave the key without a value on every map.
void check_options(const Requirement& requirement, const Question& question, const Key& key,
                   const Arguments& arguments) {
  const auto refuse = [&](std::string_view fault, std::string_view option) {
    throw usage_error(
        compose("requirement {} {} {}", in_quotes(requirement.text), fault, mention(option)));
  };
  for (const std::string_view option : question.usage.required) {
    if (!arguments.has(option)) refuse("needs", option);
  }
  if (!key.needs.empty() && !arguments.has(key.needs)) refuse("needs", key.needs);
  if (arguments.has(key.excludes)) refuse("cannot be combined with", key.excludes);
}

/// The key's value, with a list or a mask replaced by its size.
Value look_up(const Answer& answer, std::string_view name) {
  const bool metres = name.starts_with(metres_prefix);
  const Key& key = answer.question.key(name.substr(metres ? metres_prefix.size() : 0));
  Value value = key.source.get(answer);
  if (metres) return key.metres(answer.subject, value);
  if (const auto* mask = value.get<Mask>()) return mask->count();
  const std::optional<List> list = value.list();
  return list ? Value(static_cast<std::int64_t>(list->size)) : value;
}

Operand to_operand(const Value& value) {
  if (const auto number = value.number()) return *number;
  if (const auto* cell = value.get<Cell>()) return *cell;
  if (const auto* word = value.get<std::string>()) return *word;
  return {};
}

/// `distance` has a goal of its own, which `check` does not give it.
bool takes_in_check(const Question& question, std::string_view option) {
  return std::ranges::any_of(question.usage.groups, [&](std::string_view id) {
    const OptionGroup& group = option_group(id);
    return group.checkable && std::ranges::count(group.options, option, &Option::name) != 0;
  });
}

Map read_level(const MapFile& file, const Arguments& arguments) {
  LoadOptions options = load_options(arguments);
  options.level = file.level;
  return file.levels->load(options);
}

}  // namespace

bool Verdict::passed() const { return !error && std::ranges::all_of(findings, &Finding::holds); }

std::string Verdict::naming_map(const std::string& message) const {
  const bool named = message.starts_with(map.path + ":");
  return named && map.level.empty() ? message
                                    : compose("{}:{}{}", map.label(), named ? "" : " ",
                                              message.substr(named ? map.path.size() + 1 : 0));
}

Checklist::Checklist(Arguments arguments) : arguments_(std::move(arguments)) {
  for (const std::string& text : arguments_.texts("require")) {
    const Requirement& requirement = requirements_.emplace_back(parse_requirement(text));
    const Question& question = question_of(requirement);
    const Key& key = key_of(requirement, question);
    check_fit(requirement, key);
    check_options(requirement, question, key, arguments_);
    if (std::ranges::count(questions_, &question) == 0) questions_.push_back(&question);
  }
}

void Checklist::warn_of_unused_options(const Warn& warn) const {
  std::vector<const Option*> seen;
  for (const auto& given : arguments_.typed()) {
    const std::string_view name = given.option->name;
    if (std::ranges::count(seen, given.option) != 0) continue;
    seen.push_back(given.option);
    const auto takes_it = [&](const Question* question) { return takes_in_check(*question, name); };
    if (std::ranges::any_of(questions_, takes_it)) continue;
    std::vector<std::string_view> takers;
    for (const QuestionEntry& entry : questions()) {
      if (takes_it(&entry.define())) takers.push_back(entry.name);
    }
    if (takers.empty()) continue;
    warn(compose("no requirement uses {}; leave it out, or require something of {}", mention(name),
                 either(takers)));
  }
}

Verdict Checklist::try_on(const MapFile& file, const Control& control) const {
  Verdict verdict{.map = file, .findings = std::vector<Finding>(requirements_.size())};
  const Warn warn = [&](const std::string& warning) {
    if (std::ranges::count(verdict.warnings, warning) == 0) verdict.warnings.push_back(warning);
  };
  try {
    const Map map =
        file.levels ? read_level(file, arguments_) : read_map(path_of(file.path), arguments_);
    verdict.warnings = map.warnings;
    verdict.files_read = map.files;
    for (const Question* question : questions_) {
      judge(ask(*question, {map, arguments_, control, warn}), verdict);
    }
  } catch (const std::exception& error) {
    verdict.error = marked_message(error);
    verdict.findings.clear();
    verdict.pictures.clear();
  }
  return verdict;
}

void Checklist::judge(const Answer& answer, Verdict& verdict) const {
  const std::string_view command = answer.question.usage.name;
  bool all_hold = true;
  for (std::size_t i = 0; i < requirements_.size(); ++i) {
    if (requirements_[i].command != command) continue;
    Finding& finding = verdict.findings[i];
    finding.value = look_up(answer, requirements_[i].key);
    finding.holds = requirements_[i].holds(to_operand(finding.value));
    all_hold = all_hold && finding.holds;
  }
  if (all_hold || !arguments_.has("pictures")) return;
  verdict.pictures.push_back({command, answer.picture_for(verdict.map.label()).png()});
}

}  // namespace labyrinth::query
