#include <math.h>
#include <string.h>

#include "support.h"

static void a_parsed_map_gives_its_cells(void) {
  lab_map* map = map_of(small_rows);
  uint8_t bytes[SMALL_CELLS + 1];
  double costs[SMALL_CELLS];
  CHECK(lab_map_width(map) == SMALL_WIDTH && lab_map_height(map) == SMALL_HEIGHT);
  CHECK_TEXT(lab_map_format(map), "text");
  CHECK(lab_map_frame(map) == NULL);
  memset(bytes, 7, sizeof bytes);
  CHECK_OK(lab_map_walls(map, bytes, sizeof bytes));
  CHECK(is_mask(bytes, "00010 01011 00000 7"));
  CHECK_OK(lab_map_select(map, "at:1,0:2,1", NULL, bytes, sizeof bytes));
  CHECK(is_mask(bytes, "01100 01100 00000 7"));
  CHECK_OK(lab_map_select(map, "SG", NULL, bytes, sizeof bytes));
  CHECK(is_mask(bytes, "10000 00000 00001 7"));
  CHECK_OK(lab_map_costs(map, costs, SMALL_CELLS));
  CHECK(costs[0] == 1 && costs[3] == INFINITY);

  CHECK_FAILS(lab_map_walls(map, bytes, 14), LAB_BAD_CALL, "room for 14 cells");
  CHECK_FAILS(lab_map_costs(map, costs, 14), LAB_BAD_CALL, "the map is 5 by 3");
  CHECK_FAILS(lab_map_select(map, "S", NULL, bytes, 0), LAB_BAD_CALL, "room for 0 cells");
  CHECK_FAILS(lab_map_walls(map, NULL, 15), LAB_BAD_CALL, "`walls` is null");
  CHECK_FAILS(lab_map_costs(map, NULL, 15), LAB_BAD_CALL, "`costs` is null");
  CHECK_FAILS(lab_map_select(map, NULL, NULL, bytes, 15), LAB_BAD_CALL, "`cells` is null");
  CHECK_FAILS(lab_map_select(map, "file:absent", NULL, bytes, 15), LAB_MISSING_FILE, "absent");
  CHECK_OK(lab_map_select(map, "at:nobody", NULL, bytes, 15));
  CHECK(is_mask(bytes, "00000 00000 00000"));
  lab_map_free(map);
}

static void rows_wider_than_a_word_come_back_unchanged(void) {
  enum { WIDTH = 131, CELLS = WIDTH * 3 };
  uint8_t walls[CELLS];
  uint8_t back[CELLS];
  lab_map* map = NULL;
  for (int i = 0; i < CELLS; ++i) walls[i] = i * i % 7 < 2;
  CHECK_OK(lab_map_create(WIDTH, 3, walls, NULL, NULL, &map));
  CHECK_OK(lab_map_walls(map, back, CELLS));
  CHECK(memcmp(walls, back, CELLS) == 0);
  lab_map_free(map);
}

static void a_created_map_copies_its_walls_costs_and_frame(void) {
  uint8_t walls[] = {0, 200, 0, 0, 0, 0};
  double costs[] = {2.5, 1, INFINITY, -1, NAN, 4};
  const lab_frame frame = {0.5, {-1, 2}, 0};
  lab_map* map = NULL;
  lab_cell cell;
  lab_point point;
  CHECK_OK(lab_map_create(3, 2, walls, costs, &frame, &map));
  memset(walls, 0, sizeof walls);
  memset(costs, 0, sizeof costs);
  CHECK_TEXT(lab_map_format(map), "");
  CHECK_OK(lab_map_walls(map, walls, 6));
  CHECK(is_mask(walls, "011 110"));
  CHECK_OK(lab_map_costs(map, costs, 6));
  CHECK(costs[0] == 2.5 && costs[1] == INFINITY && costs[4] == INFINITY && costs[5] == 4);
  CHECK(lab_map_frame(map)->resolution == 0.5 && lab_map_frame(map)->origin.y == 2);
  CHECK_OK(lab_map_to_world(map, 2, 0, &point));
  CHECK(point.x == 0.25 && point.y == 2.75);
  CHECK_OK(lab_map_to_cell(map, -0.9, 2.1, &cell));
  CHECK(is_cell(&cell, 0, 1));
  CHECK_FAILS(lab_map_to_cell(map, NAN, 0, &cell), LAB_BAD_INPUT, "");
  CHECK_FAILS(lab_map_to_cell(map, 0, 2.1, NULL), LAB_BAD_CALL, "`cell` is null");
  CHECK_FAILS(lab_map_to_world(map, 0, 0, NULL), LAB_BAD_CALL, "`point` is null");
  lab_map_free(map);
}

