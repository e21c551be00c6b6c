/* Labyrinth for C99, and for any language that can call C. docs/c.md is the manual.
 *
 * A function that can fail returns a lab_code, and leaves null in a handle that it was to make.
 * Text is UTF-8. Arrays over a map hold its rows from the top, and sizes count items, not bytes.
 * Any number of threads may share a map, or options that none of them changes. Every other handle
 * is for one thread at a time. Handles may be freed in any order, and freeing null does nothing. */

#ifndef LABYRINTH_LABYRINTH_H
#define LABYRINTH_LABYRINTH_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(LAB_BUILDING)
#define LAB_API __declspec(dllexport)
#elif defined(LAB_BUILDING)
#define LAB_API __attribute__((visibility("default")))
#else
#define LAB_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

/* "No route" is an answer, and no error. A later release may add codes. */
typedef enum lab_code {
  LAB_OK,
  LAB_BAD_INPUT,     /* The map or a place is wrong. */
  LAB_BAD_OPTION,    /* An option is wrong, whatever the map. */
  LAB_PAST_LIMIT,    /* The work would pass "max-cells", "max-memory" or another limit. */
  LAB_OUT_OF_MEMORY, /* The machine has no more. */
  LAB_MISSING_FILE,
  LAB_IO_FAILURE,
  LAB_STOPPED,  /* The progress callback asked for it. */
  LAB_BAD_CALL, /* A null pointer, or a buffer that is too small. */
  LAB_FAULT     /* A fault of the library's own. */
} lab_code;

/* The cause and place of this thread's last failure. It lasts until the next one. */
LAB_API const char* lab_error_message(void);
/* Such as "bad_input". */
LAB_API const char* lab_code_name(lab_code code);

/* ---- Plain data ---- */

/* Column and row, from 0 at the top left. */
typedef struct lab_cell {
  int32_t x;
  int32_t y;
} lab_cell;

/* In metres, with y upwards. */
typedef struct lab_point {
  double x;
  double y;
} lab_point;

/* Where a map lies in the world. */
typedef struct lab_frame {
  double resolution; /* Metres along one cell. */
  lab_point origin;  /* The outer corner of the bottom-left cell. */
  double yaw;        /* Radians, anticlockwise. */
} lab_frame;

enum { LAB_WALK, LAB_SLIDE, LAB_JUMP, LAB_GLIDE, LAB_LINK };

typedef struct lab_move {
  uint8_t kind; /* LAB_WALK and so on. */
  lab_cell to;
} lab_move;

/* From a cell to one of its eight neighbours, or to itself. */
typedef struct lab_step {
  int8_t dx;
  int8_t dy;
} lab_step;

/* ---- Options ---- */

/* The program's options, by their long names: "from", "jump-energy". Wherever a function takes
 * options, null means none. It checks them, and tells of any failure to add one. */
typedef struct lab_options lab_options;

/* Null when there is no memory. */
LAB_API lab_options* lab_options_new(void);
LAB_API void lab_options_free(lab_options* options);

/* Each adds one use of an option, and copies its value. An option that takes two values, such as
 * "door", is added twice in a row. Any value but a flag's may be text, as on the command line. */
LAB_API void lab_options_add_text(lab_options* options, const char* name, const char* text);
LAB_API void lab_options_add_number(lab_options* options, const char* name, double number);
LAB_API void lab_options_add_flag(lab_options* options, const char* name, int on);
/* Also a size, as width and height. */
LAB_API void lab_options_add_cell(lab_options* options, const char* name, int32_t x, int32_t y);
/* The cells between two opposite corners, both included. */
LAB_API void lab_options_add_rect(lab_options* options, const char* name, int32_t x1, int32_t y1,
                                  int32_t x2, int32_t y2);
/* The cells whose byte is not 0. It has the map's size, or is 0 by 0 for a place with no cells. */
LAB_API void lab_options_add_mask(lab_options* options, const char* name, int32_t width,
                                  int32_t height, const uint8_t* members);
/* Removes every use of an option. */
LAB_API void lab_options_remove(lab_options* options, const char* name);

