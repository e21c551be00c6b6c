#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char small_rows[] = "S..#.\n.#.##\n....G\n";

static int checks = 0;
static int failures = 0;

void check(int truth, const char* claim, const char* file, int line) {
  ++checks;
  if (truth) return;
  ++failures;
  fprintf(stderr, "%s:%d: failed: %s\n", file, line, claim);
}

void check_code(lab_code code, lab_code expected, const char* phrase, const char* file, int line) {
  const int right = code == expected && strstr(lab_error_message(), phrase) != NULL;
  check(right, lab_code_name(expected), file, line);
  if (!right) fprintf(stderr, "  got %s: %s\n", lab_code_name(code), lab_error_message());
}

void check_text(const char* text, const char* expected, const char* file, int line) {
  const int right = text != NULL && strcmp(text, expected) == 0;
  check(right, expected, file, line);
  if (!right) fprintf(stderr, "  got %s\n", text != NULL ? text : "null");
}

int exit_status(void) {
  printf("%d checks, %d failed\n", checks, failures);
  return checks == 0 || failures > 0;
}

lab_map* map_of(const char* rows) {
  lab_map* map = NULL;
  CHECK_OK(lab_map_parse(rows, strlen(rows), NULL, NULL, &map));
  return map;
}

lab_map* generated_map(const char* family, int32_t side) {
  char* rows = NULL;
  lab_options* options = lab_options_new();
  lab_options_add_cell(options, "size", side, side);
  CHECK_OK(lab_generate(family, options, &rows, NULL));
  lab_map* map = map_of(rows);
  lab_free(rows);
  lab_options_free(options);
  return map;
}

char* read_file(const char* path, size_t* size) {
  enum { LARGEST = 1 << 20 };
  FILE* file = fopen(path, "rb");
  if (file == NULL) return NULL;
  char* content = calloc(LARGEST + 1, 1);
  if (content == NULL) abort();
  *size = fread(content, 1, LARGEST, file);
  if (*size == LARGEST) abort();
  fclose(file);
  return content;
}

int supply_from_disk(void* context, const char* path, lab_file* file) {
  size_t size = 0;
  char* content = read_file(path, &size);
  (void)context;
  if (content == NULL) return LAB_MISSING_FILE;
  lab_file_append(file, content, size);
  free(content);
  return LAB_OK;
}

double number_at(const lab_answer* answer, const char* key) {
  return lab_value_number(lab_answer_get(answer, key));
}

int is_cell(const lab_cell* cell, int32_t x, int32_t y) {
  return cell != NULL && cell->x == x && cell->y == y;
}

int is_mask(const uint8_t* bytes, const char* digits) {
  if (bytes == NULL) return 0;
  for (; *digits != '\0'; ++digits) {
    if (*digits != ' ' && *bytes++ != *digits - '0') return 0;
  }
  return 1;
}
