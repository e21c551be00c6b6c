#!/bin/sh
# Usage: build.sh SOURCES PREFIX
# Builds what fetch.sh unpacked, with the toolchain that CMAKE_TOOLCHAIN_FILE names.
set -eu

cmake -S "$(dirname "$0")" -B "$2/build" -DSOURCES="$1" -DCMAKE_INSTALL_PREFIX="$2" >/dev/null
cmake --build "$2/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" >"$2/build.log" ||
  { cat "$2/build.log"; exit 1; }
cmake --install "$2/build" >/dev/null
rm -r "$2/build" "$2/build.log"
