#include <math.h>

#include "support.h"

/* On the small map. It is -1 after a failure, and NaN when there is no route. */
static double cost_with(const lab_options* options) {
  lab_map* map = map_of(small_rows);
  lab_answer* answer = NULL;
  const lab_code code = lab_ask("route", map, options, &answer);
  const double cost = code == LAB_OK ? number_at(answer, "cost") : -1;
  lab_answer_free(answer);
  lab_map_free(map);
  return cost;
}

/* Asks for a route that must fail, and replaces the options with new ones. */
static lab_code refusal(lab_options** options) {
  lab_map* map = map_of(small_rows);
  lab_answer* answer = NULL;
  const lab_code code = lab_ask("route", map, *options, &answer);
  CHECK(answer == NULL);
  lab_map_free(map);
  lab_options_free(*options);
  *options = lab_options_new();
  return code;
}

static void each_kind_of_value_counts(void) {
  uint8_t mask[SMALL_CELLS] = {0};
  char name[] = "to";
  lab_options* options = lab_options_new();
  CHECK(cost_with(options) == 6 && cost_with(NULL) == 6);
  lab_options_add_cell(options, name, 4, 0);
  name[0] = '?';
  CHECK(isnan(cost_with(options)));
  lab_options_add_number(options, "jump-energy", 1);
  CHECK(cost_with(options) == 3);
  lab_options_add_rect(options, "from", 2, 2, 2, 0);
  CHECK(cost_with(options) == 1);

  lab_options_remove(options, "to");
  lab_options_remove(options, "from");
  lab_options_remove(options, "jump-energy");
  mask[12] = 9;
  lab_options_add_mask(options, "to", SMALL_WIDTH, SMALL_HEIGHT, mask);
  mask[12] = 0;
  CHECK(cost_with(options) == 4);
  lab_options_add_text(options, "cost", "at:2,2");
  lab_options_add_number(options, "cost", 2.5);
  CHECK(cost_with(options) == 5.5);
  lab_options_add_cell(options, "close", 1, 0);
  lab_options_add_rect(options, "close", 0, 1, 0, 2);
  CHECK(isnan(cost_with(options)));
  lab_options_free(options);
}

static void the_last_use_of_a_flag_wins_even_over_a_file(void) {
  lab_options* options = lab_options_new();
  lab_options_add_text(options, "config", "maps/squeeze.toml");
  CHECK(cost_with(options) < 6);
  lab_options_add_flag(options, "diagonal", 0);
  lab_options_add_text(options, "corners", "avoid");
  CHECK(cost_with(options) == 6);
  lab_options_remove(options, "corners");
  lab_options_add_flag(options, "diagonal", 2);
  CHECK(cost_with(options) < 6);
  lab_options_free(options);
}

static void a_wrong_option_is_named(void) {
  const uint8_t mask[4] = {1};
  lab_options* options = lab_options_new();
  lab_options_add_number(options, "slide", 1);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "no option 'slide'; did you mean 'slides'?");
  lab_options_add_cell(options, "start", 0, 0);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "did you mean 'from'?");
  lab_options_add_flag(options, "json", 1);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "no option 'json'");
  lab_options_add_text(options, "", "");
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "no option ''");
  lab_options_add_number(options, "slides", 1.5);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "`slides` must be a whole number");
  lab_options_add_number(options, "slides", NAN);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "`slides` must be a whole number");
  lab_options_add_number(options, "radius", NAN);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "`radius`");
  lab_options_add_number(options, "keep-away", -INFINITY);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "`keep-away`");
  lab_options_add_number(options, "slides", 1);
  lab_options_add_number(options, "slides", 2);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "only once");
  lab_options_add_number(options, "diagonal", 1);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "`diagonal` is a flag: use lab_options_add_flag");
  lab_options_add_flag(options, "from", 1);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "not a place");
  lab_options_add_text(options, "door", "S");
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "`door` needs two values");
  lab_options_add_mask(options, "to", 2, 2, mask);
  CHECK_FAILS(refusal(&options), LAB_BAD_INPUT, "mask");
  lab_options_add_mask(options, "to", 0, 0, NULL);
  CHECK_FAILS(refusal(&options), LAB_BAD_INPUT, "goal");
  lab_options_add_cell(options, "to", INT32_MAX, INT32_MIN);
  CHECK_FAILS(refusal(&options), LAB_BAD_INPUT, "outside the map");
  lab_options_add_text(options, "max-memory", "1");
  CHECK_FAILS(refusal(&options), LAB_PAST_LIMIT, "`max-memory`");
  lab_options_free(options);
}

static void a_failure_to_add_is_told_by_the_next_question(void) {
  lab_options* options = lab_options_new();
  lab_options_add_number(options, NULL, 1);
  CHECK_FAILS(refusal(&options), LAB_BAD_CALL, "`name` is null");
  lab_options_add_text(options, "from", NULL);
  CHECK_FAILS(refusal(&options), LAB_BAD_CALL, "`text` is null");
  lab_options_add_mask(options, "from", 5, 3, NULL);
  CHECK_FAILS(refusal(&options), LAB_BAD_CALL, "`members` is null");
  lab_options_add_mask(options, "from", -5, 3, (const uint8_t*)"");
  CHECK_FAILS(refusal(&options), LAB_BAD_INPUT, "");
  lab_options_spell(options, (lab_spelling)99);
  CHECK_FAILS(refusal(&options), LAB_BAD_CALL, "no such spelling");
  lab_options_remove(options, NULL);
  CHECK(cost_with(options) == 6);
  lab_options_free(options);
}

static void a_binding_may_spell_options_its_own_way(void) {
  lab_options* options = lab_options_new();
  lab_options_spell(options, LAB_SPELL_CAMEL);
  lab_options_add_number(options, "jumpEnergy", -1);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "`jumpEnergy` must be");
  lab_options_spell(options, LAB_SPELL_PASCAL);
  lab_options_add_number(options, "jump-energy", 1);
  CHECK_FAILS(refusal(&options), LAB_BAD_OPTION, "did you mean 'JumpEnergy'?");
  lab_options_spell(options, LAB_SPELL_PASCAL);
  lab_options_add_number(options, "JumpEnergy", 1);
  lab_options_add_text(options, "To", "4,0");
  CHECK(cost_with(options) == 3);
  lab_options_free(options);
}

static void null_options_take_any_call(void) {
  lab_options_add_text(NULL, "from", "S");
  lab_options_add_number(NULL, "slides", 1);
  lab_options_add_flag(NULL, "diagonal", 1);
  lab_options_add_cell(NULL, "from", 0, 0);
  lab_options_add_rect(NULL, "from", 0, 0, 1, 1);
  lab_options_add_mask(NULL, "from", 1, 1, NULL);
  lab_options_remove(NULL, "from");
  lab_options_spell(NULL, LAB_SPELL_CAMEL);
  lab_options_on_warning(NULL, NULL, NULL);
  lab_options_on_progress(NULL, NULL, NULL);
  lab_options_on_file(NULL, NULL, NULL);
  lab_file_append(NULL, "a", 1);
  lab_options_free(NULL);
  CHECK(cost_with(NULL) == 6);
}

void test_options(void) {
  each_kind_of_value_counts();
  the_last_use_of_a_flag_wins_even_over_a_file();
  a_wrong_option_is_named();
  a_failure_to_add_is_told_by_the_next_question();
  a_binding_may_spell_options_its_own_way();
  null_options_take_any_call();
}
