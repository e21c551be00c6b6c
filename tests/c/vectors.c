/* Runs vectors.txt, once with files from the disk and once with files from a callback. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

typedef struct vector {
  const char* name;
  const char* question;
  const char* problem;
  const char* path;
  lab_options* reading;
  lab_options* asking;
} vector;

/* Cuts `*rest` at its first `mark`, and gives what came before. Null when nothing is left. */
static char* take(char** rest, char mark) {
  char* const first = *rest;
  if (first == NULL) return NULL;
  *rest = strchr(first, mark);
  if (*rest != NULL) *(*rest)++ = '\0';
  return first;
}

static void refuse_warning(void* context, const char* warning) {
  (void)context;
  CHECK_TEXT(warning, "no warning");
}

static lab_options* new_options(lab_file_callback supply) {
  lab_options* options = lab_options_new();
  lab_options_on_warning(options, refuse_warning, NULL);
  lab_options_on_file(options, supply, NULL);
  return options;
}

static void add_option(lab_options* options, char* words) {
  const char* name = take(&words, ' ');
  if (words == NULL) lab_options_add_flag(options, name, 1);
  while (words != NULL) lab_options_add_text(options, name, take(&words, ' '));
}

static lab_code run(const vector* one, char** output) {
  if (one->problem != NULL) {
    size_t size = 0;
    char* cases = read_file(one->path, &size);
    const lab_code code = lab_judge(one->problem, cases, size, one->asking, output, NULL);
    free(cases);
    return code;
  }
  lab_map* map = NULL;
  lab_answer* answer = NULL;
  lab_code code = lab_map_load(one->path, one->reading, &map);
  if (code == LAB_OK) code = lab_ask(one->question, map, one->asking, &answer);
  if (code == LAB_OK) code = lab_answer_render(answer, LAB_JSON, output, NULL);
  lab_answer_free(answer);
  lab_map_free(map);
  return code;
}

static void finish(vector* one, const char* kind, const char* expected) {
  char* output = NULL;
  const lab_code code = run(one, &output);
  if (strcmp(kind, "error") == 0) {
    check_text(lab_code_name(code), expected, one->name, 0);
  } else {
    check_code(code, LAB_OK, "", one->name, 0);
    for (char* end = output; end != NULL && (end = strchr(end, '\n')) != NULL;)
      *end = end[1] == '\0' ? '\0' : '|';
    check_text(output, expected, one->name, 0);
  }
  lab_free(output);
  lab_options_free(one->reading);
  lab_options_free(one->asking);
  memset(one, 0, sizeof *one);
}

static void run_all(lab_file_callback supply) {
  size_t size = 0;
  char* const text = read_file("vectors.txt", &size);
  vector one = {0};
  for (char* rest = text; rest != NULL;) {
    char* words = take(&rest, '\n');
    const char* kind = take(&words, ' ');
    if (words == NULL || *kind == '#') continue;
    if (strcmp(kind, "case") == 0) {
      CHECK(one.name == NULL);
      one.name = words;
      one.reading = new_options(supply);
      one.asking = new_options(supply);
    } else if (strcmp(kind, "ask") == 0) {
      one.question = take(&words, ' ');
      one.path = words;
    } else if (strcmp(kind, "judge") == 0) {
      one.problem = take(&words, ' ');
      one.path = words;
    } else if (strcmp(kind, "read") == 0) {
      add_option(one.reading, words);
    } else if (strcmp(kind, "with") == 0) {
      add_option(one.asking, words);
    } else {
      finish(&one, kind, words);
    }
  }
  free(text);
}

int main(void) {
  run_all(NULL);
  run_all(supply_from_disk);
  return exit_status();
}
