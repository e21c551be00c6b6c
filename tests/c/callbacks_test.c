#include <stdio.h>
#include <string.h>

#include "support.h"

enum { LOG_SIZE = 1000 };

/* The context is a log, which gains a line. */
static void note(void* log, const char* line) {
  const size_t used = strlen(log);
  snprintf((char*)log + used, LOG_SIZE - used, "%s\n", line);
}

static void warnings_come_from_reading_asking_and_judging(void) {
  char log[LOG_SIZE] = "";
  lab_options* options = lab_options_new();
  lab_map* map = NULL;
  lab_answer* answer = NULL;
  char* lines = NULL;
  lab_options_on_warning(options, note, log);
  lab_options_add_text(options, "close", "~");
  CHECK_OK(lab_map_load("maps/small.txt", options, &map));
  CHECK(strstr(log, "`close: '~'` matches no cell") == log);

  log[0] = '\0';
  lab_options_remove(options, "close");
  lab_options_add_text(options, "corners", "cut");
  CHECK_OK(lab_ask("route", map, options, &answer));
  CHECK_OK(lab_answer_render(answer, LAB_SVG, &lines, NULL));
  lab_free(lines);
  CHECK_TEXT(log, "`corners` was ignored, since it needs `diagonal`\n");

  log[0] = '\0';
  lab_options_remove(options, "corners");
  CHECK_OK(lab_judge("minotaur", "2 2\n.#\n#.\n", 10, options, &lines, NULL));
  CHECK(strstr(log, "no walk joins the two corners") != NULL);
  lab_free(lines);
  lab_answer_free(answer);
  lab_map_free(map);
  lab_options_free(options);
}

/* A game's archive, none of whose files is on the disk. */
static const char* const archive[][2] = {
    {"pak/floor.yaml",
     "image: art/floor.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\n"
     "occupied_thresh: 0.65\nfree_thresh: 0.196\n"},
    {"pak/art/floor.pgm", "P2 3 1 255 254 0 254\n"},
    {"pak/pond.txt", ".#...\n.....\n.....\n"},
    {"pak/", "game.tiled-project\nlevel.tmj\n"},
    {"pak/game.tiled-project",
     "{\"folders\":[\".\"],\"propertyTypes\":[{\"type\":\"class\",\"name\":\"Crate\","
     "\"useAs\":[\"object\"],"
     "\"members\":[{\"name\":\"collides\",\"type\":\"bool\",\"value\":true}]}]}"},
    {"pak/level.tmj",
     "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":3,\"height\":1,\"tilewidth\":8,"
     "\"tileheight\":8,\"tilesets\":[],\"layers\":[{\"type\":\"objectgroup\",\"name\":\"Things\","
     "\"objects\":[{\"id\":1,\"type\":\"Crate\",\"x\":16,\"y\":0,\"width\":8,\"height\":8}]}]}"}};

static int supply_from_archive(void* log, const char* path, lab_file* file) {
  note(log, path);
  if (strcmp(path, "broken") == 0) return -1;
  if (strcmp(path, "careless") == 0) lab_file_append(file, NULL, 5);
  for (size_t i = 0; i < sizeof archive / sizeof *archive; ++i) {
    const char* content = archive[i][1];
    if (strcmp(path, archive[i][0]) != 0) continue;
    lab_file_append(file, content, 4);
    lab_file_append(file, NULL, 0);
    lab_file_append(file, content + 4, strlen(content) - 4);
    return LAB_OK;
  }
  return LAB_MISSING_FILE;
}

static void a_callback_supplies_a_map_and_its_files(void) {
  char log[LOG_SIZE] = "";
  lab_options* options = lab_options_new();
  lab_map* map = NULL;
  uint8_t walls[3] = {0};
  lab_options_on_file(options, supply_from_archive, log);
  CHECK_OK(lab_map_load("pak/floor.yaml", options, &map));
  CHECK_TEXT(log, "pak/floor.yaml\npak/art/floor.pgm\n");
  CHECK_OK(lab_map_walls(map, walls, 3));
  CHECK(is_mask(walls, "010"));
  lab_map_free(map);

  log[0] = '\0';
  CHECK_OK(lab_map_parse(archive[0][1], strlen(archive[0][1]), "pak/new.yaml", options, &map));
  CHECK_TEXT(log, "pak/art/floor.pgm\n");
  lab_map_free(map);

  CHECK_OK(lab_map_load("pak/level.tmj", options, &map));
  CHECK_OK(lab_map_walls(map, walls, 3));
  CHECK(is_mask(walls, "001"));
  lab_map_free(map);

  CHECK_FAILS(lab_map_load("maps/small.txt", options, &map), LAB_MISSING_FILE, "maps/small.txt");
  CHECK_FAILS(lab_map_load("broken", options, &map), LAB_IO_FAILURE, "broken: cannot read");
  CHECK_FAILS(lab_map_load("careless", options, &map), LAB_BAD_CALL, "`bytes` is null");
  lab_options_on_file(options, NULL, NULL);
  CHECK_OK(lab_map_load("maps/small.txt", options, &map));
  lab_map_free(map);
  lab_options_free(options);
}

