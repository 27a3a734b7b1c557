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
      - run: apt-get update && apt-get install -y git && git config --global --add safe.directory '*'
      - uses: actions/checkout@v6
      - run: .ci/run
