#!/bin/sh
# Answers the three questions on the maps in this folder. Usage: demo.sh [PROGRAM]
set -eu
root=$(dirname "$0")/..
program=$(realpath "${1:-$root/build/labyrinth}")
cd "$root"

ask() {
  printf '\n# %s\n' "$1"
  shift
  printf '$ labyrinth %s\n' "$*"
  "$program" "$@"
}

ask 'How do I get through, with two slides and one jump?' \
  route examples/ridge.txt --slides 2 --jump-energy 1
ask 'What is the smallest square that blocks the way?' \
  block examples/dungeon.txt
ask 'How much wall can a visitor reach, and what is sealed off?' \
  walls examples/dungeon.txt --pockets
