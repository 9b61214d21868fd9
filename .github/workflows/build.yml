name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install Git
        run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - name: Test and lint
        run: .ci/run
      - name: Package
        run: LEVELCRAFTER_WERROR=ON ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/dist/*.*
          if-no-files-found: error

  desktop:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: windows, runner: windows-2022}
          - {name: macos, runner: macos-15}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      MACOSX_DEPLOYMENT_TARGET: "13.3"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: frankosterfeld/qtkeychain
          ref: "0.15.0"
          path: build-keychain/source
      - uses: jurplel/install-qt-action@v4
        with:
          version: "6.8.3"
          modules: qtmultimedia qtwebsockets
          cache: true
      - uses: ilammy/msvc-dev-cmd@v1
        if: runner.os == 'Windows'
      - name: Install zlib and NSIS
        if: runner.os == 'Windows'
        run: |
          vcpkg install zlib:x64-windows-static-md
          choco install nsis --yes --no-progress
          {
            echo "ZLIB_ROOT=$VCPKG_INSTALLATION_ROOT/installed/x64-windows-static-md"
            echo "CC=cl"
            echo "CXX=cl"
          } >> "$GITHUB_ENV"
      - name: Build QtKeychain
        run: |
          cmake -S build-keychain/source -B build-keychain/build -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DBUILD_WITH_QT6=ON -DBUILD_SHARED_LIBS=OFF -DBUILD_TRANSLATIONS=OFF -DBUILD_TESTING=OFF \
            -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR" -DCMAKE_INSTALL_PREFIX="$GITHUB_WORKSPACE/build-keychain/installed"
          cmake --build build-keychain/build --target install
      - name: Build
        run: |
          cmake --preset default -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR" \
            -DQt6Keychain_ROOT="$GITHUB_WORKSPACE/build-keychain/installed"
          cmake --build build --target all tests
      - name: Test
        # Without the suites that need PostgreSQL, Chromium or Tiled. The Debian job runs those.
        run: >
          ctest --test-dir build --output-on-failure --no-tests=error --parallel 2
          --exclude-regex '^(backend|player)/|/online_|/(account|community)_screens_|/tiled_map_'
      - name: Package
        run: cmake --build build --target package
      - name: Run the packaged programs without the Qt that built them
        run: |
          cmake --install build --prefix "$RUNNER_TEMP/installed"
          programs=$RUNNER_TEMP/installed/bin
          [ -d "$programs" ] || programs=$RUNNER_TEMP/installed/LevelCrafter.app/Contents/MacOS
          unset QT_PLUGIN_PATH
          export PATH=/usr/bin:/bin LEVELCRAFTER_DATA_DIR=$RUNNER_TEMP/data
          "$programs/levelcrafter-cli" generate starter | "$programs/levelcrafter-cli" library import -
          "$programs/levelcrafter" --version | cat
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            build/dist/*.exe
            build/dist/*.dmg
          if-no-files-found: error
