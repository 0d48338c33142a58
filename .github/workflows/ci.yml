name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  # Ubuntu lets only the installed Chrome start its sandbox.
  CHROME_PATH: /usr/bin/google-chrome

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - name: Install WebKit for its smoke test
        run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb xauth
      - run: npm test
      - run: npm run test:long
      - name: The generated exports are committed
        run: git diff --exit-code

  install:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # npm clones this checkout
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run test:git
      - name: Name this repository in both packages, as provenance requires
        run: |
          for folder in packages/core packages/widgets; do
            npm --prefix "$folder" pkg set repository.type=git repository.directory="$folder" \
              repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          done
      - run: npm run test:every-export
      - uses: actions/upload-artifact@v7
        with:
          name: tarballs
          path: tarballs
