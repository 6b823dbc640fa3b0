# shellcheck shell=bash
# For the scripts here to source. What takes long to make is kept outside the checkout, so that a
# fresh clone finds it too. The folder can be deleted at any time.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/thinkaloud

# Installs packages from conda-forge into $cache/NAME, unless they are there already.
# Usage: install_from_conda NAME PACKAGE…
install_from_conda() {
  local prefix=$cache/$1
  shift
  [ "$(cat "$prefix/packages" 2> /dev/null)" != "$*" ] || return 0
  if ! command -v micromamba > /dev/null; then
    echo "micromamba is missing. Put it on the PATH: it fetches $1 from conda-forge." >&2
    return 1
  fi
  echo "Installing: $*, into $prefix"
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
  echo "$*" > "$prefix/packages"
}
