# shellcheck shell=bash disable=SC2034
# What ./dev and .ci/run need, and how they install it.
#
# An entry is a Debian package, or COMMAND=PACKAGE where that command from any source will do.

requirements="a C++20 compiler, CMake 3.22, Ninja, zlib, libzip, giflib, qrcodegen, CivetWeb, SDL2, QtKeychain, \
and Qt 6.4 or later with Multimedia, Svg, WebSockets, the SQLite driver and the Linguist tools, and a clang for \
WebAssembly (see docs/wasm.md)"

for_building=("c++=g++" cmake=cmake ninja=ninja-build qt6-base-dev qt6-l10n-tools qt6-multimedia-dev qt6-svg-dev
    qt6-tools-dev qt6-websockets-dev qtkeychain-qt6-dev zlib1g-dev libsdl2-dev
    libcivetweb-dev libgif-dev libqrcodegencpp-dev libzip-dev
    clang lld wasi-libc libc++-14-dev-wasm32 libc++abi-14-dev-wasm32 libclang-rt-14-dev-wasm32)
# Qt loads these at run time, so nothing above depends on all of them.
for_running=(qt6-qpa-plugins libqt6sql6-sqlite qt6-svg-plugins qt6-translations-l10n fonts-dejavu-core)
for_scripts=(node=nodejs npm=npm)
for_backend=(postgresql)
for_testing=(python3=python3 chromium=chromium firefox-esr=firefox-esr dbus-daemon=dbus
    gnome-keyring-daemon=gnome-keyring tiled=tiled openssl=openssl)
for_packaging=(dpkg-shlibdeps=dpkg-dev file=file lintian=lintian desktop-file-validate=desktop-file-utils
    appstreamcli=appstream update-mime-database=shared-mime-info)
for_fuzzing=("clang++=clang" libclang-rt-dev llvm-symbolizer=llvm)
for_linting=("${CLANG_FORMAT:-clang-format-14}=clang-format-14" "${CLANG_TIDY:-clang-tidy-14}=clang-tidy-14"
    python3=python3 shellcheck=shellcheck)

fail() {
    echo "$*" >&2
    exit 1
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
    [[ $(dpkg-query --show --showformat=' ${db:Status-Status}' "$1" 2>/dev/null) == *" installed"* ]]
}

is_missing() {
    case $1 in
    *=*) ! command -v "${1%%=*}" >/dev/null ;;
    # Debian keeps the server off PATH, in a folder for each version.
    postgresql)
        [[ -z ${LEVELCRAFTER_POSTGRES_BIN:-} ]] && ! command -v initdb >/dev/null &&
            ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null
        ;;
    # The SVG plugins have a package of their own only in later releases; before, they come with the library.
    qt6-svg-plugins) has_apt && ! is_installed "$1" && apt-cache show "$1" >/dev/null 2>&1 ;;
    # Without apt, libraries are left for CMake to look for.
    *) has_apt && ! is_installed "$1" ;;
    esac
}

missing_among() {
    local entry
    for entry in "$@"; do
        if is_missing "$entry"; then printf '%s ' "${entry#*=}"; fi
    done
}

# Installs those of the entries that are missing.
need() {
    local missing as_root=()
    read -ra missing <<<"$(missing_among "$@")"
    ((${#missing[@]} > 0)) || return 0

    has_apt || fail "Install these first (named as in Debian): ${missing[*]}. LevelCrafter needs $requirements."
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "There is no sudo. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One broken source must not stop an installation from the others.
    "${as_root[@]}" apt-get update -qq >&2 || true
    # The fresh lists may know a package that the old ones did not.
    read -ra missing <<<"$(missing_among "$@")"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2
}