static void a_map_that_cannot_be_made_leaves_null(void) {
  const uint8_t walls[] = {0, 0};
  const lab_frame flat = {0, {0, 0}, 0};
  lab_map* const other = map_of(small_rows);
  lab_map* map = other;
  CHECK_FAILS(lab_map_parse("..#\n.\n...\n", 10, "a.txt", NULL, &map), LAB_BAD_INPUT, "a.txt:2");
  CHECK(map == NULL);
  map = other;
  CHECK_FAILS(lab_map_load("absent.txt", NULL, &map), LAB_MISSING_FILE, "absent.txt");
  CHECK(map == NULL);
  map = other;
  CHECK_FAILS(lab_map_create(0, 1, walls, NULL, NULL, &map), LAB_BAD_INPUT, "");
  CHECK(map == NULL);
  CHECK_FAILS(lab_map_create(-2, -1, walls, NULL, NULL, &map), LAB_BAD_INPUT, "");
  CHECK(lab_map_create(INT32_MAX, INT32_MAX, walls, NULL, NULL, &map) != LAB_OK);
  CHECK_FAILS(lab_map_create(2, 1, walls, NULL, &flat, &map), LAB_BAD_INPUT, "resolution");
  CHECK_FAILS(lab_map_parse(NULL, 0, NULL, NULL, &map), LAB_BAD_INPUT, "empty");
  CHECK_FAILS(lab_map_load("", NULL, &map), LAB_MISSING_FILE, "");
  CHECK_FAILS(lab_map_load("maps", NULL, &map), LAB_IO_FAILURE, "maps");
  lab_map_free(other);
}

static void a_free_cell_that_costs_nothing_is_refused_before_any_route(void) {
  const uint8_t walls[] = {0, 0};
  const double costs[] = {1, 0};
  lab_map* map = NULL;
  lab_router* router = NULL;
  CHECK_OK(lab_map_create(2, 1, walls, costs, NULL, &map));
  CHECK_FAILS(lab_router_new(map, NULL, &router), LAB_BAD_INPUT, "1,0 is free and costs 0");
  lab_map_free(map);
}

static void nulls_are_refused(void) {
  uint8_t byte = 0;
  double cost;
  lab_cell cell;
  lab_point point;
  lab_map* map = NULL;
  CHECK_FAILS(lab_map_load(NULL, NULL, &map), LAB_BAD_CALL, "`path` is null");
  CHECK_FAILS(lab_map_load("maps/small.txt", NULL, NULL), LAB_BAD_CALL, "`map` is null");
  CHECK_FAILS(lab_map_parse(NULL, 3, NULL, NULL, &map), LAB_BAD_CALL, "`bytes` is null");
  CHECK_FAILS(lab_map_parse("..", 2, NULL, NULL, NULL), LAB_BAD_CALL, "`map` is null");
  CHECK_FAILS(lab_map_create(1, 1, NULL, NULL, NULL, &map), LAB_BAD_CALL, "`walls` is null");
  CHECK_FAILS(lab_map_create(1, 1, &byte, NULL, NULL, NULL), LAB_BAD_CALL, "`map` is null");
  CHECK_FAILS(lab_map_walls(NULL, &byte, 1), LAB_BAD_CALL, "`map` is null");
  CHECK_FAILS(lab_map_costs(NULL, &cost, 1), LAB_BAD_CALL, "`map` is null");
  CHECK_FAILS(lab_map_select(NULL, "S", NULL, &byte, 1), LAB_BAD_CALL, "`map` is null");
  CHECK_FAILS(lab_map_to_cell(NULL, 0, 0, &cell), LAB_BAD_CALL, "`map` is null");
  CHECK_FAILS(lab_map_to_world(NULL, 0, 0, &point), LAB_BAD_CALL, "`map` is null");
  CHECK(lab_map_width(NULL) == 0 && lab_map_height(NULL) == 0 && lab_map_frame(NULL) == NULL);
  CHECK_TEXT(lab_map_format(NULL), "");
  lab_map_free(NULL);
}

static void metres_need_a_frame(void) {
  lab_map* map = map_of(small_rows);
  lab_cell cell;
  lab_point point;
  CHECK_FAILS(lab_map_to_cell(map, 0, 0, &cell), LAB_BAD_INPUT, "frame");
  CHECK_FAILS(lab_map_to_world(map, 0, 0, &point), LAB_BAD_INPUT, "frame");
  lab_map_free(map);
}

void test_maps(void) {
  a_parsed_map_gives_its_cells();
  rows_wider_than_a_word_come_back_unchanged();
  a_created_map_copies_its_walls_costs_and_frame();
  a_map_that_cannot_be_made_leaves_null();
  a_free_cell_that_costs_nothing_is_refused_before_any_route();
  nulls_are_refused();
  metres_need_a_frame();
}
