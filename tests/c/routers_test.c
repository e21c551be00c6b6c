#include <math.h>
#include <string.h>

#include "support.h"

static const lab_cell start = {0, 0};
static const lab_cell goal = {4, 2};
static const lab_cell sealed = {4, 0};
static const lab_cell wall = {1, 1};

/* The router outlives its map and options. `name` may be null. */
static lab_router* router_with(const char* name, const char* text) {
  lab_map* map = map_of(small_rows);
  lab_options* options = lab_options_new();
  lab_router* router = NULL;
  if (name != NULL) lab_options_add_text(options, name, text);
  CHECK_OK(lab_router_new(map, options, &router));
  lab_options_free(options);
  lab_map_free(map);
  return router;
}

static void a_route_fills_as_much_as_fits(void) {
  lab_router* router = router_with(NULL, NULL);
  lab_move moves[7];
  size_t count = 0;
  double cost = 0;
  memset(moves, 0xFF, sizeof moves);
  CHECK_OK(lab_router_route(router, &start, &goal, &cost, moves, 2, &count));
  CHECK(cost == 6 && count == 6 && moves[1].kind == LAB_WALK && moves[2].kind == 0xFF);
  CHECK_OK(lab_router_route(router, &start, &goal, &cost, moves, 7, &count));
  CHECK(is_cell(&moves[5].to, 4, 2) && moves[6].kind == 0xFF);
  CHECK_OK(lab_router_route(router, &start, &sealed, &cost, moves, 7, &count));
  CHECK(cost == INFINITY && count == 0);
  CHECK_OK(lab_router_route(router, &goal, &start, &cost, NULL, 0, &count));
  CHECK(cost == 6 && count == 6);
  CHECK_OK(lab_router_route(router, &goal, &goal, &cost, NULL, 0, NULL));
  CHECK(cost == 0);

  /* A caller who overlooks a failure sees no route, and not the one before. */
  CHECK_FAILS(lab_router_route(router, &start, &wall, &cost, moves, 7, &count), LAB_BAD_INPUT,
              "the goal 1,1 is in a wall");
  CHECK(cost == INFINITY && count == 0);
  lab_router_free(router);

  router = router_with("jump-energy", "1");
  CHECK_OK(lab_router_route(router, &start, &sealed, &cost, moves, 7, &count));
  CHECK(cost == 3 && count == 3 && moves[2].kind == LAB_JUMP && is_cell(&moves[2].to, 4, 0));
  lab_router_free(router);
}

static void a_router_gives_whole_answers(void) {
  lab_router* router = router_with("jump-energy", "1");
  lab_options* ends = lab_options_new();
  lab_answer* marked = NULL;
  lab_answer* given = NULL;
  lab_answer* refused = NULL;
  char* picture = NULL;
  CHECK_OK(lab_router_ask(router, NULL, &marked));
  lab_options_add_cell(ends, "to", 4, 0);
  CHECK_OK(lab_router_ask(router, ends, &given));
  lab_options_add_number(ends, "slides", 1);
  CHECK_FAILS(lab_router_ask(router, ends, &refused), LAB_BAD_OPTION, "no option 'slides'");
  lab_options_free(ends);
  lab_router_free(router);
  CHECK(number_at(marked, "cost") == 5);
  CHECK(number_at(given, "cost") == 3 && number_at(given, "energy_used") == 1);
  CHECK_OK(lab_answer_render(given, LAB_SVG, &picture, NULL));
  lab_free(picture);
  lab_answer_free(marked);
  lab_answer_free(given);
}

static void preparing_keeps_the_costs(void) {
  const lab_cell corner = {60, 60};
  lab_map* map = generated_map("maze", 61);
  lab_options* options = lab_options_new();
  lab_router* plain = router_with(NULL, NULL);
  lab_router* router = NULL;
  double before = 0;
  double after = 0;
  int indexed = 7;
  CHECK_OK(lab_router_prepare(plain, &indexed));
  CHECK(indexed == 0);
  lab_options_add_flag(options, "diagonal", 1);
  CHECK_OK(lab_router_new(map, options, &router));
  CHECK_OK(lab_router_route(router, &start, &corner, &before, NULL, 0, NULL));
  CHECK_OK(lab_router_prepare(router, &indexed));
  CHECK_OK(lab_router_prepare(router, NULL));
  CHECK_OK(lab_router_route(router, &start, &corner, &after, NULL, 0, NULL));
  CHECK(indexed == 1);
  CHECK(before == after && after >= 120 && after < INFINITY);
  lab_router_free(router);
  lab_router_free(plain);
  lab_options_free(options);
  lab_map_free(map);
}

