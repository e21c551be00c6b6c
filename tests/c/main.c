#include "support.h"

int main(void) {
  test_maps();
  test_options();
  test_answers();
  test_routers();
  test_callbacks();
  test_texts();
  return exit_status();
}
