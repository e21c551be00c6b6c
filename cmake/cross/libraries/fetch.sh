#!/bin/sh
# Usage: fetch.sh FOLDER
# Unpacks the distribution's sources of the libraries. apt works from a state of its own here, so
# this needs no root and changes none of the system's settings.
set -eu

mkdir -p "$1"
cd "$1"
mkdir -p apt/lists/partial apt/cache apt/none

# The release's own suite, whose versions hold still between point releases.
suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
  "Release: $suite" 'Created-By: Packages' | grep -E ' (main|universe)$' | sort -u >apt/sources.list
if [ ! -s apt/sources.list ]; then
  echo "apt has no source for '$suite', from which the libraries' code would come." >&2
  exit 1
fi

private_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" \
    -o Dir::Etc::SourceParts="$PWD/apt/none" -o Dir::State::Lists="$PWD/apt/lists" \
    -o Dir::Cache="$PWD/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

packages="zlib libpng1.6 libjpeg-turbo libzstd pugixml yaml-cpp googletest"
private_apt update
# shellcheck disable=SC2086
private_apt source --only-source --download-only $packages >/dev/null
for package in $packages; do
  dpkg-source -q --no-check --no-copy --extract "$package"_*.dsc "$package"
done
rm -r apt ./*.dsc ./*.tar.*
