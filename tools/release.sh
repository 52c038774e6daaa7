#!/usr/bin/env bash
# Tags HEAD with the version in package.json and moves the major tag there. Run `npm run bundle` first.
# The release workflow runs it; docs/contributing.md has the steps.
set -euo pipefail

refuse() {
  echo "Nothing was released: $1" >&2
  exit 1
}

version=$(node -p 'require("./package.json").version')
tag=v$version
major=${tag%%.*}
[[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]] || refuse "$version is not of the form 1.2.3, and $major must not follow a pre-release."

# Users run dist/ straight from the tag, so it must be what the sources give.
changed=$(git status --porcelain)
[ -z "$changed" ] || refuse "these files differ from the commit. Run \`npm run bundle\`, and commit the result.
$changed"
[ "$(node dist/cli/index.js --version)" = "$version" ] || refuse "dist/ is not version $version. Run \`npm run bundle\`."
grep -qF "## [$version]" CHANGELOG.md || refuse "CHANGELOG.md has no entry for $version."
stale=$(git grep -nE '^ *rev: v[0-9]' -- 'README*.md' docs | grep -v "rev: $tag\$" || true)
[ -z "$stale" ] || refuse "these snippets do not name $tag.
$stale"

released=$(git ls-remote --tags --refs --sort=version:refname origin "$major.*" | sed 's|.*/||')
! grep -qxF "$tag" <<<"$released" || refuse "$tag exists already. Raise the version in package.json."
newest=$(printf '%s\n' "$released" "$tag" | sort -V | tail -n 1)
[ "$newest" = "$tag" ] || refuse "$newest is out, so $major would move back. Raise the version in package.json."

# Both tags or neither. Only the major one may be overwritten.
git push --atomic origin "HEAD:refs/tags/$tag" "+HEAD:refs/tags/$major"
echo "Released $tag, and moved $major."
