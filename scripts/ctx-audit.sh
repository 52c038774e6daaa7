#!/usr/bin/env bash
# The flags and exit codes of the original audit script, on top of `cloture check`.
set -u
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) here=${self%/*} ;; *) here=. ;; esac
. "$here/find-cloture.sh" || exit 2

usage='Usage: ctx-audit.sh [--root DIR] [--strict] [--peremption DAYS] [--staleness DAYS] [--budget] [--json]'
args=(check --convention required)
strict=
while [ $# -gt 0 ]; do
  case $1 in
    --root | --peremption | --staleness)
      [ $# -ge 2 ] || refuse "$1 needs a value. $usage"
      args+=("${1/peremption/staleness}=$2")
      shift
      ;;
    --root=* | --staleness=*) args+=("$1") ;;
    --peremption=*) args+=("--staleness=${1#*=}") ;;
    --strict) strict=yes && args+=(--strict) ;;
    --budget) args+=(--rule size-budget) ;;
    --json) args+=(--format json) ;;
    -h | --help) echo "$usage" && exit 0 ;;
    *) refuse "unknown option. $usage" ;;
  esac
  shift
done

cloture "${args[@]}"
status=$?
# Without --strict the audit only reports.
[ "$status" -eq 1 ] && [ -z "$strict" ] && exit 0
exit "$status"
