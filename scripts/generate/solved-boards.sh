#!/bin/sh
# `make solved-boards`: solves the empty boards of docs/players/solved-boards.md and prints its table.
set -eu

LONGEST_SIDE=26
MOST_SIMPLE_CELLS=30
MOST_GENERAL_CELLS=26

# cell SIZE MODE
cell() {
    solution=$(build/sos solve "$1 $2" --table 2000) || exit
    echo "$solution" | awk '$1 == "value" { value = $2 }
        $1 == "nodes" { printf "%s | %.2f", value, $2 / 1e6 }'
}

echo "| Board | Simple | Work | General | Work |"
echo "| --- | ---: | ---: | ---: | ---: |"
for rows in 1 2 3 4 5; do
    for columns in $(seq $((rows < 3 ? 3 : rows)) $LONGEST_SIDE); do
        [ $((columns * rows)) -le $MOST_SIMPLE_CELLS ] || break
        size=${columns}x$rows
        simple=$(cell "$size" simple)
        general=" | "
        [ $((columns * rows)) -gt $MOST_GENERAL_CELLS ] || general=$(cell "$size" general)
        echo "| $size | $simple | $general |"
    done
done
