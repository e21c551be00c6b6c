/* Threads share a map and options, and each has its own router and its own last message. */

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "support.h"

enum { THREADS = 4, SIDE = 101, QUESTIONS = 6, ROUNDS = 5 };

typedef struct work {
  const lab_map* map;
  const lab_options* options;
  int32_t number;
  /* Checks are for the main thread, so these hold what it will compare. */
  double found[QUESTIONS + 1];
  int foreign_messages;
} work;

static void* ask_everything(void* context) {
  static const char* const questions[QUESTIONS][2] = {
      {"route", "cost"}, {"distance", "max_cost"}, {"block", "side"},
      {"cut", "size"},   {"clearance", "side"},    {"walls", "faces"}};
  work* own = context;
  const lab_cell start = {0, 0};
  const lab_cell goal = {SIDE - 1, SIDE - 1};
  const lab_cell outside = {1000 + own->number, 0};
  lab_router* router = NULL;
  char place[20];
  double cost = 0;
  snprintf(place, sizeof place, "%d,0", (int)outside.x);
  lab_router_new(own->map, NULL, &router);
  for (int round = 0; round < ROUNDS; ++round) {
    lab_router_route(router, &start, &outside, &cost, NULL, 0, NULL);
    for (int i = 0; i < QUESTIONS; ++i) {
      lab_answer* answer = NULL;
      lab_ask(questions[i][0], own->map, own->options, &answer);
      own->found[i] += number_at(answer, questions[i][1]);
      lab_answer_free(answer);
    }
    lab_router_route(router, &start, &goal, &cost, NULL, 0, NULL);
    own->found[QUESTIONS] += cost;
    own->foreign_messages += strstr(lab_error_message(), place) == NULL;
  }
  lab_router_free(router);
  return NULL;
}

int main(void) {
  lab_map* map = generated_map("rooms", SIDE);
  lab_options* options = lab_options_new();
  work works[THREADS + 1];
  pthread_t threads[THREADS];
  lab_options_add_cell(options, "from", 0, 0);
  for (int i = 0; i <= THREADS; ++i) works[i] = (work){map, options, i, {0}, 0};
  /* The threads go first, so that they race to whatever is built on first use. */
  for (int i = 0; i < THREADS; ++i)
    CHECK(pthread_create(&threads[i], NULL, ask_everything, &works[i]) == 0);
  for (int i = 0; i < THREADS; ++i) CHECK(pthread_join(threads[i], NULL) == 0);
  CHECK_TEXT(lab_error_message(), "");

  const work* alone = &works[THREADS];
  ask_everything(&works[THREADS]);
  CHECK(alone->found[0] == alone->found[QUESTIONS] && alone->found[0] >= ROUNDS * 2 * (SIDE - 1));
  for (int i = 0; i < THREADS; ++i) {
    for (int j = 0; j <= QUESTIONS; ++j) CHECK(works[i].found[j] == alone->found[j]);
    CHECK(works[i].foreign_messages == 0);
  }
  lab_options_free(options);
  lab_map_free(map);
  return exit_status();
}