static void an_options_file_is_asked_for_only_during_the_call(void) {
  char log[LOG_SIZE] = "";
  lab_map* map = map_of(small_rows);
  lab_options* options = lab_options_new();
  lab_answer* answer = NULL;
  uint8_t members[SMALL_CELLS];
  char* picture = NULL;
  lab_options_on_file(options, supply_from_archive, log);
  CHECK_OK(lab_map_select(map, "file:pak/pond.txt", options, members, SMALL_CELLS));
  CHECK(is_mask(members, "01000 00000 00000"));

  log[0] = '\0';
  lab_options_add_text(options, "holes", "file:pak/pond.txt");
  lab_options_add_cell(options, "to", 2, 0);
  CHECK_OK(lab_ask("route", map, options, &answer));
  CHECK(number_at(answer, "cost") == 6);
  CHECK_OK(lab_answer_render(answer, LAB_SVG, &picture, NULL));
  CHECK_TEXT(log, "pak/pond.txt\n");
  lab_free(picture);
  lab_answer_free(answer);
  lab_options_free(options);
  lab_map_free(map);
}

static int load_another_map(void* context, const char* path, lab_file* file) {
  lab_map* other = NULL;
  CHECK_OK(lab_map_load("maps/small.txt", NULL, &other));
  lab_map_free(other);
  return supply_from_archive(context, path, file);
}

static void a_callback_may_call_the_library(void) {
  char log[LOG_SIZE] = "";
  lab_options* options = lab_options_new();
  lab_map* map = NULL;
  lab_options_on_file(options, load_another_map, log);
  CHECK_OK(lab_map_load("pak/floor.yaml", options, &map));
  CHECK(lab_map_width(map) == 3);
  lab_map_free(map);
  lab_options_free(options);
}

static int stop_at_every_second_call(void* context, double share) {
  int* calls = context;
  CHECK(share >= 0 && share <= 1);
  return ++*calls % 2 == 0;
}

/* Left alone, each of these would take many seconds. */
static void progress_stops_long_work_and_the_router_lives_on(void) {
  enum { SIDE = 400 };
  static double field[SIDE * SIDE];
  const lab_cell start = {0, 0};
  lab_map* map = generated_map("noise", SIDE);
  lab_options* options = lab_options_new();
  lab_answer* answer = NULL;
  lab_router* router = NULL;
  double cost = 1;
  int calls = 0;
  lab_options_add_flag(options, "diagonal", 1);
  lab_options_add_number(options, "slides", 60);
  lab_options_add_number(options, "jump-energy", 60);
  lab_options_on_progress(options, stop_at_every_second_call, &calls);
  CHECK_FAILS(lab_ask("distance", map, options, &answer), LAB_STOPPED, "stopped");
  CHECK(calls == 2 && answer == NULL);

  CHECK_OK(lab_router_new(map, options, &router));
  lab_options_free(options);
  CHECK_FAILS(lab_router_distance(router, &start, 1, field, SIDE * SIDE), LAB_STOPPED, "stopped");
  CHECK(calls == 4);
  CHECK_OK(lab_router_route(router, &start, &start, &cost, NULL, 0, NULL));
  CHECK(cost == 0);
  lab_router_free(router);
  lab_map_free(map);
}

void test_callbacks(void) {
  warnings_come_from_reading_asking_and_judging();
  a_callback_supplies_a_map_and_its_files();
  an_options_file_is_asked_for_only_during_the_call();
  a_callback_may_call_the_library();
  progress_stops_long_work_and_the_router_lives_on();
}
