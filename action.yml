name: cloture
description: Stops a change that makes AGENTS.md, a rule, a skill or a doc page false.
branding:
  icon: check-circle
  color: green
inputs:
  scope:
    description: What to check. `auto` checks a pull request or merge queue for what it introduces and anything else whole; `changes` and `all` force one or the other.
    default: auto
  strict:
    description: Also fail on warnings.
    default: 'false'
  root:
    description: Check only this folder, with the levels under it. It may also be a checkout in a subfolder.
    default: .
  nested:
    description: With `false`, leave out the levels under `root`.
    default: 'true'
  convention:
    description: '`auto`, `required` or `off`. Empty leaves it to .cloture.json.'
    default: ''
  fetch:
    description: Fetch the base and the history that the rules need. With `false`, what cannot be checked is listed as skipped.
    default: 'true'
  check-run:
    description: 'Publish a check run with every annotation. Needs `checks: write`.'
    default: 'false'
  comment:
    description: 'Keep one comment on the pull request, and suggest provable fixes. Needs `pull-requests: write`.'
    default: 'false'
  review:
    description: List the passages that the change may have made false, in the summary and the comment. They never fail the run.
    default: 'true'
  sarif-file:
    description: Write SARIF for code scanning to this path.
    default: ''
  token:
    description: The token for fetching and publishing.
    default: ${{ github.token }}
outputs:
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  report:
    description: The path of the JSON report.
runs:
  using: node24
  main: dist/action/index.js
