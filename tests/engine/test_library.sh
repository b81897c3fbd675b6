#!/usr/bin/env bash
# What build/libsos.a promises to the programs that link it.
# shellcheck source=tests/engine/support/check.sh
source tests/engine/support/check.sh

# Prints "TYPE NAME" for each symbol, without the underscore that macOS puts first.
symbols() { nm "$@" build/libsos.a | awk 'NF > 1 { sub(/^_/, "", $NF); print $(NF - 1), $NF }'; }

names_without_prefix() { symbols -g | awk '$1 != "U" && $2 !~ /^sos_/'; }
expect 0 '' names_without_prefix

# No I/O and no clock. Names that start with an underscore are the compiler's own.
outside_calls() {
    symbols | awk '$1 == "U" && $2 !~ /^(sos_|_|GLOBAL_OFFSET|mem|str|b(zero|cmp)$|(m|c|re)alloc$|free$)/ ||
                   $2 ~ /printf|assert/'
}
expect 0 '' outside_calls

unpinned_functions() {
    grep -o 'sos_[a-z_]*(' engine/sos.h | tr -d '(' | while read -r name; do
        grep -qw "$name" tests/engine/test_names.c || echo "Pin $name in test_names.c."
    done
}
expect 0 '' unpinned_functions

# Prints the first block of a language from the documentation.
documented() { awk "/^\`\`\`\$/ && inside { exit } inside; /^\`\`\`$1\$/ { inside = 1 }" docs/engineers/c-api.md; }

run_example() {
    documented c >"$scratch/example.c"
    $CC -std=c11 -Wall -Wextra -Werror -Iengine "$scratch/example.c" build/libsos.a \
        -o "$scratch/example" && "$scratch/example"
}
expect 0 "$(documented text)" run_example

# ---- Installed ----

staged=$scratch/stage/opt/sos
install_staged() {
    (umask 027 && MAKEFLAGS='' make -s install DESTDIR="$scratch/stage" PREFIX=/opt/sos) &&
        (cd "$staged" && find . ! -type d | LC_ALL=C sort | xargs)
}
expect 0 './bin/sos ./include/sos.h ./lib/libsos.*a ./lib/*pkgconfig/sos.pc' install_staged
expect 0 'prefix=/opt/sos*' cat "$staged/lib/pkgconfig/sos.pc"
expect 0 '' find "$staged" ! -type l ! -perm -444

# Prints where the libraries went and what sos.pc says of it, then all that uninstalling leaves.
install_in() (
    export MAKEFLAGS='' DESTDIR=$scratch/other
    make -s install PREFIX=/usr LIBDIR="$1" && cd "$DESTDIR" && find . -name libsos.a &&
        grep -rh ^libdir . && cd "$OLDPWD" && make -s uninstall PREFIX=/usr LIBDIR="$1" &&
        find "$DESTDIR" ! -type d
)
expect 0 $'./usr/lib64/libsos.a\nlibdir=${prefix}/lib64' install_in lib64
expect 0 $'./opt/lib/libsos.a\nlibdir=/opt/lib' install_in /opt/lib

# What make would run on macOS.
printf '#!/bin/sh\necho Darwin\n' >"$scratch/uname" && chmod +x "$scratch/uname"
expect 0 '*install_name_tool -id "/opt/sos/lib/libsos.2.dylib" "/stage/opt/sos/lib/*' \
    env PATH="$scratch:$PATH" MAKEFLAGS='' make -n install DESTDIR=/stage PREFIX=/opt/sos

pkg() { PKG_CONFIG_PATH=$staged/lib/pkgconfig pkg-config --define-variable=prefix="$staged" "$@" sos; }
expect 0 "sos $(pkg --modversion)" "$staged/bin/sos" --version

run_installed_example() {
    # shellcheck disable=SC2046
    $CC "$scratch/example.c" $(pkg --cflags --libs) -o "$scratch/shared" &&
        LD_LIBRARY_PATH=$staged/lib DYLD_LIBRARY_PATH=$staged/lib "$scratch/shared"
}
expect 0 "$(documented text)" run_installed_example

plugin() { $CC -shared -fPIC -Iengine "$scratch/example.c" build/libsos.a -o "$scratch/plugin.so"; }
expect 0 '' plugin

if [ "$(uname)" = Linux ]; then
    exported() { nm -D --defined-only "$staged/lib/libsos.so" | awk '{ print $3 }' | sort; }
    expect 0 "$(grep -o 'sos_[a-z_]*(' engine/sos.h | tr -d '(' | sort -u)" exported
else
    echo "SKIPPED: the test of the exported names, which needs Linux's nm."
fi
