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
      - uses: actions/checkout@v6
      - name: Test and lint
        run: .ci/run
      - name: Package
        run: LEVELCRAFTER_WERROR=ON ./dev package
      - uses: actions/upload-artifact@v7
        with:
          name: debian
          path: build/dist/*.*
          if-no-files-found: error

  # The modules are the same for every system, and Debian packages their toolchain.
  wasm:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - run: ./dev wasm
      - uses: actions/upload-artifact@v7
        with:
          name: wasm
          path: |
            build/wasm/rules.wasm
            build/wasm/solver.wasm
          if-no-files-found: error

  desktop:
    name: ${{ matrix.name }}
    needs: wasm
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: windows, runner: windows-2022, qt-host: windows, qt-kit: win64_msvc2022_64, qt-folder: msvc2022_64,
             triplet: x64-windows-static-md}
          - {name: macos, runner: macos-15, qt-host: mac, qt-kit: clang_64, qt-folder: macos,
             triplet: arm64-osx}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      MACOSX_DEPLOYMENT_TARGET: "13.3"
      # Qt 6.8.3 links to a framework that Xcode 26 lacks (QTBUG-137687).
      QT_VERSION: "6.9.3"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/checkout@v6
        with:
          repository: frankosterfeld/qtkeychain
          ref: "0.15.0"
          path: build-keychain/source
      - uses: actions/checkout@v6
        with:
          repository: libsdl-org/SDL
          ref: release-2.32.8
          path: build-sdl/source
      - uses: actions/download-artifact@v8
        with:
          name: wasm
          path: build-wasm
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Install Qt and the tests' scripts
        run: |
          pipx run --spec aqtinstall aqt install-qt ${{ matrix.qt-host }} desktop "$QT_VERSION" ${{ matrix.qt-kit }} \
            --modules qtmultimedia qtwebsockets --outputdir "$RUNNER_TEMP/qt"
          qt=$RUNNER_TEMP/qt/$QT_VERSION/${{ matrix.qt-folder }}
          # CMake takes a backslash for an escape.
          echo "QT_ROOT_DIR=${qt//\\//}" >> "$GITHUB_ENV"
          echo "WORKSPACE=${GITHUB_WORKSPACE//\\//}" >> "$GITHUB_ENV"
          echo "$qt/bin" >> "$GITHUB_PATH"
          npm ci --ignore-scripts --no-audit --no-fund
      - name: Put MSVC into the environment
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          for /f "delims=" %%i in ('vswhere -latest -property installationPath') do call "%%i\VC\Auxiliary\Build\vcvars64.bat"
          for %%v in (PATH INCLUDE LIB LIBPATH VCINSTALLDIR VCToolsRedistDir) do call echo %%v=%%%%v%%>>"%GITHUB_ENV%"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          # Git's own `link` would hide MSVC's linker.
          rm -f /usr/bin/link.exe
          choco install nsis --yes --no-progress
          printf '%s\n' CC=cl CXX=cl >> "$GITHUB_ENV"
      - name: Install zlib, libzip, giflib, qrcodegen and CivetWeb
        run: |
          # GitHub's Macs may come without vcpkg.
          if [ -z "$VCPKG_INSTALLATION_ROOT" ]; then
            VCPKG_INSTALLATION_ROOT=$RUNNER_TEMP/vcpkg
            git clone --depth 1 https://github.com/microsoft/vcpkg "$VCPKG_INSTALLATION_ROOT"
            "$VCPKG_INSTALLATION_ROOT/bootstrap-vcpkg.sh" -disableMetrics
          fi
          vcpkg=${VCPKG_INSTALLATION_ROOT//\\//}
          # Without its optional features, libzip needs only zlib.
          "$vcpkg/vcpkg" install zlib "libzip[core]" giflib nayuki-qr-code-generator "civetweb[core]" \
            --triplet=${{ matrix.triplet }} --vcpkg-root="$vcpkg"
          {
            # Only vcpkg's toolchain file knows what its zlib is called.
            echo "CMAKE_TOOLCHAIN_FILE=$vcpkg/scripts/buildsystems/vcpkg.cmake"
            echo "TRIPLET=-DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }}"
          } >> "$GITHUB_ENV"
      - name: Build QtKeychain
        run: |
          cmake -S build-keychain/source -B build-keychain/build -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DBUILD_WITH_QT6=ON -DBUILD_SHARED_LIBS=OFF -DBUILD_TRANSLATIONS=OFF -DBUILD_TESTING=OFF \
            -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR" -DCMAKE_INSTALL_PREFIX="$WORKSPACE/build-keychain/installed"
          cmake --build build-keychain/build --target install
      - name: Build SDL2
        run: |
          cmake -S build-sdl/source -B build-sdl/build -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DSDL_SHARED=ON -DSDL_STATIC=OFF -DSDL_TEST=OFF -DCMAKE_INSTALL_PREFIX="$WORKSPACE/build-sdl/installed"
          cmake --build build-sdl/build --target install
      - name: Build
        run: |
          cmake --preset default ${TRIPLET:+"$TRIPLET"} -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR" \
            -DQt6Keychain_ROOT="$WORKSPACE/build-keychain/installed" \
            -DSDL2_ROOT="$WORKSPACE/build-sdl/installed" \
            -DLEVELCRAFTER_WASM_MODULE="$WORKSPACE/build-wasm/rules.wasm"
          cmake --build build --target all tests
      - name: Test
        # The Debian job runs the suites that need PostgreSQL, Chromium or Tiled.
        run: >
          ctest --test-dir build --output-on-failure --no-tests=error --parallel 2
          --label-exclude '^needs-(postgresql|chromium|tiled)$'
      - name: Package
        # On GitHub's Macs, hdiutil now and then finds its own image busy.
        run: cmake --build build --target package || { sleep 30 && cmake --build build --target package; }
      - name: Run the packaged programs without the Qt that built them
        run: |
          installed=${RUNNER_TEMP//\\//}/installed
          cmake --install build --prefix "$installed"
          programs=$installed/bin
          [ -d "$programs" ] || programs=$installed/LevelCrafter.app/Contents/MacOS
          export PATH=/usr/bin:/bin LEVELCRAFTER_DATA_DIR=$RUNNER_TEMP/data
          "$programs/levelcrafter-cli" generate starter | "$programs/levelcrafter-cli" library import -
          "$programs/levelcrafter" --version | cat
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: |
            build/dist/*.exe
            build/dist/*.dmg
          if-no-files-found: error
