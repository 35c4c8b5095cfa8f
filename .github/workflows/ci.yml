name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked

  build:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked --path . --root dist
      # Artifacts lose their permissions, and an archive keeps them.
      - run: tar -czf noughts-${{ runner.os }}-${{ runner.arch }}.tar.gz -C dist/bin .
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out wheels
          manylinux: auto
      - uses: actions/upload-artifact@v4
        with:
          name: noughts-${{ runner.os }}-${{ runner.arch }}
          path: |
            noughts-*.tar.gz
            wheels/*.whl
          if-no-files-found: error
