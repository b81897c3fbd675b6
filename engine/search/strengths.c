#include "search/strengths.h"

#include "search/exact/prover.h"

enum {
    /* Past this proof_size, or these safe cells in the simple game, the solver is not started. */
    SOLVABLE_SIZE = 62,
    SOLVABLE_SAFE_SIMPLE = 40,
    /* With no more safe cells than these it always is, since traps alone are often quick. */
    LAST_SAFE = 6,
    /* With more safe cells the fight is too large. With fewer traps, the points decide. */
    FIGHT_SAFE = 20,
    FIGHT_TRAPS = 32,
    /* Stakes are weighed while a proof is unlikely, on boards whose endings are quick to solve. */
    STAKES_SIZE = 52,
    STAKES_EMPTIES = 36,
    /* With more safe cells than these, no lookahead can see who will run out of quiet moves. */
    SAFE_IN_SIGHT = 10,
    /* For a lookahead that only puts the moves in order, and for one that has little to find. */
    ORDERING_NODES = 300,
    ORDERING_NODES_A_CELL = 8,
    BRIEF_NODES = 5000,
    /* The weakest strength that notices when it is being copied. */
    FIRST_WARY = 9,
};

/* The budget of a stage that needs no search, and of one that may take as long as it likes. */
#define RUNS 1
#define UNLIMITED (UINT64_MAX / 2)

/* Below the top, the computer plays as people do: by eye at first, and counting only near the end.
 * So its slips come early, where they bring points onto the board and cost little, and its counting
 * decides the game. `make ratings` measures the steps. */
typedef struct {
    Habits habits;
    uint8_t misses_in_simple; /* in place of `misses_offer`, where one slip loses the game */
    uint8_t counts_below;     /* it searches once fewer safe cells than these are left */
    uint8_t playout_laps;
    uint16_t lookahead_nodes, solver_nodes, fight_nodes;
} Rung;

static const Rung LADDER[SOS_MAX_STRENGTH - 1] = {
    {{33, 39, 3}, 52, 0, 0, 0, 0, 0},
    {{20, 28, 3}, 35, 0, 0, 0, 0, 0},
    {{9, 17, 3}, 20, 0, 0, 0, 0, 0},
    {{2, 10, 6}, 10, 0, 0, 0, 0, 0},
    {{0, 10, 6}, 4, 3, 1, 50, 30, 0},
    {{0, 9, 6}, 1, 7, 1, 200, 150, 0},
    {{0, 7, 8}, 0, 10, 3, 430, 500, 0},
    {{0, 4, 12}, 0, 13, 6, 1000, 2000, 0},
    {{0, 2, 16}, 0, 17, 12, 1700, 5000, 2000},
    {{0, 1, 16}, 0, 24, 24, 5000, 20000, 10000},
    {{0, 0, 16}, 0, 49, 48, 20000, 60000, 30000},
};

int sos_strength_rating(int strength) {
    bool is_strength = strength >= SOS_MIN_STRENGTH && strength <= SOS_MAX_STRENGTH;
    return is_strength ? sos_ratings[strength - 1] : 0;
}

static Strength for_solving(SosTask task) {
    bool wants_one_move = task == SOS_SOLVE;
    return (Strength){.budgets = {[STAGE_OBVIOUS] = wants_one_move,
                                  [STAGE_MIRROR] = wants_one_move,
                                  [STAGE_SOLVER] = UNLIMITED}};
}

static Strength top_strength(void) {
    return (Strength){.budgets = {[STAGE_OBVIOUS] = RUNS,
                                  [STAGE_MIRROR] = RUNS,
                                  [STAGE_BOOK] = RUNS,
                                  [STAGE_COPY] = RUNS,
                                  [STAGE_BREAK] = RUNS,
                                  [STAGE_LOOKAHEAD] = UNLIMITED,
                                  [STAGE_STAKES] = UNLIMITED,
                                  [STAGE_FIGHT] = UNLIMITED,
                                  [STAGE_SOLVER] = UNLIMITED,
                                  [STAGE_SWINDLE] = UNLIMITED},
                      .playout_laps = 128};
}

