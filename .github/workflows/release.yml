# Builds the wheels, C libraries and LuaJIT modules, and tries each on the system that built it.
# It also builds the npm package, the web page and the Foundry module.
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
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, so that the libraries ask for an old glibc.
          - { name: linux-x86_64, os: ubuntu-22.04, built: libunderdelve_lua.so, module: underdelve.so }
          - { name: linux-aarch64, os: ubuntu-22.04-arm, built: libunderdelve_lua.so, module: underdelve.so }
          - { name: macos-arm64, os: macos-15, built: libunderdelve_lua.dylib, module: underdelve.so }
          - { name: macos-x86_64, os: macos-15-intel, built: libunderdelve_lua.dylib, module: underdelve.so }
          - { name: windows-x86_64, os: windows-2022, built: underdelve_lua.dll, module: underdelve.dll }
    env:
      MACOSX_DEPLOYMENT_TARGET: "11.0"
      C_PACKAGE: underdelve-c-${{ matrix.name }}
      LUA_PACKAGE: underdelve-luajit-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Rust
        run: rustup default stable && rustup update stable --no-self-update

      - name: Build the C library
        run: cmake "-DPREFIX=$C_PACKAGE" -P cmake/install.cmake
      - name: Try the C library
        run: |
          cp -r tests/c/consumer game
          cp examples/c/mine_json.c game
          cmake -S game -B game/build "-DCMAKE_PREFIX_PATH=$GITHUB_WORKSPACE/$C_PACKAGE" \
            "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=$GITHUB_WORKSPACE/game" -DCMAKE_BUILD_TYPE=Release
          cmake --build game/build --config Release
          game/with_static 42 >from-c.json

      - name: Build the LuaJIT module
        env:
          BUILT: ${{ matrix.built }}
          MODULE: ${{ matrix.module }}
        run: |
          cargo build --release --locked -p underdelve-lua --no-default-features --features luajit
          bindings-lua/gather "target/release/$BUILT" "$LUA_PACKAGE/$MODULE"
      - name: Install LuaJIT
        if: runner.os != 'Windows'
        run: |
          if [[ $RUNNER_OS == Linux ]]; then
            sudo apt-get update && sudo apt-get install -y luajit
          else
            brew install luajit
          fi
      - name: Try the LuaJIT module
        if: runner.os != 'Windows'
        run: |
          LUA_CPATH="$LUA_PACKAGE/?.so" luajit -e 'print(require("underdelve").mine(42):to_json())' >from-lua.json
          cmp from-c.json from-lua.json

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          # A folder of its own, since on Linux it builds in a container with another Rust.
          args: --release --locked --strip --out dist --target-dir target/wheel
          manylinux: auto
      - name: Try the wheel
        run: |
          python -m pip install --no-index --find-links dist underdelve
          python -c 'import underdelve as ud; assert ud.mine(42).to_json() == open("from-c.json", encoding="utf-8").read().strip()'

      - name: Pack
        run: |
          mkdir packed
          cp dist/*.whl packed
          tar -czf "packed/$C_PACKAGE.tar.gz" "$C_PACKAGE"
          tar -czf "packed/$LUA_PACKAGE.tar.gz" "$LUA_PACKAGE"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packed
          if-no-files-found: error

  source:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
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
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Tell Foundry where to install and update the module from
        if: github.ref_type == 'tag'
        run: |
          mkdir -p dist
          jq --arg releases "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases" --arg tag "$GITHUB_REF_NAME" '
            .manifest = "\($releases)/latest/download/underdelve-foundry.json"
            | .download = "\($releases)/download/\($tag)/underdelve-foundry.zip"
          ' bindings-js/foundry/module.json >dist/underdelve-foundry.json
          cp dist/underdelve-foundry.json bindings-js/foundry/module.json
      - name: Build the npm package, the web page and the Foundry module
        run: |
          mkdir -p dist
          (cd bindings-js && npm pack --pack-destination ../dist)
          tar -czf dist/underdelve-web.tar.gz -C dist web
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
