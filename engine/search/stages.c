#include "search/stages.h"

#include <stdlib.h>

#include "rules/queries.h"
#include "search/cache.h"
#include "search/core/moves.h"
#include "search/estimate/evaluate.h"
#include "search/play/book.h"
#include "search/play/greedy.h"

enum {
    STEP_NODES = 1500,
    /* A node of the lookahead or of a playout is a small part of the work of a prover's. */
    LIGHT_PER_NODE = 3,
    ESTIMATE_TABLE_BYTES = 4 << 20,
    /* Below the top strength, so that a move is the same however much memory the caller grants. */
    SMALL_TABLE_BYTES = 1 << 20,
};

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

uint64_t sos_stages_nodes(const SosSearch *search) {
    return search->proof_nodes + search->light_nodes / LIGHT_PER_NODE;
}

static unsigned reductions(const SosSearch *search) {
    return ~search->options.reductions_off;
}

static bool begin_solving(SosSearch *search, SolveMode mode, const int16_t *moves, int count) {
    if (!search->prover)
        search->prover =
            sos_prover_new(&search->position, reductions(search), search->options.table_bytes);
    if (!search->prover) return false;
    sos_solver_init(&search->solver, search->prover, &search->position, mode, moves, count);
    if (search->mirror.move != NO_MOVE)
        sos_solver_stand_by(&search->solver, search->mirror.bounds, search->mirror.upper);
    if (mode == SOLVE_VALUE && search->options.has_goal)
        sos_solver_aim_at(&search->solver, search->options.goal);
    search->stage = SOLVING;
    return true;
}

static size_t estimate_table_bytes(const SosSearch *search) {
    return (size_t)least(search->options.table_bytes, ESTIMATE_TABLE_BYTES);
}

static bool begin_looking(SosSearch *search) {
    search->lookahead = sos_lookahead_new(&search->position, search->move, search->random,
                                          estimate_table_bytes(search));
    search->stage = search->lookahead ? LOOKING : FINISHED;
    return search->lookahead != NULL;
}

static bool begin_racing(SosSearch *search) {
    if (!search->strength.race_nodes) return false;
    search->race = sos_race_new(&search->position, search->random, estimate_table_bytes(search));
    if (search->race) search->stage = RACING;
    return search->race != NULL;
}

static void step_racing(SosSearch *search) {
    uint64_t limit = least(search->proof_nodes + STEP_NODES, search->strength.race_nodes);
    bool finished = sos_race_run(search->race, &search->proof_nodes, limit);
    search->move = sos_race_move(search->race);
    if (!finished && search->proof_nodes < search->strength.race_nodes) return;
    if (sos_race_is_won(search->race)) {
        search->favourite = search->move;
        search->strength.lookahead_nodes = ORDERING_NODES;
    }
    sos_race_free(search->race);
    search->race = NULL;
    begin_looking(search);
}

/* Without memory for the solver, the move so far still stands. */
static void end_estimates(SosSearch *search) {
    sos_lookahead_free(search->lookahead);
    search->lookahead = NULL;
    sos_moves_put_first(search->order, search->order_count, search->move);
    if (!search->strength.solver_nodes ||
        !begin_solving(search, SOLVE_PLAY, search->order, search->order_count))
        search->stage = FINISHED;
}

static bool begin_fighting(SosSearch *search) {
    search->control = sos_control_new(&search->position, search->order, search->order_count,
                                      estimate_table_bytes(search));
    if (search->control) search->stage = FIGHTING;
    return search->control != NULL;
}

static void step_looking(SosSearch *search) {
    bool fight_follows = search->strength.fights && !search->has_fought;
    uint64_t budget = fight_follows ? ORDERING_NODES : search->strength.lookahead_nodes;
    uint64_t limit = least(search->light_nodes + (uint64_t)STEP_NODES * LIGHT_PER_NODE, budget);
    bool finished = sos_lookahead_run(search->lookahead, &search->light_nodes, limit);
    search->order_count = sos_lookahead_moves(search->lookahead, search->order);
    search->move = search->favourite == NO_MOVE ? search->order[0] : search->favourite;
    search->estimate =
        sos_lookahead_value(search->lookahead) / (search->position.simple ? SIMPLE_WIN : POINT);
    if (!finished && search->light_nodes < budget) return;
    if (!fight_follows || !begin_fighting(search)) end_estimates(search);
}

/* Where the fight is too large to give any verdict, the lookahead goes on in its place. */
static void step_fighting(SosSearch *search) {
    uint64_t limit = search->proof_nodes + STEP_NODES;
    bool finished = sos_control_run(search->control, &search->proof_nodes, limit);
    search->move = sos_control_move(search->control);
    if (!finished) return;
    search->has_fought = true;
    if (sos_control_verdict(search->control))
        end_estimates(search);
    else
        search->stage = LOOKING;
    sos_control_free(search->control);
    search->control = NULL;
}

static void step_proving(SosSearch *search) {
    uint64_t limit = least(search->proof_nodes + STEP_NODES, search->strength.solver_nodes);
    if (search->stage == SWINDLING) {
        if (sos_swindle_run(&search->swindle, &search->proof_nodes, limit))
            search->stage = FINISHED;
        search->move = search->swindle.move;
    } else {
        search->exact = sos_solver_run(&search->solver, &search->proof_nodes, limit);
        search->move = sos_solver_move(&search->solver);
        search->bounds = search->solver.bounds;
        if (search->exact) {
            bool swindles = search->options.task == SOS_CHOOSE_MOVE && !search->solver.is_loyal &&
                            sos_swindle_init(&search->swindle, &search->solver);
            search->stage = swindles ? SWINDLING : FINISHED;
        }
    }
    if (search->proof_nodes >= search->strength.solver_nodes) search->stage = FINISHED;
}

