#!/bin/sh
# Usage: install-packages.sh PACKAGE...
# Installs those of the Debian or Ubuntu packages that are missing. Where it cannot, it only says
# so: they may have been installed another way, and CMake names any that really are absent.
set -eu

[ "${INSTALL_PACKAGES:-yes}" != no ] || exit 0
command -v apt-get >/dev/null || exit 0

missing=
for package in "$@"; do
  if ! dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
    grep -qx installed; then
    missing="$missing $package"
  fi
done
[ -n "$missing" ] || exit 0

# apt refuses to run twice at once, so the goals that run side by side take turns.
exec 9<"$0"
flock 9

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing missing packages (INSTALL_PACKAGES=no skips this):$missing"
if [ "$(id -u)" -eq 0 ] || { command -v sudo >/dev/null && sudo true; }; then
  # One stale source fails the update, though the others may hold all that is needed.
  as_root apt-get update -qq || true
  # shellcheck disable=SC2086
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=600 $missing 9<&- && exit 0
fi
echo "Could not install them. As root, run: apt-get install$missing" >&2
