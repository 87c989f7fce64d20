# Tests, times and tunes hotloop on GitHub's hosted x86-64 and Arm64 machines.
# This workflow passes actionlint, but has not been run on GitHub.
name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        machine: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.machine }}
    # scripts/setup installs Debian's packages.
    container: debian:12
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - name: Test
        run: scripts/test
      - name: Time each backend
        run: |
          scripts/run bench >report.txt
          cat report.txt
          { echo '```' && cat report.txt && echo '```'; } >>"$GITHUB_STEP_SUMMARY"
      - name: Tune
        run: |
          scripts/tune >tuning.txt
          cat tuning.txt
          { echo '```' && cat tuning.txt && echo '```'; } >>"$GITHUB_STEP_SUMMARY"
