#!/usr/bin/env bash
# The sos command, as a user runs it. $SOS is a build of it with the sanitizers.
# shellcheck source=tests/engine/support/check.sh
source tests/engine/support/check.sh

replay() { printf '%s' "$1" | "$SOS" replay -; }
engine() { printf '%b' "$1" | "$SOS" engine "${@:2}"; }

# ---- Names and usage ----

expect 0 'Usage: sos replay*sos solve*sos engine*--all*--table*--movetime*--strength*--seed*' \
    "$SOS" --help
expect 0 'Usage: *' "$SOS" solve -h
expect 0 'sos [0-9]*.[0-9]*.[0-9]*' "$SOS" --version
expect 2 'Usage: *' "$SOS"
expect 2 '*"fly" is not a command*' "$SOS" fly --strength 3
expect 2 '*fast*--help*' "$SOS" engine --fast
expect 2 '*replay has no option --seed*' "$SOS" replay --seed 3 -
expect 2 '*replay takes one FILE*' "$SOS" replay
expect 2 '*solve takes one RECORD, in quotes*' "$SOS" solve 4x4 simple
expect 2 '*engine does not take "3"*' "$SOS" engine 3
for strength in 0 13; do
    expect 2 "*--strength takes a whole number from 1 to 12, not \"$strength\"*" \
        "$SOS" engine --strength "$strength"
done
expect 2 '*--level is gone*--strength*2, 6, 8, 9 and 12*' "$SOS" engine --level 3
expect 2 '*--seed*4294967295*' "$SOS" engine --seed 4294967296
expect 2 '*--table*' "$SOS" solve 3x3 --table 0
expect 2 '*--table*' "$SOS" solve 3x3 --table 99999999999999999999999
expect 2 '*--movetime*' "$SOS" solve 3x3 --movetime 86400001

# ---- replay ----

printf '# Friday\r\n4x2 1. sa1 2. ob1 3. sc1 4. od2\r\n' >"$scratch/game.sos"
expect 0 '4x2 general once Sa1 Ob1 Sc1 Od2

   a b c d
 1 S O S .
 2 . . . O

Scores: 1-0
Result: unfinished, player 2 to move' "$SOS" replay "$scratch/game.sos"
expect 0 '*Result: player 2 wins' replay '4x4 simple Od4 Sa1 Ob1 Sc1'
expect 0 '*Scores: 0-0-0*a draw between players 1, 2 and 3' replay '3x1 players=3 Oa1 Ob1 Oc1'
expect 0 '*a draw between players 1 and 3' replay '6x1 players=3 Sa1 Ob1 Sc1 Od1 Se1 Of1'
expect 0 '*player 1 to move with 2 turns in hand' replay '7x1 per-line Sa1 Ob1 Se1 Od1 Sc1'
expect 0 '*no more lines can be made' replay '3x1 Oa1'
expect 1 'sos: Move 2: "Oa1" is in a cell that is taken. (cell-taken)' replay '4x4 Sa1 Oa1'
expect 1 'sos: Cannot read */absent: No such file*' "$SOS" replay "$scratch/absent"
expect 1 "*No such file*echo '4x4 Sa1' | sos replay -" "$SOS" replay '4x4 Sa1'
expect 0 '4x4 general once Sa1*' "$SOS" replay 'https://example.org/#4x4,Sa1'
expect 1 '* (bad-link)' "$SOS" replay 'https://example.org/#game-4x4-general-once-Sa1'
expect 1 'sos: Cannot read *: Is a directory.' "$SOS" replay "$scratch"
printf '\xFF\xFE4\0x\0004\0' >"$scratch/utf-16.sos"
expect 1 '*save it as UTF-8. (bad-encoding)' "$SOS" replay "$scratch/utf-16.sos"
expect 1 '*64 KiB. (too-large)' "$SOS" replay /dev/zero

