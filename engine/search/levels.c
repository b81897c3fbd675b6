#include "search/levels.h"

#include "search/exact/prover.h"

enum {
    /* With more safe cells than these, a proof is hopeless and the solver is not started. */
    SOLVABLE_SAFE = 28,
    SOLVABLE_SAFE_SIMPLE = 40,
    /* The same for the race. It goes further where traps split the board into regions. */
    RACE_SAFE = 20,
    /* With more than these, no lookahead can see who will run out of quiet moves. */
    OPENING_SAFE = 48,
    /* The proof_size past which a proof will probably come too late. */
    LIKELY_SOLVED = 40,
    BRIEF_NODES = 15000,
    FALLBACK_NODES = 200000,
};

#define UNLIMITED (UINT64_MAX / 2)

static const Eyesight LEARNER = {{85, 75, 50, 50}, {65, 55, 30, 30}, 60};
static const Eyesight CAREFUL = {{100, 100, 100, 100}, {100, 100, 99, 99}, 100};

/* Levels 3 and 4 have budgets that make each a clear step up, but not out of reach. */
static Level full_level(int number) {
    switch (number) {
    case 1:
        return (Level){.eyesight = &LEARNER};
    case 2:
        return (Level){.eyesight = &CAREFUL};
    case 3:
        return (Level){.lookahead_nodes = 1300, .solver_nodes = 300, .playout_laps = 2};
    case 4:
        return (Level){.lookahead_nodes = 3000, .solver_nodes = 2000, .playout_laps = 12};
    default:
        return (Level){.race_nodes = 60000,
                       .lookahead_nodes = UNLIMITED,
                       .solver_nodes = UNLIMITED,
                       .playout_laps = 128,
                       .uses_book = true};
    }
}

static uint64_t useful_lookahead(const Position *position, bool solver_follows) {
    int scoring = position->counts[CELL_SCORING];
    if (position->counts[CELL_SAFE] > OPENING_SAFE || scoring > 1) return BRIEF_NODES;
    /* Whether to spoil a last point turns on the end, which is out of sight without the solver. */
    if (!solver_follows) return scoring ? BRIEF_NODES : UNLIMITED;
    bool is_small = position->simple || proof_size(position) <= LIKELY_SOLVED;
    return is_small ? BRIEF_NODES : FALLBACK_NODES;
}

static bool is_worth_racing(const Position *position) {
    const int *counts = position->counts;
    return !position->simple && position->turns == 1 && !counts[CELL_SCORING] &&
           counts[CELL_TRAP] && counts[CELL_SAFE] &&
           counts[CELL_SAFE] <= RACE_SAFE + counts[CELL_TRAP] / 4;
}

Level sos_level_for(int number, const Position *position, unsigned reductions) {
    Level level = full_level(number);
    if (!sos_prover_accepts(position, reductions) ||
        position->counts[CELL_SAFE] > (position->simple ? SOLVABLE_SAFE_SIMPLE : SOLVABLE_SAFE))
        level.solver_nodes = 0;
    if (!is_worth_racing(position)) level.race_nodes = 0;
    uint64_t useful = useful_lookahead(position, level.solver_nodes > 0);
    if (level.lookahead_nodes > useful) level.lookahead_nodes = useful;
    return level;
}
