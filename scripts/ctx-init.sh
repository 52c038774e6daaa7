#!/usr/bin/env bash
# The flags and exit codes of the original set-up script, on top of `cloture init`. Like the original, it writes French.
set -u
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) here=${self%/*} ;; *) here=. ;; esac
. "$here/find-cloture.sh" || exit 2

usage='Usage: ctx-init.sh [--root DIR] [--profil NAME] [--dry-run] [--with-claude] [--zone DIR]'
args=(init --lang fr)
while [ $# -gt 0 ]; do
  case $1 in
    --root | --profil | --zone)
      [ $# -ge 2 ] || refuse "$1 needs a value. $usage"
      args+=("${1/profil/profile}=$2")
      shift
      ;;
    --root=* | --zone=* | --dry-run | --with-claude) args+=("$1") ;;
    --profil=*) args+=("--profile=${1#*=}") ;;
    -h | --help) echo "$usage" && exit 0 ;;
    *) refuse "unknown option. $usage" ;;
  esac
  shift
done

cloture "${args[@]}"