static Strength lower_strength(int number, const Position *position) {
    const Rung *rung = &LADDER[number - 1];
    bool is_wary = number >= FIRST_WARY;
    Strength strength = {
        .budgets = {[STAGE_BREAK] = is_wary, [STAGE_STAKES] = is_wary ? UNLIMITED : 0},
        .habits = rung->habits,
        .playout_laps = rung->playout_laps};
    if (position->simple) strength.habits.misses_offer = rung->misses_in_simple;
    /* It takes a search to see that a spare turn can set up a point. */
    int safe = position->turns > 1 ? 0 : position->counts[CELL_SAFE];
    uint64_t *budgets = strength.budgets;
    if (safe >= rung->counts_below) {
        budgets[STAGE_EYE] = RUNS;
    } else {
        budgets[STAGE_OBVIOUS] = RUNS;
        budgets[STAGE_LOOKAHEAD] = rung->lookahead_nodes;
        budgets[STAGE_FIGHT] = rung->fight_nodes;
        budgets[STAGE_SOLVER] = rung->solver_nodes;
        budgets[STAGE_SWINDLE] = rung->solver_nodes / 2;
    }
    return strength;
}

static bool is_worth_fighting(const Position *position) {
    const int *counts = position->counts;
    return !position->simple && position->turns == 1 && counts[CELL_SAFE] <= FIGHT_SAFE &&
           counts[CELL_TRAP] + counts[CELL_SCORING] >= FIGHT_TRAPS;
}

static bool is_worth_weighing(const Position *position) {
    return !position->simple && position->turns == 1 && !position->counts[CELL_SCORING] &&
           proof_size(position) >= STAKES_SIZE && position->empties <= STAKES_EMPTIES;
}

static bool is_worth_solving(const Position *position) {
    int safe = position->counts[CELL_SAFE];
    if (position->simple) return safe <= SOLVABLE_SAFE_SIMPLE;
    return safe <= LAST_SAFE || proof_size(position) <= SOLVABLE_SIZE;
}

static uint64_t useful_lookahead(const Position *position, const uint64_t *budgets) {
    if (budgets[STAGE_FIGHT] || budgets[STAGE_SOLVER] == UNLIMITED)
        return (uint64_t)max(ORDERING_NODES, ORDERING_NODES_A_CELL * position->empties);
    /* Whether to spoil a last point turns on the end, which is out of sight without the solver. */
    bool is_brief = budgets[STAGE_SOLVER] || position->counts[CELL_SAFE] > SAFE_IN_SIGHT ||
                    position->counts[CELL_SCORING];
    return is_brief ? BRIEF_NODES : UNLIMITED;
}

/* Takes away the work that could not help in this position. */
static void trim(uint64_t *budgets, const Position *position) {
    if (!is_worth_weighing(position)) budgets[STAGE_STAKES] = 0;
    if (!is_worth_solving(position)) budgets[STAGE_SOLVER] = 0;
    if (!is_worth_fighting(position)) budgets[STAGE_FIGHT] = 0;
    uint64_t useful = useful_lookahead(position, budgets);
    if (budgets[STAGE_LOOKAHEAD] > useful) budgets[STAGE_LOOKAHEAD] = useful;
}

Strength sos_strength_for(const SosSearchOptions *options, const Position *position) {
    bool plays = options->task == SOS_CHOOSE_MOVE;
    Strength strength = for_solving(options->task);
    if (plays && options->strength == SOS_MAX_STRENGTH)
        strength = top_strength();
    else if (plays)
        strength = lower_strength(options->strength, position);
    if (position->players > 2)
        return (Strength){
            .budgets = {[STAGE_EYE] = strength.budgets[STAGE_EYE], [STAGE_PLAYOUTS] = UNLIMITED},
            .habits = strength.habits,
            .playout_laps = strength.playout_laps};
    if (!sos_prover_accepts(position, ~options->reductions_off)) strength.budgets[STAGE_SOLVER] = 0;
    if (plays) trim(strength.budgets, position);
    return strength;
}