# What replay prints reads back: all of it as the game, and its board as a start.
replay_again() { replay "$1" | sed -n "$2" | "$SOS" replay - | sed -n 1p; }
expect 0 '4x2 general once Sa1 Ob1 Sc1 Od2' replay_again '4x2 Sa1 Ob1 Sc1 Od2' p
expect 0 '3x1 general per-line start=S-- turns=2' replay_again '3x1 per-line start=S-- turns=2' p
expect 0 '3x1 general once players=3 mover=3' replay_again '3x1 players=3 mover=3' p
expect 0 '4x2 general once start=SOS-/---O' replay_again '4x2 Sa1 Ob1 Sc1 Od2' 3,5p
expect 0 '4x2 * mover=2 scores=1-0' replay_again '4x2 Sa1 Ob1 Sc1 Od2' '2,$p'
expect 0 '4x2 general once Sa1 resigned=2' replay_again '4x2 Sa1 resigned=2' p
expect 0 '4x2 general once start=S---/---- resigned=2' replay_again '4x2 Sa1 resigned=2' '2,$p'
expect 0 '1x11 general once start=-/-/-/-/-/-/-/-/-/O/-' replay_again '1x11 Oa10' 3,14p
expect 0 '26x26 general once start=O-*-S' replay_again '26x26 Oa1 Sz26' 3,29p

replay_with_no_output() { "$SOS" replay "$scratch/game.sos" >&-; }
expect 1 'sos: Cannot write to the standard output.' replay_with_no_output

# ---- solve ----

expect 0 'value 1
bestmove Sc1
result player 1 wins by 1
values Sc1=1 Oc1=0
nodes [0-9]*
seconds [0-9]*' "$SOS" solve '3x1 Sa1 Ob1' --all
expect 0 $'value -1\n*result player 2 wins\nnodes*' "$SOS" solve --table 1 '7x2 simple'
expect 0 $'value 1\n*result a draw\n*' "$SOS" solve '5x1 Sa1 Ob1 Sc1 Od1'
expect 0 $'value 0\n*' "$SOS" solve - <<<'3x3'
expect 1 'unfinished with a value from *' "$SOS" solve 7x7 --movetime 1
expect 1 $'unfinished with a value from *\nnodes 1500\nseconds*' "$SOS" solve 7x7 --nodes 1
expect 0 $'reached by Sd1\nnodes*' "$SOS" solve '7x1 simple' --goal 1
expect 0 $'missed\nnodes*' "$SOS" solve '7x2 general' --goal 0
expect 0 $'reached by *' "$SOS" solve '7x2 general' --goal -1
expect 2 '*--goal takes a whole number*"1.5"*' "$SOS" solve 3x3 --goal 1.5
expect 0 $'missed Sa1=??? Oa1=*Og2=*\nnodes*' "$SOS" solve '7x2 general' --goal 0 --replies
# The replies come from the table, which offers that were banned must not displace.
nodes_of() { "$SOS" solve '6x4 simple Sa1 Sd1' --goal 0 "$@" | sed -n 's/^nodes //p'; }
expect 0 1 echo $(($(nodes_of --replies) < $(nodes_of) + 1000))
expect 2 '*--replies needs --goal*' "$SOS" solve 3x3 --replies
expect 2 '*--all or --goal*' "$SOS" solve 3x3 --all --goal 0
expect 1 '*too large to solve: the limits are 128 * 64 * 127 *' "$SOS" solve 26x26

# On each side of the limits in docs/engineers/limits.md: 64 and 65 cells, then 128 and 129 lines.
expect 1 'unfinished!(*too large*)' "$SOS" solve '8x8 diagonals=off' --movetime 1
expect 1 '*too large*' "$SOS" solve '13x5 diagonals=off'
expect 1 'unfinished!(*too large*)' "$SOS" solve '9x6 Oa1 Oi1' --movetime 1
expect 1 '*too large*' "$SOS" solve '9x6 Oa1 Sh1 Sb6'

expect 1 '* (two-players-only)' "$SOS" solve '3x3 players=3'
expect 1 '* (game-over)' "$SOS" solve '3x1 Sa1 Ob1 Sc1'
expect 1 '* (bad-size)' "$SOS" solve 2x2

# ---- play ----

play() { printf '%b' "$1" | "$SOS" play "${@:2}"; }
expect 0 '*You are player 2*Player 1 plays Sc1.*player 1 wins*3x1 general once Sa1 Ob1 Sc1' \
    play 'ob1\n' '3x1 Sa1' --strength 12
