# Builds and tests the npm package on Debian, and then tries that tarball on each system.
name: npm package

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:bookworm
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/test --npm
      - name: Convert the sample with the native program
        run: build/test/wxr2md samples/blog.xml --uploads samples/uploads -m hugo -o build/expected
      - run: tar -C build -cf build/expected.tar expected
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: |
            build/wxr2md-*.tgz
            build/expected.tar

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest, ubuntu-latest]
        node: [20, 24]
    runs-on: ${{ matrix.system }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: actions/download-artifact@v4
        with:
          name: package
          path: build
      - run: npm install --global --offline ./build/wxr2md-*.tgz
      - run: WXR2MD_PACKAGE="$(npm root --global)/wxr2md" node --test tests/npm/package.test.js
      - name: Compare with the native program's output
        run: |
          tar -C build -xf build/expected.tar
          wxr2md samples/blog.xml --uploads samples/uploads -m hugo -o build/actual
          diff -r build/expected build/actual
