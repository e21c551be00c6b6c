// JavaScript cannot make a C function pointer, so the C API's callbacks go through three imports.

#include "labyrinth/labyrinth.h"

extern "C" {

[[clang::import_module("host"), clang::import_name("warn")]]
void host_warn(void* context, const char* warning);
[[clang::import_module("host"), clang::import_name("report")]]
int host_report(void* context, double share);
[[clang::import_module("host"), clang::import_name("supply")]]
int host_supply(void* context, const char* path, lab_file* file);

/// Null when there is no memory.
[[clang::export_name("host_options_new")]] lab_options* host_options_new() {
  lab_options* options = lab_options_new();
  lab_options_spell(options, LAB_SPELL_CAMEL);
  lab_options_on_warning(options, host_warn, nullptr);
  lab_options_on_progress(options, host_report, nullptr);
  lab_options_on_file(options, host_supply, nullptr);
  return options;
}
}
