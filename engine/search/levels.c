#include "search/levels.h"

#include "search/prover.h"

enum {
    L3_LOOK = 600,
    L3_SOLVE = 0,
    L4_LOOK = 6000,
    L4_SOLVE = 2000,
    SOLVABLE_SAFE = 28,
    SOLVABLE_SAFE_SIMPLE = 40,
    OPENING_SAFE = 48,
    BRIEF_NODES = 15000,
};

static const Eyesight LEARNER = {{85, 75, 50, 50}, {65, 55, 30, 30}, 60};
static const Eyesight CAREFUL = {{100, 100, 100, 100}, {100, 100, 99, 99}, 100};

#define UNLIMITED (UINT64_MAX / 2)

Level sos_level_for(int number, const Field *field, unsigned reductions) {
    const Level LEVELS[] = {
        {.eyesight = &LEARNER},
        {.eyesight = &CAREFUL},
        {NULL, L3_LOOK, L3_SOLVE, 2, false},
        {NULL, L4_LOOK, L4_SOLVE, 12, false},
        {NULL, UNLIMITED, UNLIMITED, 128, true},
    };
    Level level = LEVELS[number - SOS_MIN_LEVEL];
    int safe = field->counts[CELL_SAFE];
    if (!sos_prover_accepts(field, reductions) ||
        safe > (field->simple ? SOLVABLE_SAFE_SIMPLE : SOLVABLE_SAFE))
        level.solver_nodes = 0;
    bool brief = level.solver_nodes || safe > OPENING_SAFE || field->counts[CELL_SCORING] > 1;
    if (brief && level.lookahead_nodes > BRIEF_NODES) level.lookahead_nodes = BRIEF_NODES;
    return level;
}
