#!/bin/sh
# Makes sure that the tools for some groups of work are there:
#
#     scripts/setup.sh [--no-install] GROUP...
#
# Tools on PATH are used as they are. Missing ones are installed with apt-get, and the JavaScript
# tools with npm. Servers are only unpacked, under build/, because installing one would start it.
# With --no-install, or where apt-get cannot help, it says what is needed and fails.
set -eu
cd "$(dirname "$0")/.."

MIN_NODE=18.19.0
MIN_EMSCRIPTEN=3.1.6
SERVERS=build/servers # tests/web/support/process.js looks there too

install=yes
debian=""   # the missing packages, by their Debian names
homebrew="" # and by Homebrew's
servers=""  # the missing servers
too_old=""  # a line for each tool that is there but cannot be used

say() { printf '%s\n' "$@" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
is_macos() { [ "$(uname -s)" = Darwin ]; }
is_debian() { grep -qsx ID=debian /etc/os-release; }

# missing DEBIAN_PACKAGE [HOMEBREW_PACKAGES]
missing() {
    case "$debian " in *" $1 "*) return ;; esac
    debian="$debian $1"
    case "$homebrew " in *" ${2:-} "*) ;; *) homebrew="$homebrew${2:+ $2}" ;; esac
}

# at_least VERSION MINIMUM
at_least() {
    [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)" = "$2" ]
}

# need_version COMMAND MINIMUM DEBIAN_PACKAGE HOMEBREW_PACKAGE
need_version() {
    if ! has "$1"; then
        missing "$3" "$4"
        return
    fi
    version=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+' | head -n 1)
    at_least "${version:-0}" "$2" && return
    too_old="$too_old  $4 $2 or later (the $1 on PATH is ${version:-not working})
"
    homebrew="$homebrew $4"
}

need_server() {
    has "$1" || [ -x "$SERVERS/$1" ] || servers="$servers $1"
}

has_header() { echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E - >/dev/null 2>&1; }
has_fuzzer() { ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer* >/dev/null 2>&1; }

# The same places as tests/web/support/browser.js.
has_chromium() {
    [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || has chromium || has chromium-browser ||
        has google-chrome || [ -d "/Applications/Google Chrome.app" ]
}

check() {
    case $1 in
    compiler)
        has "${CC:-cc}" || missing gcc
        has_header stdio.h || missing libc6-dev
        ;;
    native)
        check compiler
        has_header cmocka.h || pkg-config cmocka 2>/dev/null ||
            missing libcmocka-dev cmocka
        has pkg-config || missing pkgconf pkgconf
        ;;
    node)
        need_version node $MIN_NODE nodejs node
        ;;
    parallel)
        # Another program of this name comes with moreutils.
        parallel --version 2>/dev/null | grep -q GNU || missing parallel parallel
        ;;
    web)
        need_version "${EMCC:-emcc}" $MIN_EMSCRIPTEN emscripten emscripten
        check node
        [ $install = no ] || has npm || missing npm node
        ;;
    chromium)
        has_chromium || missing "chromium$(is_debian && echo -headless-shell)" google-chrome
        has git || missing git git
        ;;
    browsers)
        check chromium
        has firefox-esr || has firefox || missing firefox-esr firefox
        has WebKitWebDriver || missing webkit2gtk-driver
        has Xvfb || missing xvfb
        ;;
    servers)
        need_server caddy
        need_server nats-server
        # For systemd-analyze. A system that lacks it is not run by systemd, so this starts nothing.
        is_macos || has systemd-analyze || missing systemd
        ;;
    lint)
        has clang-format || missing clang-format clang-format
        has clang-tidy || missing clang-tidy llvm
        ;;
    fuzz)
        has clang || missing clang llvm
        { has clang && has_fuzzer; } || missing libclang-rt-dev llvm
        ;;
    coverage)
        has gcovr || missing gcovr gcovr
        ;;
    *)
        say "No such group: $1" \
            "Groups: compiler native node parallel web chromium browsers servers lint fuzz coverage"
        exit 2
        ;;
    esac
}

check_all() {
    debian="" homebrew="" servers="" too_old=""
    for group in "$@"; do check "$group"; done
}

# give_up REASON
give_up() {
    say "$1 Install these, then try again:"
    for package in $debian $servers; do say "  $package"; done
    printf '%s' "$too_old" >&2
    if is_macos; then
        [ -z "$homebrew$servers" ] || say "With Homebrew:" "  brew install$homebrew$servers"
        case $homebrew in *llvm*) say '  export PATH="$(brew --prefix llvm)/bin:$PATH"' ;; esac
    elif [ -n "$debian" ]; then
        say "On Debian or Ubuntu:" "  sudo apt-get install$debian"
    fi
    exit 1
}

prepare_apt() {
    [ $install = yes ] || give_up "Building sos-board from source needs tools that are missing."
    has apt-get || give_up "Some tools are missing, and there is no apt-get to install them."
    as_root=""
    if [ "$(id -u)" != 0 ]; then
        has sudo || give_up "Some tools are missing, and there is no sudo to install them with."
        as_root=sudo
    fi
    say "Missing:$debian$servers" "Installing with ${as_root:+sudo }apt-get."
    # One unreachable source fails the update, though the others may have all that is needed.
    $as_root apt-get update -qq || true
}

install_packages() {
    # A machine that has just started may still be installing its own updates, so wait for those.
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends \
        -o DPkg::Lock::Timeout=300 $debian || give_up "apt-get failed."
}

# Takes each program out of its package, whose scripts are never run. So no service is started or
# enabled, and nothing changes outside build/.
unpack_servers() {
    rm -rf $SERVERS/download
    mkdir -p $SERVERS/download
    (cd $SERVERS/download && apt-get download -q $servers) || give_up "apt-get failed."
    for package in $SERVERS/download/*.deb; do dpkg-deb --extract "$package" $SERVERS/download; done
    mv $SERVERS/download/usr/*bin/* $SERVERS
    rm -rf $SERVERS/download
}

install_node_modules() {
    if [ $install = no ]; then
        [ -x node_modules/.bin/esbuild ] && [ -x node_modules/.bin/tsc ] && return
        say "The JavaScript build tools are missing. Run: npm ci --ignore-scripts"
        exit 1
    fi
    cmp -s package-lock.json node_modules/.installed-lock && return
    say "Installing the JavaScript tools with npm."
    # Without --ignore-scripts, npm would call back into make to build the package.
    npm ci --ignore-scripts --include=dev
    cp package-lock.json node_modules/.installed-lock
}

if [ "${1:-}" = --no-install ]; then
    install=no
    shift
fi

check_all "$@"
if [ -z "$too_old" ] && [ -n "$debian$servers" ]; then
    prepare_apt
    [ -z "$debian" ] || install_packages
    [ -z "$servers" ] || unpack_servers
    check_all "$@"
fi
[ -z "$too_old" ] || give_up "Some tools are too old."
[ -z "$debian$servers" ] || give_up "Some tools are still missing."

case " $* " in *" web "*) install_node_modules ;; esac
