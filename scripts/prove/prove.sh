#!/bin/sh
# `make prove`: asks the driver for jobs and adds their results to the journal, until it has a proof.
set -eu
: "${RECORD:?is needed, as in: make prove RECORD='5x5 simple' JOURNAL=build/5x5.journal}"
: "${JOURNAL:?is needed: it names the file that keeps the results}"
for setting in "JOBS=$JOBS" "BUDGET=$BUDGET" "TABLE=$TABLE"; do
    echo "$setting" | grep -Eqx '[A-Z]+=[1-9][0-9]{0,8}' && continue
    echo "$setting is not a whole number from 1 to 999999999." >&2
    exit 2
done

PROVED=3 # the driver's exit status

machines=$(echo "${MACHINES:-here}" | tr , '\n' | wc -l)
proof=${JOURNAL%.journal}.proof
last_jobs=""
trap 'echo "Stopped. The same command goes on from the journal." >&2; exit 130' INT

while :; do
    status=0
    output=$(build/tools/prove "$RECORD" "$JOURNAL" --workers $((JOBS * machines)) \
        --budget "$BUDGET") || status=$?
    [ $status != $PROVED ] || break
    [ $status = 0 ] || exit $status

    # GNU parallel can report success for jobs that never ran, which would be asked for without end.
    if [ "$output" = "$last_jobs" ]; then
        echo "The jobs added no result to the journal. Check SOLVER and MACHINES." >&2
        exit 1
    fi
    last_jobs=$output

    mkdir -p "$(dirname "$JOURNAL")"
    # A line that a kill cut short must not run on into the next.
    [ ! -s "$JOURNAL" ] || [ -z "$(tail -c 1 "$JOURNAL")" ] || echo >>"$JOURNAL"
    echo "$output" | scripts/prove/solve-jobs.sh --nodes "$BUDGET" --replies >>"$JOURNAL"
done

echo "$output" >"$proof"
echo "proof $proof"
grep '^value' "$proof"
