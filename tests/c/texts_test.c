/* The functions that hand out text. */

#include <stdio.h>
#include <string.h>

#include "support.h"

static void the_judge_reads_only_the_bytes_given(void) {
  char* lines = NULL;
  size_t size = 0;
  CHECK_OK(lab_judge("banana", "1 3\nc0p\nand more", 8, NULL, &lines, &size));
  CHECK_TEXT(lines, "2\n");
  CHECK(size == 2);
  lab_free(lines);
  CHECK_FAILS(lab_judge("banana", "1 3\nc0\n", 7, NULL, &lines, &size), LAB_BAD_INPUT, "line 2");
  CHECK(lines == NULL && size == 0);
  CHECK_FAILS(lab_judge("apple", "", 0, NULL, &lines, NULL), LAB_BAD_OPTION, "'apple'");
  CHECK_FAILS(lab_judge(NULL, "", 0, NULL, &lines, NULL), LAB_BAD_CALL, "`problem` is null");
  CHECK_FAILS(lab_judge("banana", NULL, 1, NULL, &lines, NULL), LAB_BAD_CALL, "`cases` is null");
  CHECK_FAILS(lab_judge("banana", "", 0, NULL, NULL, NULL), LAB_BAD_CALL, "`text` is null");
}

static void a_map_is_generated_at_its_size(void) {
  lab_options* options = lab_options_new();
  char* rows = NULL;
  CHECK_FAILS(lab_generate("open", options, &rows, NULL), LAB_BAD_OPTION, "`size` is required");
  lab_options_add_cell(options, "size", 3, 2);
  CHECK_OK(lab_generate("open", options, &rows, NULL));
  CHECK_TEXT(rows, "...\n...\n");
  lab_free(rows);
  CHECK_FAILS(lab_generate("forest", options, &rows, NULL), LAB_BAD_OPTION, "'forest'");
  CHECK_FAILS(lab_generate(NULL, options, &rows, NULL), LAB_BAD_CALL, "`family` is null");
  lab_options_free(options);
}

static void the_library_describes_itself(void) {
  char* json = NULL;
  char version[100];
  snprintf(version, sizeof version, "{\"version\":\"%s\",", lab_version());
  CHECK(strspn(lab_version(), "0123456789.") == strlen(lab_version()) && *lab_version() != '\0');
  CHECK_OK(lab_definitions(&json, NULL));
  CHECK(strstr(json, version) == json);
  CHECK(strstr(json, "{\"name\":\"jump-energy\",\"type\":\"whole\"") != NULL);
  CHECK(strstr(json, "\"allowed\":{\"name\":\"allowed\"") != NULL);
  CHECK(strstr(json, "no-drawing") == NULL);
  lab_free(json);
  lab_free(NULL);
  CHECK_FAILS(lab_definitions(NULL, NULL), LAB_BAD_CALL, "`text` is null");
  CHECK_TEXT(lab_code_name(LAB_OK), "ok");
  CHECK_TEXT(lab_code_name(LAB_OUT_OF_MEMORY), "out_of_memory");
  CHECK_TEXT(lab_code_name(LAB_STOPPED), "stopped");
  CHECK_TEXT(lab_code_name((lab_code)99), "fault");
}

static int supply_nothing(void* context, const char* path, lab_file* file) {
  (void)context, (void)path, (void)file;
  return LAB_MISSING_FILE;
}

static void a_long_message_is_cut_between_characters(void) {
  static char path[6001];
  lab_options* options = lab_options_new();
  lab_map* map = NULL;
  for (size_t i = 0; i + 1 < sizeof path; ++i) path[i] = "\xC3\xA9"[i % 2];
  lab_options_on_file(options, supply_nothing, NULL);
  CHECK_FAILS(lab_map_load(path, options, &map), LAB_MISSING_FILE, "\xC3\xA9");
  CHECK(lab_error_message()[strlen(lab_error_message()) - 1] != '\xC3');
  lab_options_free(options);
}

void test_texts(void) {
  the_judge_reads_only_the_bytes_given();
  a_map_is_generated_at_its_size();
  the_library_describes_itself();
  a_long_message_is_cut_between_characters();
}
