# Builds the wheels, the sdist and the npm tarball, as artifacts. It publishes nothing.
# This workflow passes actionlint, but has not been run on GitHub.
name: packages

on:
  push:
    tags: ["*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        machine: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.machine }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      # Its settings are in pyproject.toml.
      - uses: pypa/cibuildwheel@v3.3.1
        with:
          package-dir: bindings/python
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.machine }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  tarballs:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: sudo apt-get update && sudo apt-get install -y clang lld
      - run: pipx run build --sdist bindings/python
      - run: npm ci --ignore-scripts && npm pack
        working-directory: bindings/node
      - uses: actions/upload-artifact@v4
        with:
          name: tarballs
          path: |
            bindings/python/dist/*.tar.gz
            bindings/node/*.tgz
          if-no-files-found: error
