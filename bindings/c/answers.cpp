// Asking any question, and what its answer gives.

#include "answers.hpp"

#include "query/output/json.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::c {
namespace {

const query::Question& question_called(std::string_view name) {
  if (const query::Question* question = query::find_question(name)) return *question;
  std::vector<std::string_view> names;
  for (const query::QuestionEntry& entry : query::questions()) names.push_back(entry.name);
  throw query::usage_error(detail::compose("the question must be {}, not {}", detail::either(names),
                                           detail::in_quotes(name)));
}

query::Fields keys_of(const query::Answer& answer) {
  query::Fields keys = answer.fields();
  for (const query::Key& key : answer.question.keys) {
    if (key.shown == query::Key::Shown::in_bindings)
      keys.push_back({std::string(key.name), key.source.get(answer)});
  }
  return keys;
}

std::string rendered(const lab_answer& held, unsigned rendering) {
  const detail::FileScope scope(held.files.get());
  std::string json;
  switch (rendering) {
    case LAB_JSON:
      write_json_line(held.answer.fields(), [&](std::string_view piece) { json += piece; });
      return json;
    case LAB_SUMMARY:
      return held.answer.summary();
    case LAB_SVG:
      return held.answer.picture_for(held.map_name).svg();
    case LAB_PNG:
      return held.answer.picture_for(held.map_name).png();
    default:
      throw Failure{LAB_BAD_CALL, "there is no such rendering"};
  }
}

}  // namespace
}  // namespace labyrinth::c

using namespace labyrinth;

lab_code lab_ask(const char* question, const lab_map* map, const lab_options* options,
                 lab_answer** answer) {
  const c::Caller& caller = c::caller_of(options);
  return c::guarded(caller.spelling, [&] {
    lab_answer*& made = c::cleared(answer, "answer");
    const query::Question& asked = c::question_called(c::not_null(question, "question"));
    c::Request request(*c::not_null(map, "map"), options, asked.usage);
    const detail::FileScope scope(request.files.get());
    made = new lab_answer{request.map, request.name, request.files, caller.spelling,
                          ask(asked, request.subject(caller))};
    if (request.files) request.files->drop_supplier();
  });
}

void lab_answer_free(lab_answer* answer) { delete answer; }

lab_code lab_answer_render(const lab_answer* answer, lab_rendering rendering, char** text,
                           size_t* size) {
  return c::give_text(answer != nullptr ? answer->spelling : LAB_SPELL_DASHED, text, size, [&] {
    return c::rendered(*c::not_null(answer, "answer"), c::number_in(rendering));
  });
}

const lab_value* lab_answer_get(const lab_answer* answer, const char* key) {
  // The message of the failure that left it null must stay.
  if (answer == nullptr) return nullptr;
  const lab_code code = c::guarded([&] {
    if (!answer->keys) answer->keys = lab_value{c::keys_of(answer->answer)};
  });
  return code == LAB_OK ? lab_value_get(&*answer->keys, key) : nullptr;
}