/* How options are spelled, in the calls above and in messages. For bindings to other languages. */
typedef enum lab_spelling {
  LAB_SPELL_DASHED, /* jump-energy */
  LAB_SPELL_CAMEL,  /* jumpEnergy */
  LAB_SPELL_PASCAL  /* JumpEnergy */
} lab_spelling;
LAB_API void lab_options_spell(lab_options* options, lab_spelling spelling);

/* Callbacks run on the calling thread, during the call that was given the options; a router keeps
 * them for its whole life. They must return, with no exception and no longjmp, and may not use the
 * router that called them. */

/* Takes what was ignored, or may not be what its author meant. By default that goes to stderr. */
typedef void (*lab_warning_callback)(void* context, const char* warning);
LAB_API void lab_options_on_warning(lab_options* options, lab_warning_callback callback,
                                    void* context);

/* Called some 20 times a second during long work, with a rough share from 0 to 1. Returns non-zero
 * to stop it. */
typedef int (*lab_progress_callback)(void* context, double share);
LAB_API void lab_options_on_progress(lab_options* options, lab_progress_callback callback,
                                     void* context);

/* Supplies every file in place of the disk: the map, its images and tilesets, and those that
 * options name. It passes the content to lab_file_append, and returns LAB_OK, LAB_MISSING_FILE, or
 * any other code for a failure. A path that ends in '/' asks for the names in a folder, one a line,
 * among which a Tiled map finds its project. */
typedef struct lab_file lab_file;
typedef int (*lab_file_callback)(void* context, const char* path, lab_file* file);
LAB_API void lab_options_on_file(lab_options* options, lab_file_callback callback, void* context);
LAB_API void lab_file_append(lab_file* file, const void* bytes, size_t size);

/* ---- Maps ---- */

/* A map never changes. */
typedef struct lab_map lab_map;

/* Reads a file of any format. */
LAB_API lab_code lab_map_load(const char* path, const lab_options* options, lab_map** map);
/* The same from memory. `name`, which may be null, is for errors and locates the files named. */
LAB_API lab_code lab_map_parse(const void* bytes, size_t size, const char* name,
                               const lab_options* options, lab_map** map);
/* A byte of `walls` that is not 0 is a wall, and so is a cost that is infinite, negative or NaN.
 * `costs` and `frame` may be null. */
LAB_API lab_code lab_map_create(int32_t width, int32_t height, const uint8_t* walls,
                                const double* costs, const lab_frame* frame, lab_map** map);
LAB_API void lab_map_free(lab_map* map);

LAB_API int32_t lab_map_width(const lab_map* map);
LAB_API int32_t lab_map_height(const lab_map* map);
/* Empty for a map that was created. */
LAB_API const char* lab_map_format(const lab_map* map);
/* Null for a map that has none. */
LAB_API const lab_frame* lab_map_frame(const lab_map* map);
/* 1 for a wall, else 0. */
LAB_API lab_code lab_map_walls(const lab_map* map, uint8_t* walls, size_t size);
/* What each cell costs to walk into, and infinity for a wall. */
LAB_API lab_code lab_map_costs(const lab_map* map, double* costs, size_t size);
/* 1 for each cell that `cells` names, such as "~", "layer:Water" or "at:spawn". */
LAB_API lab_code lab_map_select(const lab_map* map, const char* cells, const lab_options* options,
                                uint8_t* members, size_t size);
/* These two need a frame. A cell's point is its centre. */
LAB_API lab_code lab_map_to_cell(const lab_map* map, double x, double y, lab_cell* cell);
LAB_API lab_code lab_map_to_world(const lab_map* map, int32_t x, int32_t y, lab_point* point);

/* ---- Questions ---- */

typedef struct lab_answer lab_answer;

/* `question` is a command's name: "route", "distance", "cut" and so on. */
LAB_API lab_code lab_ask(const char* question, const lab_map* map, const lab_options* options,
                         lab_answer** answer);
LAB_API void lab_answer_free(lab_answer* answer);

typedef enum lab_rendering { LAB_JSON, LAB_SUMMARY, LAB_SVG, LAB_PNG } lab_rendering;
/* Wherever text is handed out, a null byte ends it, lab_free frees it, and `size` may be null. */
LAB_API lab_code lab_answer_render(const lab_answer* answer, lab_rendering rendering, char** text,
                                   size_t* size);
LAB_API void lab_free(char* text);

