#include "checklist.hpp"

#include <algorithm>

#include "streams.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

Question find_question(const Requirement& requirement) {
  std::vector<std::string_view> names;
  for (const auto define : {route_question, distance_question, clearance_question, block_question,
                            placements_question, cut_question, walls_question, show_question}) {
    Question question = define();
    if (question.name == requirement.command) return question;
    names.push_back(question.name);
  }
  throw UsageError(
      concat("requirement '", requirement.text, "': the command must be ", either(names)));
}

/// The key's value, with a list replaced by its length.
Value look_up(const Answer& answer, std::string_view key) {
  constexpr std::string_view prefix = "metres.";
  const Fields& fields = key.starts_with(prefix) ? answer.metres : answer.fields;
  if (key.starts_with(prefix)) key.remove_prefix(prefix.size());
  const Value& value =
      fields.at(std::ranges::find(fields, key, &Field::key) - fields.begin()).value;
  const auto* list = std::get_if<Nested>(&value.held);
  return list != nullptr ? Value(static_cast<double>(list->size)) : value;
}

Operand to_operand(const Value& value) {
  if (const auto* number = std::get_if<double>(&value.held)) return *number;
  if (const auto* cell = std::get_if<Cell>(&value.held)) return *cell;
  if (const auto* word = std::get_if<std::string>(&value.held)) return *word;
  return {};
}

}  // namespace

bool Verdict::passed() const { return !error && std::ranges::all_of(findings, &Finding::holds); }

Checklist::Checklist(const Arguments& arguments)
    : settings_(arguments), draw_failures_(arguments.has("--pictures")) {
  for (const std::string& text : arguments.texts("--require")) {
    const Requirement& requirement = requirements_.emplace_back(parse_requirement(text));
    const Question question = find_question(requirement);
    const Key& key = find_key(requirement, question.keys);
    if (!key.needs.empty() && !arguments.has(key.needs)) {
      throw UsageError(concat("requirement '", text, "' needs ", key.needs));
    }
    if (!key.excludes.empty() && arguments.has(key.excludes)) {
      throw UsageError(concat("requirement '", text, "' cannot be combined with ", key.excludes));
    }
    if (std::ranges::count(questions_, question.name, &Question::name) == 0) {
      questions_.push_back(question);
    }
  }
}

Verdict Checklist::try_on(const std::string& path, const Control& control) const {
  Verdict verdict{.findings = std::vector<Finding>(requirements_.size())};
  try {
    const Map map = load(path, settings_.load);
    verdict.warnings = map.warnings;
    verdict.files_read = map.files;
    const Subject subject{map, settings_, control};
    for (const Question& question : questions_) ask(question, subject, path, verdict);
  } catch (const std::exception& error) {
    verdict.error = describe(error);
    verdict.findings.clear();
    verdict.pictures.clear();
  }
  return verdict;
}

void Checklist::ask(const Question& question, const Subject& subject, const std::string& path,
                    Verdict& verdict) const {
  const Answer answer = question.ask(subject);
  bool all_hold = true;
  for (std::size_t i = 0; i < requirements_.size(); ++i) {
    if (requirements_[i].command != question.name) continue;
    Finding& finding = verdict.findings[i];
    finding.value = look_up(answer, requirements_[i].key);
    finding.holds = requirements_[i].holds(to_operand(finding.value));
    all_hold = all_hold && finding.holds;
  }
  if (all_hold || !draw_failures_) return;
  verdict.pictures.push_back({question.name, picture_of(answer, subject.map, path).png()});
}

}  // namespace labyrinth::cli
