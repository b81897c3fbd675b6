#!/usr/bin/env bash
# `sos match` and `sos rate`, with sound players and with bots that go wrong in every way.
# shellcheck source=tests/engine/support/check.sh
source tests/engine/support/check.sh

records=$scratch/records

# A bot that leaves a child of its own behind, and runs its argument when it is asked to move.
cat >"$scratch/bot.sh" <<'END'
sleep 600 >/dev/null 2>&1 &
while read -r verb _; do
    case $verb in
    sos) printf '\xEF\xBB\xBFinfo hello\r\nsosok\r\n' ;;
    go) eval "$1" ;;
    esac
done
END
bot() { printf 'exec bash %q %q' "$scratch/bot.sh" "$1"; }

# ---- Usage ----

expect 2 '*match takes two players*' "$SOS" match 3
expect 2 '*rate takes one player, in quotes*' "$SOS" rate python3 bot.py
for player in 0 13 '' strength:x; do
    expect 2 "*\"$player\" is not a player*" "$SOS" match 3 "$player"
done
expect 0 '*against 1, seed 1: *' "$SOS" match strength:3 1 --games 2 --seed 1
expect 2 '*--games*' "$SOS" match 1 2 --games 0
expect 2 '*rate has no option --rules*' "$SOS" rate 3 --rules 8x8
expect 1 '* (bad-size)' "$SOS" match 1 2 --rules 2x2
expect 1 '*--rules is over.' "$SOS" match 1 2 --rules '3x3 resigned=1'
expect 1 'sos: Cannot write *: Is a directory.' "$SOS" match 1 2 --records "$scratch"
echo kept >"$records"
expect 1 '*No game was played, since "./absent" ended with exit status 127.' \
    "$SOS" match 1 ./absent --records "$records"
expect 0 kept cat "$records"

# ---- Sound players ----

# Whoever moves first wins here, so the seats must alternate for the score to be even.
expect 0 $'12 against 11, seed 5: 2 won, 0 drawn, 2 lost\nscore 50.0% ± 37.0' \
    "$SOS" match 12 11 --rules '3x1 Sa1 Ob1' --games 4 --seed 5
expect 0 $'*0 won, 3 drawn, 0 lost\nscore 33.3% ± *' "$SOS" match 1 2 --rules '3x1 players=3 Oa1' --games 3
expect 0 '*score [89]?.?%*' "$SOS" match 4 2 --games 100 --seed 1

games() { "$SOS" match "$@" --rules 4x4 --records "$records" >/dev/null && cat "$records"; }
expect 0 "$(games 3 4 --games 6 --seed 7)" games 3 4 --games 6 --seed 7
distinct() { games "$@" | sort -u | grep -cE '^4x4 general once( [SO][a-d][1-4]){16}$'; }
expect 0 6 distinct 3 4 --games 6 --seed 7

# Two programs with no chance in their play get an opening for each pair of games.
fixed="$SOS engine --strength 3 --seed 1"
expect 0 3 distinct "$fixed" "$fixed" --games 6 --seed 7
expect 0 1 distinct "$fixed" "$fixed" --games 6 --opening 0

# ---- Bots that go wrong lose that game, and the match goes on ----

# Every process from here on inherits this pipe, which therefore ends only when all of them have.
mkfifo "$scratch/alive"
exec 8<>"$scratch/alive" 7<"$scratch/alive"

loses() {
    expect 0 "Game 1 is lost by *, which $2
  position 3x3 general once Sa1*Game 2 is lost*0 won, 0 drawn, 2 lost
forfeits 2*" "$SOS" match "$(bot "$1")" 1 --rules '3x3 Sa1' --games 2 --records "$records"
    expect 0 $'3x3 general once Sa1* resigned=[12]\n3x3 * resigned=[12]' cat "$records"
}
loses 'exit 3' 'ended with exit status 3.'
loses 'kill -9 $$' 'ended with signal 9.'
loses 'echo bestmove Oa1' 'made an illegal move.*"Oa1" is in a cell that is taken.'
loses 'echo bestmove pass' 'made an illegal move. "pass" is not a move*'
loses 'printf "error \033[2J\n"' 'replied: error �?2J'
for hang in 'sleep 600' 'yes info'; do
    expect 0 '*sent no "bestmove" within 2001 ms*1 won, 0 drawn, 0 lost*' \
        "$SOS" match 1 "$(bot "$hang")" --games 1 --movetime 1
done

# The bot itself interrupts the match, so that this comes in the middle of a move.
expect 143 '@(|*Terminated*)' "$SOS" match "$(bot 'kill $PPID; sleep 600')" 1 --movetime 600000

exec 8>&-
expect 1 '' read -r -t 60 -u 7 # a time-out has another status

# ---- rate ----

expect 0 $'*lost nearly every game*\nrating +([0-9]) ± +([0-9])' \
    "$SOS" rate "$(bot 'exit 1')" --games 12
