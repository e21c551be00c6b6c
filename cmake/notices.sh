#!/bin/sh
# Prints the licences of the libraries that a packaged binary holds, as Debian or Ubuntu gives them.
set -eu

libraries="libfast-float-dev libfmt-dev libjpeg-dev libpng-dev libpugixml-dev libtomlplusplus-dev
  libutfcpp-dev libyaml-cpp-dev libzstd-dev nlohmann-json3-dev zlib1g-dev"
# shellcheck disable=SC2086
sh "$(dirname "$0")/install-packages.sh" $libraries >&2

echo "This package holds code of the libraries below, each under its own licence."
for library in $libraries; do
  printf '\n======== %s ========\n\n' "${library%-dev}"
  notice=/usr/share/doc/$library/copyright
  # Some container images leave documentation out.
  if [ -e "$notice" ]; then cat "$notice"; else echo "See the library's own distribution."; fi
done
