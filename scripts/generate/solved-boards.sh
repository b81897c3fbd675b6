#!/bin/sh
# `make solved-boards`: solves the empty boards of docs/players/solved-boards.md and prints its table.
set -eu

# cell SIZE MODE
cell() {
    solution=$(build/sos solve "$1 $2" --table 2000) || exit
    echo "$solution" |
        awk '$1 == "value" { value = $2 } $1 == "seconds" { printf "%s | %.2f", value, $2 }'
}

echo "| Board | Simple | Seconds | General | Seconds |"
echo "| --- | ---: | ---: | ---: | ---: |"
for rows in 1 2 3 4 5; do
    for columns in $(seq $((rows < 3 ? 3 : rows)) $((25 / rows))); do
        size=${columns}x$rows
        simple=$(cell "$size" simple)
        general=" | "
        if [ $((columns * rows)) -le 20 ] || [ "$size" = 5x5 ]; then
            general=$(cell "$size" general)
        fi
        echo "| $size | $simple | $general |"
    done
done
