#pragma once

// A question, defined once: its options, its solver, and the keys, summary and drawing of its
// answer. Each is in questions/, and listed in question.cpp.

#include <any>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "labyrinth/picture.hpp"
#include "query/metres.hpp"
#include "query/output/writer.hpp"
#include "query/shape.hpp"
#include "query/subject.hpp"

namespace labyrinth::query {

struct Answer;

/// A JSON key, an attribute in Python, and something that `check` can compare.
struct Key {
  /// What a requirement compares it with. A list is compared by its length.
  enum class Kind { number, list, cell, word, other };
  enum class Shown {
    always,
    if_asked,     ///< Only with the option that it `needs`.
    in_bindings,  ///< Too large for JSON: a mask, or a whole field.
    never,        ///< Only stored.
  };
  /// Where its value comes from; see Members.
  struct Source {
    Kind kind;
    Shape (*shape)();
    std::function<Value(const Answer&)> get;
    /// Empty for a key that follows from the others, and so is not stored.
    std::function<void(std::any& result, const Value&)> set{};
  };

  std::string_view name;
  Source source;
  /// Set for a key that is repeated under "metres".
  InMetres metres = nullptr;
  /// Every value that a word can take. For "status", all but the first mean "none".
  std::vector<std::string_view> words{};
  /// The option without which the key has no value.
  std::string_view needs{};
  /// The option with which it has none.
  std::string_view excludes{};
  Shown shown = Shown::always;

  [[nodiscard]] bool is_in_json() const {
    return shown == Shown::always || shown == Shown::if_asked;
  }
};

/// A file that the program writes when the option of this name is given.
struct Export {
  std::string_view option;
  void (*write)(const Answer& answer, Writer& out);
};

struct Question {
  /// The typed functions behind a question; see methods().
  struct Methods {
    std::function<std::any(const Subject&)> solve;
    std::function<std::string(const Answer&)> summarise;
    std::function<void(const Answer&, Picture&)> draw;
  };

  /// The question to ask in this one's place when an option is given.
  struct Variant {
    std::string_view option{};
    const Question& (*define)() = nullptr;
  };

  /// See map_usage().
  Usage usage;
  void (*find_ends)(Subject& subject) = find_both_ends;
  Methods methods;
  std::vector<Key> keys;
  std::vector<Export> exports{};
  /// Whether the answer is "none". By default the key "status" says.
  bool (*is_none)(const Answer& answer) = nullptr;
  Variant variant{};
  bool drawn_under_summary = true;

  /// Of "from_source" and "to_source", those that an answer may have.
  [[nodiscard]] std::vector<std::string_view> source_keys() const;
  /// Throws Error if there is none.
  [[nodiscard]] const Key& key(std::string_view name) const;
};

/// Its values refer to it, so it must not move while they are in use.
struct Answer {
  const Question& question;
  Subject subject;
  std::any result;

  [[nodiscard]] Value get(std::string_view key) const;
  /// The keys that have metres; null on a map with no frame.
  [[nodiscard]] Value metres() const;
  /// The JSON object.
  [[nodiscard]] Fields fields() const;
  /// All that restore() needs.
  [[nodiscard]] Fields stored() const;
  [[nodiscard]] bool is_shown(const Key& key) const;
  [[nodiscard]] bool is_none() const;
  /// Whole lines.
  [[nodiscard]] std::string summary() const;
  [[nodiscard]] Picture picture(std::string title) const;
  /// Titled with the map's name and the summary's first line.
  [[nodiscard]] Picture picture_for(const std::string& map_path) const;
};

/// A question is defined only when it is first needed, which keeps start-up short.
struct QuestionEntry {
  std::string_view name;
  const Question& (*define)();
};
/// In the order that help lists them.
[[nodiscard]] std::span<const QuestionEntry> questions();
/// Null if there is none.
[[nodiscard]] const Question* find_question(std::string_view name);
/// What a binding takes when it reads a map, for questions that come later.
[[nodiscard]] const Usage& load_usage();

[[nodiscard]] Answer ask(const Question& question, Subject subject);
/// The answer whose stored() was `stored`. Keys that it lacks, because an earlier release wrote it,
/// come from asking again.
[[nodiscard]] Answer restore(const Question& question, Subject subject, const Fields& stored);

}  // namespace labyrinth::query
