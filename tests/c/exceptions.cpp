// No exception leaves the library, and none leaks memory on its way to the boundary. This is C++,
// since C can neither throw nor make `new` fail.

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

#include "support.h"

namespace {

std::atomic<long> live_blocks = 0;
/// The allocation that finds 0 here fails.
std::atomic<long> allocations_left = -1;

void* allocate(std::size_t size) noexcept {
  if (allocations_left-- == 0) return nullptr;
  ++live_blocks;
  return std::malloc(size + 1);
}

/// Frees its handles, however far it came.
struct Handles {
  lab_options* options = lab_options_new();
  lab_map* map = nullptr;
  lab_router* router = nullptr;
  lab_answer* answer = nullptr;
  char* text = nullptr;

  ~Handles() {
    lab_free(text);
    lab_answer_free(answer);
    lab_router_free(router);
    lab_map_free(map);
    lab_options_free(options);
  }
};

lab_code ask_and_draw(Handles& own, const char* question) {
  if (const lab_code code = lab_map_load("maps/rooms.txt", nullptr, &own.map)) return code;
  lab_options_add_cell(own.options, "from", 2, 2);
  lab_options_add_number(own.options, "threads", 1);
  if (const lab_code code = lab_ask(question, own.map, own.options, &own.answer)) return code;
  lab_value_item(lab_answer_get(own.answer, "moves"), 0);
  lab_value_mask(lab_answer_get(own.answer, "reachable"));
  return lab_answer_render(own.answer, LAB_SVG, &own.text, nullptr);
}

lab_code load_through_callback(Handles& own, const char* path) {
  lab_options_on_file(own.options, supply_from_disk, nullptr);
  return lab_map_load(path, own.options, &own.map);
}

lab_code play_a_frame(Handles& own, const char* flag) {
  const lab_cell start{0, 0};
  const lab_cell goal{4, 2};
  const std::uint8_t walls[SMALL_CELLS] = {};
  std::uint8_t allowed[SMALL_CELLS];
  double field[SMALL_CELLS];
  lab_step flow[SMALL_CELLS];
  std::size_t count = 0;
  lab_options_add_flag(own.options, flag, 1);
  lab_code code = lab_map_create(SMALL_WIDTH, SMALL_HEIGHT, walls, nullptr, nullptr, &own.map);
  if (!code) code = lab_router_new(own.map, own.options, &own.router);
  if (!code) code = lab_router_prepare(own.router, nullptr);
  if (!code) code = lab_router_route(own.router, &start, &goal, field, nullptr, 0, &count);
  if (!code) code = lab_router_distance_to(own.router, &goal, 1, field, flow, SMALL_CELLS);
  if (!code) code = lab_allowed(own.map, &start, 1, &goal, 1, 1, nullptr, allowed, SMALL_CELLS);
  return code;
}

lab_code judge(Handles& own, const char* problem) {
  return lab_judge(problem, "1 5\nc010p\n", 10, own.options, &own.text, nullptr);
}

/// Fails the first allocation, then the second, and so on until the work needs no more.
void fail_each_allocation(lab_code (*work)(Handles&, const char*), const char* subject) {
  const auto run = [&] {
    Handles own;
    return own.options != nullptr ? work(own, subject) : LAB_OUT_OF_MEMORY;
  };
  // The first run builds the tables that last.
  check_code(run(), LAB_OK, "", subject, 0);
  const long blocks_before = live_blocks;
  long failures = 0;
  for (int spared = 0; allocations_left < 0; ++spared) {
    allocations_left = spared;
    const lab_code code = run();
    if (code == LAB_OK) continue;
    ++failures;
    check_code(code, LAB_OUT_OF_MEMORY, "memory", subject, spared);
  }
  allocations_left = -1;
  check(failures > 0, "some allocation failed", subject, 0);
  check(live_blocks == blocks_before, "nothing leaked", subject, 0);
}

void a_callback_that_throws_is_a_fault() {
  Handles own;
  lab_options_on_file(own.options, [](void*, const char*, lab_file*) -> int { throw 1; }, nullptr);
  CHECK_FAILS(lab_map_load("any", own.options, &own.map), LAB_FAULT, "a callback threw");
}

}  // namespace

void* operator new(std::size_t size) {
  if (void* block = allocate(size)) return block;
  throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void operator delete(void* block) noexcept {
  if (block != nullptr) --live_blocks;
  std::free(block);
}
void operator delete(void* block, std::size_t) noexcept { operator delete(block); }

int main() {
  for (const char* question :
       {"route", "distance", "matrix", "reach", "stuck", "clearance", "block", "cut", "walls"}) {
    fail_each_allocation(ask_and_draw, question);
  }
  for (const char* path :
       {"maps/floor.yaml", "maps/keep.tmx", "maps/gaps.png", "maps/bend.json", "maps/cave.ldtk"}) {
    fail_each_allocation(load_through_callback, path);
  }
  fail_each_allocation(play_a_frame, "diagonal");
  fail_each_allocation(judge, "banana");
  a_callback_that_throws_is_a_fault();
  return exit_status();
}
