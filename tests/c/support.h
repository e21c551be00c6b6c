/* What the tests of the C API share. A check that fails is reported, and the test goes on. */

#ifndef LABYRINTH_TESTS_SUPPORT_H
#define LABYRINTH_TESTS_SUPPORT_H

#include <labyrinth/labyrinth.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CHECK(truth) check((truth) != 0, #truth, __FILE__, __LINE__)
#define CHECK_OK(call) check_code(call, LAB_OK, "", __FILE__, __LINE__)
/* The message must hold `phrase`. */
#define CHECK_FAILS(call, code, phrase) check_code(call, code, phrase, __FILE__, __LINE__)
#define CHECK_TEXT(text, expected) check_text(text, expected, __FILE__, __LINE__)

void check(int truth, const char* claim, const char* file, int line);
void check_code(lab_code code, lab_code expected, const char* phrase, const char* file, int line);
void check_text(const char* text, const char* expected, const char* file, int line);
/* For main to return. */
int exit_status(void);

/* S..#.
 * .#.##
 * ....G */
extern const char small_rows[];
enum { SMALL_WIDTH = 5, SMALL_HEIGHT = 3, SMALL_CELLS = 15 };

lab_map* map_of(const char* rows);
lab_map* generated_map(const char* family, int32_t side);
/* With a null byte after it, for free() to free. Null if there is no such file. */
char* read_file(const char* path, size_t* size);
/* A file callback that reads the disk. */
int supply_from_disk(void* context, const char* path, lab_file* file);

double number_at(const lab_answer* answer, const char* key);
int is_cell(const lab_cell* cell, int32_t x, int32_t y);
/* Whether the bytes are 1 where `digits` has '1', and else 0. */
int is_mask(const uint8_t* bytes, const char* digits);

void test_answers(void);
void test_callbacks(void);
void test_maps(void);
void test_options(void);
void test_routers(void);
void test_texts(void);

#ifdef __cplusplus
}
#endif

#endif
