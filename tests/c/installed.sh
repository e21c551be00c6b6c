#!/bin/sh
# Usage: installed.sh BUILD_DIR
# An installed copy exports the header's functions and no more, and runs the manual's examples.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$CMAKE" --install "$1" --prefix "$work/first" >/dev/null
mv first moved
PKG_CONFIG_PATH=$(dirname "$(find "$work/moved" -name labyrinth.pc)")
LD_LIBRARY_PATH=$(dirname "$PKG_CONFIG_PATH")
export PKG_CONFIG_PATH LD_LIBRARY_PATH

sed -n 's/^LAB_API [^(]*\(lab_[a-z_]*\)(.*/\1/p' moved/include/labyrinth/labyrinth.h | sort >declared
nm -D --defined-only "$LD_LIBRARY_PATH/liblabyrinth.so" | awk '{ print $3 }' | sort | diff declared -

# Each block of C is a program, and the block of text after it is what that prints.
awk '/^```/ { file = $0 == "```c" ? ++n ".c" : $0 == "```text" ? n ".out" : ""; next }
     file { print > file }' "$source/docs/c.md"
for example in *.c; do
  # shellcheck disable=SC2046
  "$CC" -std=c99 -pedantic -Wall -Wextra -Werror "$example" $(pkg-config --cflags --libs labyrinth)
  ./a.out | diff "${example%.c}.out" -
done

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES C)
find_package(labyrinth REQUIRED COMPONENTS c)
add_executable(game 1.c)
target_link_libraries(game PRIVATE labyrinth::c)
END
"$CMAKE" -S . -B build -DCMAKE_PREFIX_PATH="$work/moved" >/dev/null
"$CMAKE" --build build
build/game | diff 1.out -