/* A part of an answer, which lasts as long as the answer does. Asking for what a value does not
 * hold gives null, 0 or NaN, and so does asking anything of a null pointer. */
typedef struct lab_value lab_value;
typedef enum lab_type {
  LAB_NULL,
  LAB_BOOLEAN,
  LAB_NUMBER,
  LAB_TEXT,
  LAB_LIST, /* A cell and a point are lists of two numbers. */
  LAB_OBJECT,
  LAB_MASK
} lab_type;

/* By a key of the program's JSON, or "field", "flow" or "reachable". */
LAB_API const lab_value* lab_answer_get(const lab_answer* answer, const char* key);

LAB_API lab_type lab_value_type(const lab_value* value);
/* For a boolean 0 or 1, and for a mask the number of its members. */
LAB_API double lab_value_number(const lab_value* value);
LAB_API const char* lab_value_text(const lab_value* value);
LAB_API const lab_cell* lab_value_cell(const lab_value* value);
/* The items of a list or an object, or the bytes of a mask. */
LAB_API size_t lab_value_count(const lab_value* value);
LAB_API const lab_value* lab_value_item(const lab_value* list_or_object, size_t index);
LAB_API const char* lab_value_key(const lab_value* object, size_t index);
LAB_API const lab_value* lab_value_get(const lab_value* object, const char* key);
/* A long list in one piece. */
LAB_API const lab_cell* lab_value_cells(const lab_value* list);
LAB_API const lab_move* lab_value_moves(const lab_value* list);
LAB_API const double* lab_value_field(const lab_value* list);
LAB_API const lab_step* lab_value_flow(const lab_value* list);
LAB_API const uint8_t* lab_value_mask(const lab_value* mask);

/* ---- For a game's frame: straight into the caller's buffers ---- */

/* Keeps a map, the options of "route" but for its ends, and scratch memory. */
typedef struct lab_router lab_router;

LAB_API lab_code lab_router_new(const lab_map* map, const lab_options* options,
                                lab_router** router);
LAB_API void lab_router_free(lab_router* router);
/* Builds an index that makes later routes quicker. `indexed`, if not null, says if there is one. */
LAB_API lab_code lab_router_prepare(lab_router* router, int* indexed);
/* `cost` is infinite where there is no way, and after a failure. `count` is the number of moves, of
 * which the first `capacity` are written. With a null `count`, only the cost is found, which is
 * quicker. */
LAB_API lab_code lab_router_route(lab_router* router, const lab_cell* from, const lab_cell* to,
                                  double* cost, lab_move* moves, size_t capacity, size_t* count);
/* The whole answer of "route". `ends` holds "from" and "to" alone. */
LAB_API lab_code lab_router_ask(lab_router* router, const lab_options* ends, lab_answer** answer);
/* The cost from the nearest of `count` cells to every cell, or infinity. */
LAB_API lab_code lab_router_distance(lab_router* router, const lab_cell* from, size_t count,
                                     double* field, size_t size);
/* The cost from every cell to the nearest of `count` cells, and its first step on the way. `flow`
 * may be null. */
LAB_API lab_code lab_router_distance_to(lab_router* router, const lab_cell* to, size_t count,
                                        double* field, lab_step* flow, size_t size);

/* 1 at each top-left cell where a building may stand and leaves each of `count` starts a way to
 * the goal; all 0 if one has none already. `options` may hold "margin", "no-build" and limits. */
LAB_API lab_code lab_allowed(const lab_map* map, const lab_cell* starts, size_t count,
                             const lab_cell* goal, int32_t width, int32_t height,
                             const lab_options* options, uint8_t* allowed, size_t size);

/* ---- The rest ---- */

/* Answers the cases of "minotaur", "wallpaper" or "banana", a line each. */
LAB_API lab_code lab_judge(const char* problem, const void* cases, size_t cases_size,
                           const lab_options* options, char** text, size_t* size);
/* A seeded map as text. It needs the option "size". */
LAB_API lab_code lab_generate(const char* family, const lab_options* options, char** text,
                              size_t* size);
/* Every question, with its options and the types of its keys, as JSON. */
LAB_API lab_code lab_definitions(char** text, size_t* size);
/* "MAJOR.MINOR.PATCH". */
LAB_API const char* lab_version(void);

#ifdef __cplusplus
}
#endif

#endif
