#include <math.h>
#include <string.h>

#include "support.h"

/* The answer outlives its map and options. `name` may be null. */
static lab_answer* answer_to(const char* question, const char* name, const char* text) {
  lab_map* map = map_of(small_rows);
  lab_options* options = lab_options_new();
  lab_answer* answer = NULL;
  if (text != NULL) lab_options_add_text(options, name, text);
  if (text == NULL && name != NULL) lab_options_add_flag(options, name, 1);
  CHECK_OK(lab_ask(question, map, options, &answer));
  lab_options_free(options);
  lab_map_free(map);
  return answer;
}

static void a_route_is_read_whole_or_in_parts(void) {
  lab_answer* answer = answer_to("route", "to", "2,1");
  const lab_value* status = lab_answer_get(answer, "status");
  const lab_value* to = lab_answer_get(answer, "to");
  const lab_value* moves = lab_answer_get(answer, "moves");
  const lab_value* last = lab_value_item(moves, 2);
  CHECK(lab_value_type(status) == LAB_TEXT);
  CHECK_TEXT(lab_value_text(status), "found");
  CHECK(lab_value_type(lab_answer_get(answer, "cost")) == LAB_NUMBER);
  CHECK(number_at(answer, "cost") == 3);
  CHECK(lab_value_type(lab_answer_get(answer, "nearest")) == LAB_NULL);
  CHECK(lab_value_type(to) == LAB_LIST && lab_value_count(to) == 2);
  CHECK(is_cell(lab_value_cell(to), 2, 1) && lab_value_number(lab_value_item(to, 1)) == 1);
  CHECK(lab_value_count(moves) == 3 && lab_value_moves(moves)[2].kind == LAB_WALK);
  CHECK(is_cell(&lab_value_moves(moves)[1].to, 2, 0));
  CHECK(lab_value_type(last) == LAB_OBJECT && lab_value_count(last) == 2);
  CHECK_TEXT(lab_value_key(last, 0), "kind");
  CHECK_TEXT(lab_value_text(lab_value_item(last, 0)), "walk");
  CHECK(is_cell(lab_value_cell(lab_value_get(last, "to")), 2, 1));
  CHECK(lab_value_item(moves, 2) == last && lab_answer_get(answer, "moves") == moves);
  lab_answer_free(answer);
}

static void check_holds_no_array(const lab_value* value) {
  CHECK(lab_value_cells(value) == NULL && lab_value_field(value) == NULL);
  CHECK(lab_value_flow(value) == NULL && lab_value_mask(value) == NULL);
}

static void what_a_value_lacks_is_null_and_no_failure(void) {
  lab_answer* answer = answer_to("route", NULL, NULL);
  const lab_value* cost = lab_answer_get(answer, "cost");
  const lab_value* moves = lab_answer_get(answer, "moves");
  CHECK_FAILS(lab_map_walls(NULL, NULL, 0), LAB_BAD_CALL, "");
  CHECK(lab_answer_get(answer, "side") == NULL && lab_answer_get(answer, NULL) == NULL);
  CHECK(lab_answer_get(NULL, "cost") == NULL);
  CHECK(isnan(lab_value_number(moves)) && lab_value_item(moves, 6) == NULL);
  CHECK(lab_value_key(lab_value_item(moves, 0), 2) == NULL);
  check_holds_no_array(moves);
  for (int i = 0; i < 2; ++i) {
    const lab_value* value = i == 0 ? cost : NULL;
    CHECK(lab_value_text(value) == NULL && lab_value_cell(value) == NULL);
    CHECK(lab_value_count(value) == 0 && lab_value_item(value, 0) == NULL);
    CHECK(lab_value_key(value, 0) == NULL && lab_value_get(value, "to") == NULL);
    CHECK(lab_value_moves(value) == NULL);
    check_holds_no_array(value);
  }
  CHECK(lab_value_type(NULL) == LAB_NULL && isnan(lab_value_number(NULL)));
  CHECK_TEXT(lab_error_message(), "`map` is null");
  lab_answer_free(answer);
}

static void fields_and_flows_come_in_one_piece(void) {
  lab_answer* answer = answer_to("distance", "to", "G");
  const lab_value* field = lab_answer_get(answer, "field");
  const lab_value* flow = lab_answer_get(answer, "flow");
  CHECK(lab_value_count(field) == SMALL_CELLS && lab_value_count(flow) == SMALL_CELLS);
  CHECK(lab_value_field(field)[0] == 6 && lab_value_field(field)[4] == INFINITY);
  CHECK(lab_value_number(lab_value_item(field, 7)) == 3);
  CHECK(lab_value_flow(flow)[7].dx == 0 && lab_value_flow(flow)[7].dy == 1);
  lab_answer_free(answer);
}

