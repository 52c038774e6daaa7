name: Release
on: workflow_dispatch
permissions:
  contents: write
concurrency: release
jobs:
  release:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # This job may push, so no dependency gets to run an install script.
      - run: npm ci --ignore-scripts
      - run: npm run bundle
      - run: npm test
      - run: bash tools/release.sh
