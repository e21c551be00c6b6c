// The commands that work on text and files: check, judge, verify and generate.

#include <array>

#include "check/check.hpp"
#include "keywords.hpp"
#include "query/contest.hpp"

namespace labyrinth::python {
namespace {

using namespace query;

/// From (name, None) for a file, or (name, bytes) for text, which must outlive the document.
Document to_document(nb::handle pair) {
  Document document{to_text(pair[0])};
  if (nb::bytes text; nb::try_cast(pair[1], text)) document.text.emplace(text.c_str(), text.size());
  return document;
}

nb::list run_check(const nb::dict& keywords) {
  Arguments arguments = to_arguments(check_usage(), keywords);
  arguments.check(check_usage());
  const Checklist checklist(std::move(arguments));
  nb::list reports;
  const auto report = [&](const Verdict& verdict) {
    const nb::gil_scoped_acquire acquire;
    reports.append(to_json_types(report_fields(checklist, verdict)));
  };
  without_gil([&] { check(checklist, {{}, [](auto, auto) { act_on_signals(0); }, report, warn}); });
  return reports;
}

nb::object run_judge(nb::handle cases, const nb::dict& keywords) {
  const Arguments arguments = to_arguments(judge_usage(), keywords);
  const Document document = to_document(cases);
  judge::Options options = judge_options(arguments);
  options.control.progress = act_on_signals;
  std::string answers;
  std::vector<std::string> warnings;
  const auto write = [&](std::string_view lines) {
    act_on_signals(0);
    answers += lines;
  };
  without_gil([&] {
    judge::Input input = document.open();
    judge::answer_cases(problem_of(arguments), input, options,
                        {write, [&](const std::string& warning) { warnings.push_back(warning); }});
  });
  for (const std::string& warning : warnings) warn(warning);
  return to_str(answers);
}

nb::tuple run_verify(const nb::list& files, const nb::dict& keywords) {
  const Arguments arguments = to_arguments(verify_usage(), keywords);
  std::vector<Document> documents;
  for (const nb::handle file : files) documents.push_back(to_document(file));
  const judge::Judgement judgement = without_gil([&] {
    const auto answer = documents.size() > 2 ? std::optional(documents[2]) : std::nullopt;
    return verify(arguments, documents.at(0), documents.at(1), answer, act_on_signals);
  });
  if (judgement.verdict == judge::Verdict::jury_failure) {
    throw judgement.error.value_or(Error(judgement.message));
  }
  constexpr std::array statuses{"accepted", "wrong_answer", "wrong_format"};
  return nb::make_tuple(statuses.at(static_cast<std::size_t>(judgement.verdict)),
                        to_str(verdict_line(judgement)));
}

nb::object run_generate(const nb::dict& keywords) {
  judge::Recipe recipe = recipe_of(to_arguments(generate_usage(), keywords));
  recipe.control.progress = act_on_signals;
  std::string text;
  without_gil([&] {
    judge::generate(recipe, [&](std::string_view piece) {
      act_on_signals(0);
      text += piece;
    });
  });
  return to_str(text);
}

}  // namespace

void bind_commands(nb::module_& module) {
  module.def("check", run_check);
  module.def("judge", run_judge);
  module.def("verify", run_verify);
  module.def("generate", run_generate);
}

}  // namespace labyrinth::python
