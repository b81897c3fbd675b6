#!/usr/bin/env bash
# seed.sh record|protocol FOLDER: writes the samples of tests/data as a fuzzer's first inputs.
set -euo pipefail
mkdir -p "$2"

if [ "$1" = record ]; then
    count=0
    grep -hv '^//' tests/data/records-*.tsv | cut -f1 | while IFS= read -r sample; do
        count=$((count + 1))
        printf '%b' "$sample" >"$2/sample-$count"
    done
else
    awk -v folder="$2" '/^> position/ { close(file); count++ }
        /^> / { file = folder "/sample-" count; print substr($0, 3) >file }' tests/data/protocol.txt
fi