static void masks_and_cells_come_in_one_piece(void) {
  lab_answer* answer = answer_to("placements", "footprint", "1");
  const lab_value* allowed = lab_answer_get(answer, "allowed");
  const lab_value* blocking = lab_answer_get(answer, "blocking");
  CHECK(lab_value_type(allowed) == LAB_MASK && lab_value_number(allowed) == 7);
  CHECK(lab_value_count(allowed) == SMALL_CELLS && lab_value_item(allowed, 0) == NULL);
  CHECK(is_mask(lab_value_mask(allowed), "01101 10100 11000"));
  CHECK(lab_value_count(blocking) == 2 && is_cell(lab_value_cells(blocking) + 1, 3, 2));
  lab_answer_free(answer);

  answer = answer_to("walls", "outline", NULL);
  const lab_value* pillar = lab_value_item(lab_answer_get(answer, "outlines"), 1);
  CHECK(is_mask(lab_value_mask(lab_answer_get(answer, "reachable")), "11100 10100 11111"));
  CHECK(lab_value_count(pillar) == 4 && is_cell(lab_value_cells(pillar) + 3, 1, 1));
  lab_answer_free(answer);
}

static void a_point_is_a_list_of_two_numbers(void) {
  lab_map* map = NULL;
  lab_answer* answer = NULL;
  CHECK_OK(lab_map_load("maps/floor.yaml", NULL, &map));
  CHECK_OK(lab_ask("show", map, NULL, &answer));
  const lab_value* origin = lab_value_get(lab_answer_get(answer, "frame"), "origin");
  CHECK(lab_value_count(origin) == 2 && lab_value_number(lab_value_item(origin, 0)) == -1);
  CHECK(lab_value_cell(origin) == NULL);
  lab_answer_free(answer);
  lab_map_free(map);
}

static void an_answer_renders_in_four_ways(void) {
  static const char* const beginnings[] = {"{\"status\":\"found\",\"cost\":6,", "Route of cost 6 ",
                                           "<svg", "\x89PNG"};
  lab_answer* answer = answer_to("route", NULL, NULL);
  char* text = NULL;
  size_t size = 0;
  for (int rendering = LAB_JSON; rendering <= LAB_PNG; ++rendering) {
    CHECK_OK(lab_answer_render(answer, (lab_rendering)rendering, &text, &size));
    CHECK(strncmp(text, beginnings[rendering], strlen(beginnings[rendering])) == 0);
    CHECK(text[size] == '\0' && (strlen(text) == size) == (rendering != LAB_PNG));
    lab_free(text);
  }
  CHECK_FAILS(lab_answer_render(answer, (lab_rendering)99, &text, &size), LAB_BAD_CALL, "no such");
  CHECK(text == NULL && size == 0);
  CHECK_FAILS(lab_answer_render(answer, LAB_JSON, NULL, NULL), LAB_BAD_CALL, "`text` is null");
  CHECK_FAILS(lab_answer_render(NULL, LAB_JSON, &text, NULL), LAB_BAD_CALL, "`answer` is null");
  lab_answer_free(answer);
}

static void a_wrong_question_is_refused(void) {
  lab_map* map = map_of(small_rows);
  lab_answer* answer = NULL;
  CHECK_FAILS(lab_ask("path", map, NULL, &answer), LAB_BAD_OPTION, "must be route, distance");
  CHECK_FAILS(lab_ask(NULL, map, NULL, &answer), LAB_BAD_CALL, "`question` is null");
  CHECK_FAILS(lab_ask("route", NULL, NULL, &answer), LAB_BAD_CALL, "`map` is null");
  CHECK_FAILS(lab_ask("route", map, NULL, NULL), LAB_BAD_CALL, "`answer` is null");
  lab_answer_free(NULL);
  lab_map_free(map);
}

void test_answers(void) {
  a_route_is_read_whole_or_in_parts();
  what_a_value_lacks_is_null_and_no_failure();
  fields_and_flows_come_in_one_piece();
  masks_and_cells_come_in_one_piece();
  a_point_is_a_list_of_two_numbers();
  an_answer_renders_in_four_ways();
  a_wrong_question_is_refused();
}
