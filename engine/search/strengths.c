#include "search/strengths.h"

#include "search/exact/prover.h"

enum {
    /* With more safe cells than these, a proof is hopeless and the solver is not started. */
    SOLVABLE_SAFE = 28,
    SOLVABLE_SAFE_SIMPLE = 40,
    /* The same for the race. It goes further where traps split the board into regions. */
    RACE_SAFE = 20,
    /* The same for the fight for control. With fewer traps, the points that it ignores decide. */
    FIGHT_SAFE = 20,
    FIGHT_TRAPS = 26,
    /* With more safe cells than these, no lookahead can see who will run out of quiet moves. */
    OPENING_SAFE = 48,
    /* The proof_size past which a proof will come too late. */
    LIKELY_SOLVED = 40,
    BRIEF_NODES = 15000,
    FALLBACK_NODES = 200000,
};

#define UNLIMITED (UINT64_MAX / 2)

/* Below the top, the computer plays as people do: by eye at first, and counting only near the end.
 * So its slips come early, where they bring points onto the board and cost little, and its counting
 * decides the game. `make ratings` measures the steps. */
typedef struct {
    Habits habits;
    uint8_t misses_in_simple; /* in place of `misses_offer`, where one slip loses the game */
    uint8_t counts_below;     /* it searches once fewer safe cells than these are left */
    uint8_t playout_laps;
    uint16_t lookahead_nodes, solver_nodes, race_nodes;
} Rung;

static const Rung LADDER[SOS_MAX_STRENGTH - 1] = {
    {{33, 39, 3}, 52, 0, 0, 0, 0, 0},
    {{20, 28, 3}, 35, 0, 0, 0, 0, 0},
    {{9, 17, 3}, 20, 0, 0, 0, 0, 0},
    {{2, 10, 6}, 10, 0, 0, 0, 0, 0},
    {{0, 10, 6}, 4, 3, 1, 150, 30, 0},
    {{0, 9, 6}, 1, 7, 1, 600, 150, 0},
    {{0, 7, 8}, 0, 10, 3, 1300, 500, 0},
    {{0, 4, 12}, 0, 13, 6, 3000, 2000, 0},
    {{0, 2, 16}, 0, 17, 12, 5000, 5000, 2000},
    {{0, 1, 16}, 0, 24, 24, 15000, 14000, 10000},
    {{0, 0, 16}, 0, 49, 48, 60000, 40000, 30000},
};

int sos_strength_rating(int strength) {
    bool is_strength = strength >= SOS_MIN_STRENGTH && strength <= SOS_MAX_STRENGTH;
    return is_strength ? sos_ratings[strength - 1] : 0;
}

static Strength full_strength(int number, const Position *position) {
    if (number == SOS_MAX_STRENGTH)
        return (Strength){.race_nodes = 60000,
                          .lookahead_nodes = UNLIMITED,
                          .solver_nodes = UNLIMITED,
                          .playout_laps = 128,
                          .fights = true,
                          .uses_book = true};
    const Rung *rung = &LADDER[number - 1];
    Habits habits = rung->habits;
    if (position->simple) habits.misses_offer = rung->misses_in_simple;
    /* It takes a search to see that a spare turn can set up a point. */
    int safe = position->turns > 1 ? 0 : position->counts[CELL_SAFE];
    return (Strength){.plays_by_eye = safe >= rung->counts_below,
                      .habits = habits,
                      .race_nodes = rung->race_nodes,
                      .lookahead_nodes = rung->lookahead_nodes,
                      .solver_nodes = rung->solver_nodes,
                      .playout_laps = rung->playout_laps};
}

static uint64_t useful_lookahead(const Position *position, uint64_t solver_nodes) {
    int scoring = position->counts[CELL_SCORING];
    if (solver_nodes == UNLIMITED && proof_size(position) <= LIKELY_SOLVED) return ORDERING_NODES;
    if (position->counts[CELL_SAFE] > OPENING_SAFE || scoring > 1) return BRIEF_NODES;
    /* Whether to spoil a last point turns on the end, which is out of sight without the solver. */
    if (!solver_nodes) return scoring ? BRIEF_NODES : UNLIMITED;
    bool is_small = position->simple || proof_size(position) <= LIKELY_SOLVED;
    return is_small ? BRIEF_NODES : FALLBACK_NODES;
}

static bool is_worth_racing(const Position *position) {
    const int *counts = position->counts;
    return !position->simple && position->turns == 1 && !counts[CELL_SCORING] &&
           counts[CELL_TRAP] && counts[CELL_SAFE] &&
           counts[CELL_SAFE] <= RACE_SAFE + counts[CELL_TRAP] / 4;
}

static bool is_worth_fighting(const Position *position) {
    const int *counts = position->counts;
    return !position->simple && position->turns == 1 && counts[CELL_SAFE] <= FIGHT_SAFE &&
           counts[CELL_TRAP] + counts[CELL_SCORING] >= FIGHT_TRAPS;
}

Strength sos_strength_for(int number, const Position *position, unsigned reductions) {
    Strength strength = full_strength(number, position);
    if (!sos_prover_accepts(position, reductions) ||
        position->counts[CELL_SAFE] > (position->simple ? SOLVABLE_SAFE_SIMPLE : SOLVABLE_SAFE))
        strength.solver_nodes = 0;
    strength.fights &= is_worth_fighting(position);
    if (strength.fights || !is_worth_racing(position)) strength.race_nodes = 0;
    uint64_t useful = useful_lookahead(position, strength.solver_nodes);
    if (strength.lookahead_nodes > useful) strength.lookahead_nodes = useful;
    return strength;
}
