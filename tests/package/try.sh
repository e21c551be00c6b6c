#!/bin/sh
# Usage: try.sh installed|archive|fetched|missing BUILD_DIR
set -eux
source=$(cd "$(dirname "$0")/../.." && pwd)
build=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -R "$source/tests/package/consumer" .

run_consumer() {
  "$CMAKE" -S consumer -B consumer/build "$@"
  "$CMAKE" --build consumer/build
  consumer/build/consumer
}

case $1 in
installed)
  "$CMAKE" --install "$build" --prefix "$work/first place"
  mv "first place" "second place"
  "second place/bin/labyrinth" --version
  run_consumer -DCMAKE_PREFIX_PATH="$work/second place" -DWITH_FILES=ON
  ;;
archive)
  "$CPACK" --config "$build/CPackConfig.cmake" -B .
  mkdir unpacked
  tar -xf labyrinth-*.tar.gz -C unpacked --strip-components=1
  unpacked/bin/labyrinth --version
  test -z "$(find unpacked -name '*judge*')"
  # The core must not need the packages that the other libraries do.
  run_consumer -DCMAKE_PREFIX_PATH="$work/unpacked" -DCMAKE_DISABLE_FIND_PACKAGE_PNG=ON
  ;;
fetched)
  # A repository of its own, so that this also tests what is not yet committed.
  mkdir origin
  (cd "$source" && cp -R CMakeLists.txt cmake include src "$work/origin")
  export GIT_CONFIG_GLOBAL=/dev/null
  unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
  git -C origin init --quiet --initial-branch=main
  git -C origin add .
  git -C origin -c user.name=test -c user.email=test@example.invalid commit --quiet -m Snapshot
  run_consumer -DLABYRINTH_URL="file://$work/origin" -DLABYRINTH_CORE_ONLY=ON \
    -DLABYRINTH_PRECOMPILE=ON -DLABYRINTH_UNITY=ON
  ;;
missing)
  if "$CMAKE" -S "$source" -B build -DCMAKE_DISABLE_FIND_PACKAGE_PNG=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_pugixml=ON 2>errors; then
    exit 1
  fi
  grep 'apt-get install libpng-dev libpugixml-dev$' errors
  ;;
*) exit 2 ;;
esac
