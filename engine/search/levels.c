#include "search/levels.h"

#include "search/prover.h"

enum {
    /* With more safe cells than these, a proof is hopeless and the lookahead gets all the time. */
    SOLVABLE_SAFE = 28,
    SOLVABLE_SAFE_SIMPLE = 40,
    /* With more than these, no lookahead can see who will run out of quiet moves. */
    OPENING_SAFE = 48,
    /* Twice the safe cells plus the frozen ones, past which a proof will probably come too late. */
    LIKELY_SOLVED = 40,
    BRIEF_NODES = 15000,
    FALLBACK_NODES = 200000,
};

#define UNLIMITED (UINT64_MAX / 2)

static const Eyesight LEARNER = {{85, 75, 50, 50}, {65, 55, 30, 30}, 60};
static const Eyesight CAREFUL = {{100, 100, 100, 100}, {100, 100, 99, 99}, 100};

/* The budgets of levels 3 and 4 are set so that the steps between levels are even on 6x6. */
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
        return (Level){.lookahead_nodes = UNLIMITED,
                       .solver_nodes = UNLIMITED,
                       .playout_laps = 128,
                       .uses_book = true};
    }
}

static uint64_t useful_lookahead(const Field *field, bool solver_follows) {
    int safe = field->counts[CELL_SAFE];
    if (safe > OPENING_SAFE || field->counts[CELL_SCORING] > 1) return BRIEF_NODES;
    if (!solver_follows) return UNLIMITED;
    bool is_small = field->simple || 2 * safe + field->counts[CELL_FROZEN] <= LIKELY_SOLVED;
    return is_small ? BRIEF_NODES : FALLBACK_NODES;
}

Level sos_level_for(int number, const Field *field, unsigned reductions) {
    Level level = full_level(number);
    if (!sos_prover_accepts(field, reductions) ||
        field->counts[CELL_SAFE] > (field->simple ? SOLVABLE_SAFE_SIMPLE : SOLVABLE_SAFE))
        level.solver_nodes = 0;
    uint64_t useful = useful_lookahead(field, level.solver_nodes > 0);
    if (level.lookahead_nodes > useful) level.lookahead_nodes = useful;
    return level;
}
