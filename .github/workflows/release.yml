name: Release

# Only by hand. Without the tick, it is a rehearsal that leaves the tarballs as an artifact.
on:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish to npm, and tag the release
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: release

jobs:
  versioned:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: No changeset is waiting for `npm run release:version`
        run: test -z "$(find .changeset -name '*.md')"

  ci:
    needs: versioned
    uses: ./.github/workflows/ci.yml

  publish:
    needs: ci
    if: inputs.publish && github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    environment: npm
    permissions:
      id-token: write # npm trusts this workflow, so there is no token
    strategy:
      # A job each, so that one that failed can be run again alone.
      max-parallel: 1
      matrix:
        package: [core, widgets]
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 24 # Trusted publishing needs npm 11.5.1 or later
      - uses: actions/download-artifact@v8
        with:
          name: tarballs
      - name: Publish the tarball that CI checked
        env:
          PACKAGE: ${{ matrix.package }}
        run: npm publish "./skillwright-$PACKAGE.tgz" --provenance

  tag:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: tarballs
          path: tarballs
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "v$(jq -r .version package.json)" tarballs/* --target "$GITHUB_SHA" --generate-notes
