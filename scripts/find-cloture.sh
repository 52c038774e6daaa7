# Sourced by the two wrappers. Defines `cloture`, and `refuse` for a wrong call.

refuse() {
  echo "${0##*/}: $1" >&2
  exit 2
}

command -v node >/dev/null 2>&1 || refuse 'this script needs Node.js 20 or later, and `node` is not in PATH. Install it, and run the script again.'

cloture() {
  node "$here/../dist/cli/index.js" "$@"
}
