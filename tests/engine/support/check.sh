# shellcheck shell=bash
# Shared by the test_*.sh scripts, which run from the project's root. It gives them `expect` and a
# $scratch folder, and sets their exit status.
set -uo pipefail

scratch=$(mktemp -d)
checks=0

finish() {
    local status=$?
    if [ -e "$scratch/failed" ]; then status=1; fi
    rm -rf "$scratch"
    if [ "$status" = 0 ]; then echo "[  PASSED  ] $0: $checks checks"; fi
    exit "$status"
}
trap finish EXIT

fail() {
    printf '[  FAILED  ] %s\n' "$@" >&2
    touch "$scratch/failed"
}

# expect STATUS PATTERN COMMAND...: the command's whole output must match the glob pattern.
expect() {
    local wanted_status=$1 pattern=$2 output status
    shift 2
    output=$("$@" 2>&1)
    status=$?
    checks=$((checks + 1))
    # shellcheck disable=SC2053
    if [[ $status != "$wanted_status" || $output != $pattern ]]; then
        fail "$*" "wanted $wanted_status: $pattern" "got $status: $output"
    fi
}
