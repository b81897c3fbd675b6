/* `sos match`: one player against another, from each seat in turn. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "cli/arena/arena.h"
#include "cli/print.h"

/* Two programs may have no chance in their play, and would then repeat one game. */
enum { OPENING_BETWEEN_PROGRAMS = 2 };

/* Half the 95% interval of the score. Two won and two lost games are added, so that a one-sided
 * match does not claim an error of 0. */
static double error_bar(const Tally *tally, int games) {
    double count = games + 4;
    double sum = tally->points + 2;
    double variance = (tally->squares + 2 - sum * sum / count) / (count - 1);
    return 1.96 * sqrt(variance / count);
}

static void print_score(const Arena *arena, const Tally *tally) {
    const Arguments *arguments = arena->arguments;
    printf("%s against %s, seed %" PRIu32 ": ", arguments->operands[0], arguments->operands[1],
           arguments->search.seed);
    tally_print(tally);
    if (arena->forfeits) printf("forfeits %d\n", arena->forfeits);
    printf("score %.1f%% ± %.1f\n", 100 * tally->points / arena->played,
           100 * error_bar(tally, arena->played));
}

int command_match(const Arguments *arguments) {
    Arena arena;
    int status = arena_open(&arena, arguments, 2);
    if (status != EXIT_SUCCESS) return arena_close(&arena, status);
    if (arguments->opening_moves >= 0)
        arena.opening_moves = arguments->opening_moves;
    else if (arena.players[0].command && arena.players[1].command)
        arena.opening_moves = OPENING_BETWEEN_PROGRAMS;

    Tally tally = {0};
    for (double points = 0; arena_play(&arena, &points);) {
        tally_add(&tally, points);
        print_progress("game %d of %d, score %.0f%%", arena.played, arguments->games,
                       100 * tally.points / arena.played);
    }
    clear_progress();
    if (arena.played) print_score(&arena, &tally);
    return arena_close(&arena, status);
}
