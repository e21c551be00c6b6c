// The judge problems, and maps to try them on.

#include "query/contest.hpp"

#include "options.hpp"

using namespace labyrinth;

namespace {

query::Arguments with_operand(const query::Usage& usage, const char* operand,
                              const lab_options* options) {
  query::Arguments operands;
  operands.add(usage.operands.front(), std::string(operand));
  return c::arguments_of(options, usage, std::move(operands));
}

}  // namespace

lab_code lab_judge(const char* problem, const void* cases, size_t cases_size,
                   const lab_options* options, char** text, size_t* size) {
  const c::Caller& caller = c::caller_of(options);
  return c::give_text(caller.spelling, text, size, [&] {
    const query::Arguments arguments =
        with_operand(query::judge_usage(), c::not_null(problem, "problem"), options);
    judge::Options how = judge_options(arguments);
    how.control = caller.control(arguments);
    judge::Input input = query::Document{"", c::bytes_of(cases, cases_size, "cases")}.open();
    std::string answers;
    // The sink may be called from another thread, and a callback may not.
    std::vector<std::string> warnings;
    judge::answer_cases(problem_of(arguments), input, how,
                        {[&](std::string_view lines) { answers += lines; },
                         [&](const std::string& warning) { warnings.push_back(warning); }});
    for (const std::string& warning : warnings) caller.warn(warning);
    return answers;
  });
}

lab_code lab_generate(const char* family, const lab_options* options, char** text, size_t* size) {
  const c::Caller& caller = c::caller_of(options);
  return c::give_text(caller.spelling, text, size, [&] {
    const query::Arguments arguments =
        with_operand(query::generate_usage(), c::not_null(family, "family"), options);
    std::string rows;
    judge::generate(recipe_of(arguments), [&](std::string_view piece) { rows += piece; });
    return rows;
  });
}