expect 0 '*a cell that is taken*is not a move*Try Sc1.*player 1 wins*' \
    play 'Sa1\nhello\n\nhint\r\nSc1\n' '3x1 Sa1 Ob1'
expect 0 '*Player 2 plays*Player 3 plays*no move of yours*4x4 general once players=3 Sa1 Sb1 Sc1' \
    play 'Sd4\nUNDO\nundo\nquit\nSa4\n' '4x4 players=3 Sa1 Sb1 Sc1'
expect 0 '* a b c d e f*6x6 general once' play ''
expect 0 '*player 1 wins*' play '' '3x1 Sa1 Ob1 Sc1'
expect 1 '* (bad-size)' play '' 2x2
for word in help '?'; do expect 0 '*> Sb1 *resign *3x3 general once' play "$word\n" 3x3; done
for word in q exit; do expect 0 $'*> \n3x3 general once' play "$word\nSa1\n" 3x3; done
expect 0 '*player 2 wins*3x3 general once resigned=1' play 'resign\n' 3x3

# Presses Ctrl+C at the first prompt, while the input stays open.
interrupt_play() {
    mkfifo "$scratch/keys" "$scratch/screen"
    "$SOS" play '4x4 Sa1 Ob2' <>"$scratch/keys" >"$scratch/screen" &
    { read -r -d '>' && kill -INT $! && cat; } <"$scratch/screen"
    wait $!
}
expect 130 '*4x4 general once Sa1 Ob2' interrupt_play

# ---- engine ----

# Prints each reply that is not the one that the transcript expects.
follow_transcript() {
    local transcript=tests/data/protocol.txt pattern reply
    sed -n 's/^> //p' $transcript | "$SOS" engine | grep -v '^info' >"$scratch/replies" || return
    while read -r pattern <&3; do
        read -r reply
        [[ $reply =~ ^($pattern)$ ]] || echo "$reply is not $pattern"
    done 3< <(sed -n 's/^< //p' $transcript) <"$scratch/replies"
    [ "$(grep -c '^< ' $transcript)" = "$(grep -c '' "$scratch/replies")" ]
}
expect 0 '' follow_transcript
expect 0 $'sosok\nreadyok' engine 'sos\r\nisready'
expect 0 sosok engine '\xEF\xBB\xBFsos\n'
expect 0 'status over scores 0 0 resigned 2' engine 'position 3x3 resigned=2\nstatus\n'

# This search would take a day, but its reader goes away.
abandon() { engine 'position 7x7\nisready\nsolve movetime 86400000\nquit\n' | head -n 1; }
expect 0 readyok abandon
expect 1 'sos: Cannot read the standard input.' "$SOS" engine <"$scratch"
expect 0 $'error The line is too long*bytes.\nreadyok' engine "$(printf '%0200000d' 0)\nisready\n"

opening() { engine 'position 9x9\ngo movetime 60000\nposition 9x8\ngo movetime 60000\n' "$@"; }
count_openings() { for seed in "$@"; do opening --strength 6 ${seed:+--seed "$seed"} | cksum; done; }
distinct_openings() { count_openings "$@" | sort -u | grep -c ''; }
expect 0 1 distinct_openings 7 7 7
expect 0 '[2-5]' distinct_openings 0 1 2 3 4294967295
expect 0 '[2-8]' distinct_openings '' '' '' '' '' '' '' ''

# ---- With little memory. The sanitizers need a vast address space, so this is the plain build. ----

in_16_mb() { (ulimit -v 16384 && exec build/sos "$@"); }
if [ "$(uname)" = Linux ]; then
    expect 0 $'value 0\n*' in_16_mb solve 4x4 --table 2048
    expect 0 'bestmove *' in_16_mb engine <<<$'position 26x26\ngo movetime 50'
    expect 1 '* (too-large)' in_16_mb replay /dev/zero
    expect 0 'error The line is too long*bytes.' in_16_mb engine < <(head -c 20000000 /dev/zero)
else
    echo "SKIPPED: the tests with little memory, which only Linux can limit."
fi