/* A digit is a cost, and '-' is infinity. */
static int is_field(const double* field, const char* digits) {
  for (; *digits != '\0'; ++digits) {
    if (*digits != ' ' && *field++ != (*digits == '-' ? INFINITY : *digits - '0')) return 0;
  }
  return 1;
}

static void fields_replace_what_their_buffers_held(void) {
  const lab_cell both[] = {{0, 0}, {4, 2}};
  lab_router* router = router_with(NULL, NULL);
  double field[SMALL_CELLS + 1] = {0};
  lab_step flow[SMALL_CELLS + 1];
  field[SMALL_CELLS] = 9;
  memset(flow, 9, sizeof flow);
  CHECK_OK(lab_router_distance(router, both, 2, field, SMALL_CELLS + 1));
  CHECK(is_field(field, "012-- 1-3-- 23210 9"));
  CHECK_OK(lab_router_distance(router, &sealed, 1, field, SMALL_CELLS));
  CHECK(is_field(field, "----0 ----- ----- 9"));
  CHECK_OK(lab_router_distance_to(router, &goal, 1, field, flow, SMALL_CELLS + 1));
  CHECK(is_field(field, "654-- 5-3-- 43210 9"));
  CHECK(flow[7].dx == 0 && flow[7].dy == 1 && flow[13].dx == 1 && flow[13].dy == 0);
  CHECK(flow[4].dx == 0 && flow[14].dx == 0 && flow[SMALL_CELLS].dx == 9);
  CHECK_OK(lab_router_distance_to(router, &start, 1, field, NULL, SMALL_CELLS));
  CHECK(is_field(field, "012-- 1-3-- 23456 9"));

  CHECK_FAILS(lab_router_distance(router, both, 2, field, 14), LAB_BAD_CALL, "room for 14");
  CHECK_FAILS(lab_router_distance_to(router, both, 2, field, flow, 14), LAB_BAD_CALL, "room");
  CHECK_FAILS(lab_router_distance(router, &wall, 1, field, 15), LAB_BAD_INPUT, "in a wall");
  CHECK_FAILS(lab_router_distance(router, NULL, 0, field, 15), LAB_BAD_INPUT, "start");
  lab_router_free(router);

  router = router_with("slides", "1");
  CHECK_FAILS(lab_router_distance_to(router, &goal, 1, field, flow, 15), LAB_BAD_OPTION, "slides");
  lab_router_free(router);

  router = router_with("agent", "2");
  CHECK_OK(lab_router_distance(router, &start, 1, field, SMALL_CELLS));
  CHECK(is_field(field, "----- ----- ----- 9"));
  lab_router_free(router);
}

static void a_placement_mask_spares_every_start(void) {
  const lab_cell starts[] = {{0, 0}, {2, 1}, {4, 0}};
  lab_map* map = map_of("....#\n.#..#\n.....\n");
  lab_map* small = map_of(small_rows);
  lab_options* options = lab_options_new();
  uint8_t allowed[SMALL_CELLS + 1];
  memset(allowed, 7, sizeof allowed);
  CHECK_OK(lab_allowed(map, starts, 2, &goal, 1, 1, NULL, allowed, sizeof allowed));
  CHECK(is_mask(allowed, "01110 10010 11100 7"));
  CHECK_OK(lab_allowed(map, starts, 2, &goal, 2, 1, NULL, allowed, sizeof allowed));
  CHECK(is_mask(allowed, "01100 00000 11000 7"));
  lab_options_add_rect(options, "no-build", 0, 2, 1, 2);
  CHECK_OK(lab_allowed(map, starts, 2, &goal, 1, 1, options, allowed, sizeof allowed));
  CHECK(is_mask(allowed, "01110 10010 00100 7"));
  CHECK_OK(lab_allowed(small, starts, 3, &goal, 1, 1, NULL, allowed, sizeof allowed));
  CHECK(is_mask(allowed, "00000 00000 00000 7"));

  CHECK_FAILS(lab_allowed(map, starts, 2, &goal, 0, 1, NULL, allowed, 15), LAB_BAD_OPTION, "");
  CHECK_FAILS(lab_allowed(map, NULL, 0, &goal, 1, 1, NULL, allowed, 15), LAB_BAD_INPUT, "start");
  CHECK_FAILS(lab_allowed(map, starts, 2, &wall, 1, 1, NULL, allowed, 15), LAB_BAD_INPUT, "wall");
  CHECK_FAILS(lab_allowed(map, starts, 2, &goal, 1, 1, NULL, allowed, 14), LAB_BAD_CALL, "room");
  CHECK_FAILS(lab_allowed(NULL, starts, 2, &goal, 1, 1, NULL, allowed, 15), LAB_BAD_CALL, "`map`");
  CHECK_FAILS(lab_allowed(map, NULL, 2, &goal, 1, 1, NULL, allowed, 15), LAB_BAD_CALL, "`starts`");
  CHECK_FAILS(lab_allowed(map, starts, 2, NULL, 1, 1, NULL, allowed, 15), LAB_BAD_CALL, "`goal`");
  CHECK_FAILS(lab_allowed(map, starts, 2, &goal, 1, 1, NULL, NULL, 15), LAB_BAD_CALL, "`allowed`");
  lab_options_add_flag(options, "diagonal", 1);
  CHECK_FAILS(lab_allowed(map, starts, 2, &goal, 1, 1, options, allowed, 15), LAB_BAD_OPTION,
              "no option 'diagonal'");
  lab_options_free(options);
  lab_map_free(small);
  lab_map_free(map);
}

