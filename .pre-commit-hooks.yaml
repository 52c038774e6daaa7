# A commit that only deletes passes no file to a hook, so each of these always runs.
- id: cloture
  name: cloture
  description: Blocks a commit for the drift that it introduces.
  entry: cloture check --staged
  language: node
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
- id: cloture-system
  name: cloture
  description: The same, on the Node in PATH, with nothing to install.
  entry: dist/cli/index.js check --staged
  language: script
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
- id: cloture-strict
  name: cloture (strict)
  description: Checks the whole repository, and blocks on warnings too.
  entry: cloture check --strict
  language: node
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
