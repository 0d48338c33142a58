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
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - name: Install WebKit for its smoke test
        run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb xauth
      - run: npm test
      - name: The generated exports are committed
        run: git diff --exit-code

  install:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # npm clones this checkout
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm run test:git
      - run: npm run test:every-export
      - uses: actions/upload-artifact@v4
        with:
          name: tarballs
          path: tarballs
