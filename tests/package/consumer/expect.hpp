#pragma once

#include <cstdio>
#include <cstdlib>

#define EXPECT(...) expect(__VA_ARGS__, #__VA_ARGS__)

inline void expect(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "this does not hold: %s\n", claim);
  std::exit(1);
}
