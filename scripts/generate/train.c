/* Improves the move ordering of the general game's prover, and prints
 * engine/search/exact/general/general_order.c.
 *
 * It uses simultaneous perturbation: each trial solves a fresh random position twice, with every
 * weight nudged one way and then the other, and moves them all towards the side that took fewer
 * nodes. No position is used twice, so there is nothing to overfit. */
#define SOS_TRAINING 1

#include <math.h>
#include <stdio.h>

#include "../bench/tool.h"
#include "rules/queries.h"
#include "search/exact/general/general_order.h"
#include "search/play/greedy.h"
#include "search/strengths.h"

enum {
    NUDGE = 10,
    NODE_LIMIT = 100000,
    FREE_NODES = 300, /* added to both counts, so that trivial positions say little */
    TRIES_FOR_S = 8,
    SIZE = 29,
};

typedef struct {
    double of[AIMS][ORDERING_FEATURES];
} Weights;

/* Players build traps with S, and positions full of traps are the ones that take work. */
static bool play_mostly_s(SosGame *game, int size, Random *random) {
    Position position;
    sos_position_load(&position, game);
    if (proof_size(&position) <= size || !position.counts[CELL_SAFE]) return false;
    int move = sos_greedy_move(&position, random);
    for (int tries = 0; tries < TRIES_FOR_S && move_letter(move) != END; tries++)
        move = sos_greedy_move(&position, random);
    tool_play(game, sos_position_export(&position, move));
    return true;
}

static SosGame *random_position(Random *random) {
    const char *mode = random_chance(random, 25) ? "per-line" : "once";
    int columns = 5 + random_below(random, 4);
    int rows = 5 + random_below(random, 3);
    char rules[48];
    snprintf(rules, sizeof rules, "%dx%d %s", columns, rows, mode);
    SosGame *game = tool_game(rules);
    int size = SIZE + random_below(random, 4);
    while (play_mostly_s(game, size, random)) {
    }
    return game;
}

static void add(Weights *weights, const Weights *direction, double distance) {
    for (int aim = 0; aim < AIMS; aim++)
        for (int i = 0; i < ORDERING_FEATURES; i++)
            weights->of[aim][i] += distance * direction->of[aim][i];
}

static double cost(const SosGame *game, Weights weights, const Weights *direction, double nudge) {
    add(&weights, direction, nudge);
    for (int aim = 0; aim < AIMS; aim++)
        for (int i = 0; i < ORDERING_FEATURES; i++)
            sos_ordering_weights[aim][i] = (int16_t)lround(weights.of[aim][i]);
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = SOS_SOLVE;
    options.node_limit = NODE_LIMIT;
    return log((double)tool_search(game, &options, 0).nodes + FREE_NODES);
}

static void run_trial(Weights *weights, double rate, Random *random) {
    Weights direction = {0};
    for (int aim = 0; aim < AIMS; aim++)
        for (int i = 0; i < ORDERING_FEATURES; i++)
            direction.of[aim][i] = random_chance(random, 50) ? 1 : -1;
    SosGame *game = random_position(random);
    if (!status_of(game).over) {
        double backward = cost(game, *weights, &direction, -NUDGE);
        double gain = backward - cost(game, *weights, &direction, NUDGE);
        add(weights, &direction, rate * fmax(-1, fmin(gain, 1)));
    }
    sos_game_free(game);
}

int main(int argc, char **argv) {
    (void)argc;
    tool_allow_flags(argv, (const char *[]){"--trials", "--seed", NULL});
    int trials = tool_number(argv, "--trials", 4000);
    Random random = {scramble((uint64_t)tool_number(argv, "--seed", 1))};
    Weights weights;
    for (int aim = 0; aim < AIMS; aim++)
        for (int i = 0; i < ORDERING_FEATURES; i++)
            weights.of[aim][i] = sos_ordering_weights[aim][i];
    for (int trial = 0; trial < trials; trial++)
        run_trial(&weights, 3.0 * (trials - trial) / trials, &random);

    puts("/* Written by `make train`. A row for each Aim. */\n#include "
         "\"search/exact/general/general_order.h\"\n\n"
         "FITTED int16_t sos_ordering_weights[AIMS][ORDERING_FEATURES] = {");
    for (int aim = 0; aim < AIMS; aim++)
        for (int i = 0; i < ORDERING_FEATURES; i++)
            printf("%s%ld%s", i ? "" : "    {", lround(weights.of[aim][i]),
                   i + 1 < ORDERING_FEATURES ? ", " : "},\n");
    puts("};");
    return 0;
}