static void step_playing_out(SosSearch *search) {
    uint64_t limit = search->light_nodes + (uint64_t)STEP_NODES * LIGHT_PER_NODE;
    if (sos_playouts_run(&search->playouts, &search->light_nodes, limit)) search->stage = FINISHED;
    search->move = search->playouts.moves[0];
}

bool sos_search_step(SosSearch *search) {
    if (!search || search->stage == FINISHED) return true;
    if (search->stage == RACING)
        step_racing(search);
    else if (search->stage == LOOKING)
        step_looking(search);
    else if (search->stage == FIGHTING)
        step_fighting(search);
    else if (search->stage == PLAYING_OUT)
        step_playing_out(search);
    else
        step_proving(search);
    uint64_t node_limit = search->options.node_limit;
    if (node_limit && sos_stages_nodes(search) >= node_limit) search->stage = FINISHED;
    return search->stage == FINISHED;
}

static int last_move(const SosGame *game) {
    SosMove move;
    SosStatus status = status_of(game);
    if (sos_game_move(game, status.move_count - 1, &move, NULL) != SOS_OK) return NO_MOVE;
    return move_at(cell_at(move.cell.column, move.cell.row), END);
}

/* Where no line is left, or one wins the simple game at once, the greedy move is a best one. */
static bool is_obvious(SosSearch *search) {
    if (search->position.simple && search->position.counts[CELL_SCORING]) search->bounds.lower = 1;
    search->exact = search->bounds.lower == search->bounds.upper;
    return search->exact;
}

static bool is_in_book(SosSearch *search) {
    int value;
    int16_t moves[BOOK_MOST_MOVES];
    int count = sos_book_moves(&search->position, moves, &value);
    if (!count) return false;
    search->move = moves[random_below(&search->random, count)];
    search->bounds = (Bounds){value, value};
    search->exact = true;
    return true;
}

static bool is_settled_by_mirror(SosSearch *search) {
    if (!search->options.reductions_off)
        search->mirror = sos_mirror(&search->position, &search->random);
    if (search->mirror.move == NO_MOVE) return false;
    search->move = search->favourite = search->mirror.move;
    search->bounds = (Bounds){search->mirror.bounds.lower, search->mirror.upper};
    search->exact = search->bounds.lower == search->bounds.upper;
    return search->exact;
}

/* The mirror is safe with no search, so only the solver may replace it, and not even the book: a
 * search after the book's move might have too little time to keep what that move won. */
static bool knows_move(SosSearch *search) {
    if (is_obvious(search)) return true;
    if (!search->strength.uses_book) return false;
    if (is_settled_by_mirror(search)) return true;
    return search->favourite == NO_MOVE ? is_in_book(search) : !search->strength.solver_nodes;
}

/* Each of these returns false without memory. */
static bool begin_choosing(SosSearch *search, const SosGame *game) {
    Position *position = &search->position;
    int number = search->options.strength;
    search->strength = sos_strength_for(number, position, reductions(search));
    if (number < SOS_MAX_STRENGTH) {
        search->options.table_bytes = (size_t)least(search->options.table_bytes, SMALL_TABLE_BYTES);
        search->options.cache = NULL;
    }
    search->prover = sos_cache_take(&search->options, position);
    if (search->strength.plays_by_eye) {
        search->move =
            sos_casual_move(position, search->strength.habits, last_move(game), &search->random);
    } else if (position->players > 2) {
        sos_playouts_init(&search->playouts, position, search->move, search->random,
                          search->strength.playout_laps);
        search->stage = PLAYING_OUT;
    } else if (!knows_move(search)) {
        return begin_racing(search) || begin_looking(search);
    }
    return true;
}

bool sos_stages_begin(SosSearch *search, const SosGame *game) {
    Position *position = &search->position;
    sos_position_load(position, game);
    search->random =
        (Random){scramble(search->options.seed) ^ position->hash ^ (uint64_t)position->empties};
    SosTask task = search->options.task;
    search->stage = FINISHED;
    search->favourite = search->mirror.move = NO_MOVE;
    search->move = sos_greedy_move(position, &search->random);
    search->bounds = (Bounds){-position_most_points(position), position_most_points(position)};
    if (task == SOS_CHOOSE_MOVE) return begin_choosing(search, game);
    if (task == SOS_SOLVE && (is_obvious(search) || is_settled_by_mirror(search))) return true;
    if (!sos_prover_accepts(position, reductions(search))) return true;
    int16_t moves[MAX_MOVES];
    int count = sos_position_legal_moves(position, moves);
    sos_moves_put_first(moves, count, search->favourite);
    search->strength.solver_nodes = UINT64_MAX;
    search->prover = sos_cache_take(&search->options, position);
    return begin_solving(search, task == SOS_SOLVE ? SOLVE_VALUE : SOLVE_ALL, moves, count);
}

void sos_search_free(SosSearch *search) {
    if (!search) return;
    sos_race_free(search->race);
    sos_lookahead_free(search->lookahead);
    sos_control_free(search->control);
    /* A table that has not settled who wins is of little use, and would slow the next search. */
    if (search->solver.prover && !solver_knows_result(&search->solver))
        search->options.cache = NULL;
    sos_cache_keep(&search->options, search->prover);
    free(search);
}
