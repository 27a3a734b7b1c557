name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      # With git at hand, the checkout is a repository, which the packaging check fetches from.
      - run: apt-get update && apt-get install -y git ca-certificates && git config --global --add safe.directory '*'
      - uses: actions/checkout@v6
      - run: .ci/run

  release:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y ca-certificates bzip2
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/release

  # The next two jobs run the README's first command, and then the samples.
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - run: cmake -B build && cmake --build build -j && build/lilypad < samples/silver/statement.in
      - run: ctest --test-dir build --output-on-failure

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v6
      - run: cmake -B build -G "MinGW Makefiles" && cmake --build build -j && build\lilypad < samples\silver\statement.in
      - run: ctest --test-dir build --output-on-failure
