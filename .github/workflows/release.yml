name: Release
on:
  push:
    tags: ['v1.*.*']
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm cit
      - name: Check the version and dist/
        run: |
          test "v$(node -p 'require("./package.json").version')" = "$GITHUB_REF_NAME"
          npm run bundle
          test -z "$(git status --porcelain dist schemas)"
      - name: Move the v1 tag
        run: |
          git tag --force v1
          git push --force origin refs/tags/v1
