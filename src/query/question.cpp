#include "query/question.hpp"

#include <algorithm>
#include <filesystem>

#include "platform/paths.hpp"
#include "query/codec.hpp"
#include "query/questions/all.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::query {
namespace {

constexpr QuestionEntry entries[] = {
    {"route", route_question},   {"distance", distance_question},
    {"matrix", matrix_question}, {"clearance", clearance_question},
    {"block", block_question},   {"placements", placements_question},
    {"cut", cut_question},       {"reach", reach_question},
    {"stuck", stuck_question},   {"walls", walls_question},
    {"show", show_question},
};

/// An answer that has its ends, and no result yet.
Answer unsolved(const Question& question, Subject&& subject) {
  const auto& [option, variant] = question.variant;
  const Question& asked = subject.arguments.has(option) ? variant() : question;
  if (asked.find_ends != nullptr) asked.find_ends(subject);
  return {asked, kept_inside(std::move(subject)), {}};
}

void solve(Answer& answer) { answer.result = answer.question.methods.solve(answer.subject); }

/// Its asker's callbacks may not outlive the call, and reading an answer must not warn again.
void detach(Answer& answer) {
  answer.subject.on_warning = nullptr;
  answer.subject.control.progress = nullptr;
}

}  // namespace

std::span<const QuestionEntry> questions() { return entries; }

const Question* find_question(std::string_view name) {
  const auto found = std::ranges::find(entries, name, &QuestionEntry::name);
  return found == std::end(entries) ? nullptr : &found->define();
}

const Usage& load_usage() {
  // Costs and rules name values, which a reader must then accept.
  static const Usage usage{.name = "load",
                           .summary = "Read a map",
                           .groups = {"reading", "costs", "naming", "map limit"}};
  return usage;
}

std::vector<std::string_view> Question::source_keys() const {
  if (find_ends == nullptr || std::ranges::count(usage.required, "from") != 0) return {};
  const bool may_have_goal = find_ends != find_start && usage.find("to") != nullptr;
  if (may_have_goal) return {"from_source", "to_source"};
  return {"from_source"};
}

const Key& Question::key(std::string_view name) const {
  const auto found = std::ranges::find(keys, name, &Key::name);
  if (found != keys.end()) return *found;
  throw Error(detail::compose("{} has no key {}", usage.name, detail::in_quotes(name)));
}

Answer ask(const Question& question, Subject subject) {
  Answer answer = unsolved(question, std::move(subject));
  const Fences& fences = answer.subject.map.fences;
  if (fences.east.width() + fences.south.width() > 0 &&
      std::ranges::count(question.usage.groups, "rules") == 0) {
    answer.subject.warn(detail::compose(
        "the map has fences, which {} ignores: it reads walls alone", question.usage.name));
  }
  solve(answer);
  detach(answer);
  return answer;
}

Answer restore(const Question& question, Subject subject, const Fields& stored) {
  Answer answer = unsolved(question, std::move(subject));
  const std::vector<Key>& keys = answer.question.keys;
  const auto is_missing = [&](const Key& key) {
    return key.source.set && find_field(stored, key.name) == nullptr;
  };
  if (std::ranges::any_of(keys, is_missing)) solve(answer);
  for (const Key& key : keys) {
    const Value* value = find_field(stored, key.name);
    if (value == nullptr || !key.source.set) continue;
    const auto* word = value->get<std::string>();
    if (word != nullptr && !key.words.empty() && std::ranges::count(key.words, *word) == 0) {
      throw Error(detail::compose("{} is never {}", key.name, detail::in_quotes(*word)));
    }
    key.source.set(answer.result, *value);
  }
  detach(answer);
  return answer;
}

Value Answer::get(std::string_view key) const { return question.key(key).source.get(*this); }

Value Answer::metres() const {
  if (!subject.map.frame) return {};
  Fields all;
  for (const Key& key : question.keys) {
    if (key.metres == nullptr || !is_shown(key)) continue;
    all.push_back({std::string(key.name), key.metres(subject, key.source.get(*this))});
  }
  return all;
}

Fields Answer::fields() const {
  Fields all;
  for (const Key& key : question.keys) {
    if (is_shown(key)) all.push_back({std::string(key.name), key.source.get(*this)});
  }
  if (subject.start.taken) all.push_back({"from_source", to_value(subject.start.source)});
  if (subject.goal.taken) all.push_back({"to_source", to_value(subject.goal.source)});
  if (std::ranges::any_of(question.keys, &Key::metres)) all.push_back({"metres", metres()});
  return all;
}

Fields Answer::stored() const {
  Fields all;
  for (const Key& key : question.keys) {
    if (key.source.set) all.push_back({std::string(key.name), key.source.get(*this)});
  }
  return all;
}

bool Answer::is_shown(const Key& key) const {
  return key.shown == Key::Shown::always ||
         (key.shown == Key::Shown::if_asked && subject.arguments.has(key.needs));
}

bool Answer::is_none() const {
  if (question.is_none != nullptr) return question.is_none(*this);
  const auto status = std::ranges::find(question.keys, "status", &Key::name);
  return status != question.keys.end() &&
         status->source.get(*this).as<std::string>() != status->words.front();
}

std::string Answer::summary() const { return question.methods.summarise(*this); }

Picture Answer::picture(std::string title) const {
  Picture picture(subject.map.grid);
  picture.title(std::move(title)).ends(subject.start.place, subject.goal.place);
  if (question.usage.find("slides") != nullptr) picture.terrain(subject.move_options());
  question.methods.draw(*this, picture);
  return picture;
}

Picture Answer::picture_for(const std::string& map_path) const {
  const std::string name =
      map_path == "-" ? "" : detail::path_of(map_path).filename().string() + ": ";
  const std::string text = summary();
  return picture(name + text.substr(0, text.find('\n')));
}

}  // namespace labyrinth::query
