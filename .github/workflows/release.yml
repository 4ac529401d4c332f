# Builds every package by the scripts in release/, which try each on the system that built it.
# A version tag gathers them into a draft release. Started by hand, it only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, so that the libraries ask for an old glibc.
          - { name: linux-x86_64, os: ubuntu-22.04 }
          - { name: linux-aarch64, os: ubuntu-22.04-arm }
          - { name: macos-arm64, os: macos-15 }
          - { name: macos-x86_64, os: macos-15-intel }
          - { name: windows-x86_64, os: windows-2022 }
    env:
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Rust
        run: rustup default stable && rustup update stable --no-self-update
      - name: Install LuaJIT
        if: runner.os != 'Windows'
        run: |
          if [[ $RUNNER_OS == Linux ]]; then
            sudo apt-get update && sudo apt-get install -y luajit
          else
            brew install luajit
          fi
      - name: Build and try the command, the C library and the LuaJIT module
        run: release/native ${{ matrix.name }}

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          # A folder of its own, since on Linux it builds in a container with another Rust.
          args: --release --locked --strip --out dist --target-dir target/wheel
          manylinux: auto
      - name: Try the wheel
        run: release/try-wheel

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist
          if-no-files-found: error

  source:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is every package's version
        if: github.ref_type == 'tag'
        run: |
          version=${GITHUB_REF_NAME#v}
          grep -Fx "version = \"$version\"" Cargo.toml
          for file in bindings-js/package.json bindings-js/foundry/module.json; do
            grep -F "\"version\": \"$version\"" "$file"
          done
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: source
          path: dist
          if-no-files-found: error

  javascript:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the npm package, the web page and the Foundry module
        run: release/javascript "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases" "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: javascript
          path: dist/underdelve-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [build, source, javascript]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packed
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes packed/*
