#!/bin/sh
# A script such as a user of version 1.0 would write. Every later version must run it unchanged.
# Usage: sample_caller.sh PROGRAM
set -u
program=$1
failures=0

room='#########
#S..#...#
#.......#
#...#..G#
#########'

# expect STATUS 'PARTS OF THE OUTPUT' ARGUMENTS...
expect() {
  wanted_status=$1 parts=$2
  shift 2
  output=$(echo "$room" | "$program" "$@" 2>&1)
  status=$?
  for part in $parts; do
    case $status:$output in
      "$wanted_status":*"$part"*) ;;
      *)
        echo "labyrinth $*: wanted $part and status $wanted_status, got $status: $output"
        failures=$((failures + 1))
        ;;
    esac
  done
}

set -f
expect 0 '"status":"found" "cost":8, "from":[1,1] "to":[7,3] {"kind":"walk","to":[' route - --json
expect 0 '"cost":3, "slides_used":1 "energy_used":0' route - --slides 1 --jump-energy 1 --json
expect 0 '"budgets":[[8],[3]]' route - --slides 1 --edge wall --budgets --json
expect 1 '"status":"unreachable" "cost":null "moves":[]' route - --agent 2 --json
expect 0 '"cost":6,' route - --from 1,2 --to 7,2 --radius 0.5 --diagonal --threads 2 --json
expect 0 '"reachable_cells":19 "farthest":[7,1] "max_cost":8' distance - --from S --json
expect 0 '"side":1 "limited_by":"gap" "gap":[4,2]' clearance - --json
expect 0 '"radius":0.5' clearance - --round --json
expect 0 '"side":1 "at":[3,2]' block - --json
expect 0 '"count":2 "blocking":[[4,2],[5,2]]' placements - --footprint 1x1 --no-build 3,2 --each --json
expect 0 '"size":1 "cells":[[3,2]] "limited_by":"gap"' cut - --margin 1 --json
expect 0 '"faces":24 "length":48 "area":144 "sealed_cells":0' walls - --cell-size 2 --height 3 --json
expect 0 '"width":9 "height":5 "free_cells":19 "regions":1' show - --json
expect 0 '"map":"-" "ok":true' check - --require 'route.cost>=8' --json
expect 1 '"ok":false "value":1' check - --require 'cut.size>=2' --json
expect 2 'wall' route - --to 0,0
exit "$failures"