static void nulls_are_refused(void) {
  lab_map* map = map_of(small_rows);
  lab_router* router = router_with(NULL, NULL);
  lab_router* other = router;
  lab_answer* answer = NULL;
  lab_move move;
  size_t count;
  double cost;
  double field[SMALL_CELLS];
  CHECK_FAILS(lab_router_new(NULL, NULL, &other), LAB_BAD_CALL, "`map` is null");
  CHECK(other == NULL);
  CHECK_FAILS(lab_router_new(map, NULL, NULL), LAB_BAD_CALL, "`router` is null");
  CHECK_FAILS(lab_router_prepare(NULL, NULL), LAB_BAD_CALL, "`router` is null");
  CHECK_FAILS(lab_router_route(NULL, &start, &goal, &cost, NULL, 0, NULL), LAB_BAD_CALL,
              "`router`");
  CHECK_FAILS(lab_router_route(router, NULL, &goal, &cost, NULL, 0, NULL), LAB_BAD_CALL, "`from`");
  CHECK_FAILS(lab_router_route(router, &start, NULL, &cost, NULL, 0, NULL), LAB_BAD_CALL, "`to`");
  CHECK_FAILS(lab_router_route(router, &start, &goal, NULL, NULL, 0, NULL), LAB_BAD_CALL, "`cost`");
  CHECK_FAILS(lab_router_route(router, &goal, &goal, &cost, NULL, 1, &count), LAB_BAD_CALL,
              "moves");
  CHECK_FAILS(lab_router_route(router, &goal, &goal, &cost, &move, 1, NULL), LAB_BAD_CALL, "count");
  CHECK_OK(lab_router_ask(router, NULL, &answer));
  lab_answer_free(answer);
  CHECK_FAILS(lab_router_ask(NULL, NULL, &answer), LAB_BAD_CALL, "`router` is null");
  CHECK(answer == NULL);
  CHECK_FAILS(lab_router_ask(router, NULL, NULL), LAB_BAD_CALL, "`answer` is null");
  CHECK_FAILS(lab_router_distance(NULL, &start, 1, field, 15), LAB_BAD_CALL, "`router` is null");
  CHECK_FAILS(lab_router_distance(router, NULL, 1, field, 15), LAB_BAD_CALL, "`from` is null");
  CHECK_FAILS(lab_router_distance(router, &start, 1, NULL, 15), LAB_BAD_CALL, "`field` is null");
  CHECK_FAILS(lab_router_distance_to(NULL, &goal, 1, field, NULL, 15), LAB_BAD_CALL, "`router`");
  CHECK_FAILS(lab_router_distance_to(router, NULL, 1, field, NULL, 15), LAB_BAD_CALL, "`to`");
  CHECK_FAILS(lab_router_distance_to(router, &goal, 1, NULL, NULL, 15), LAB_BAD_CALL, "`field`");
  lab_router_free(NULL);
  lab_router_free(router);
  lab_map_free(map);
}

void test_routers(void) {
  a_route_fills_as_much_as_fits();
  a_router_gives_whole_answers();
  preparing_keeps_the_costs();
  fields_replace_what_their_buffers_held();
  a_placement_mask_spares_every_start();
  nulls_are_refused();
}
