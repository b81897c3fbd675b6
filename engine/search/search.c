/* The public face of the search. For two players, a move is chosen in stages:
 *   1. A move that is obvious, or in the book, is played at once.
 *   2. The race finds a move after which the opponent runs out of quiet moves first.
 *   3. The lookahead orders the moves by its estimates.
 *   4. The solver proves or refutes them in that order.
 *   5. Where it proves no win, the swindle picks the best move that is hardest to answer.
 * The strength's budgets say which stages run. A move is ready from the start, and after every
 * step.
 */
#include <stdlib.h>

#include "rules/error.h"
#include "rules/sized.h"
#include "search/estimate/evaluate.h"
#include "search/estimate/lookahead.h"
#include "search/estimate/race.h"
#include "search/play/book.h"
#include "search/play/greedy.h"
#include "search/play/playouts.h"
#include "search/play/swindle.h"
#include "search/strengths.h"

enum {
    STEP_NODES = 1500,
    /* A node of the lookahead or of a playout is a small part of the work of a prover's. */
    LIGHT_PER_NODE = 3,
    DEFAULT_TABLE_BYTES = 24 << 20,
    ESTIMATE_TABLE_BYTES = 4 << 20,
    /* Below the top strength, so that a move is the same however much memory the caller grants. */
    SMALL_TABLE_BYTES = 1 << 20,
    /* Once the race is won, the lookahead only orders the other moves for the solver. */
    ORDERING_NODES = 3000,
};

typedef enum { RACING, LOOKING, SOLVING, SWINDLING, PLAYING_OUT, FINISHED } Stage;

struct SosSearch {
    SosSearchOptions options;
    Position position;
    Strength strength;
    Stage stage;
    int move, estimate;
    bool exact;
    bool wins_race; /* with `move` */
    Random random;
    Bounds bounds;
    uint64_t proof_nodes, light_nodes;
    Race *race;
    Lookahead *lookahead;
    Prover *prover;
    Solver solver;
    Swindle swindle;
    Playouts playouts;
};

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t total_nodes(const SosSearch *search) {
    return search->proof_nodes + search->light_nodes / LIGHT_PER_NODE;
}

static unsigned reductions(const SosSearch *search) {
    return ~search->options.reductions_off;
}

static bool begin_solving(SosSearch *search, SolveMode mode, const int16_t *moves, int count) {
    search->prover =
        sos_prover_new(&search->position, reductions(search), search->options.table_bytes);
    if (!search->prover) return false;
    sos_solver_init(&search->solver, search->prover, &search->position, mode, moves, count);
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
    search->wins_race = sos_race_is_won(search->race);
    if (search->wins_race) search->strength.lookahead_nodes = ORDERING_NODES;
    sos_race_free(search->race);
    search->race = NULL;
    begin_looking(search);
}

static void step_looking(SosSearch *search) {
    uint64_t budget = search->strength.lookahead_nodes;
    uint64_t limit = least(search->light_nodes + (uint64_t)STEP_NODES * LIGHT_PER_NODE, budget);
    bool finished = sos_lookahead_run(search->lookahead, &search->light_nodes, limit);
    int16_t moves[MAX_MOVES];
    int count =
        sos_lookahead_moves(search->lookahead, search->wins_race ? search->move : NO_MOVE, moves);
    search->move = moves[0];
    search->estimate =
        sos_lookahead_value(search->lookahead) / (search->position.simple ? SIMPLE_WIN : POINT);
    if (!finished && search->light_nodes < budget) return;
    /* Without memory for the solver, the lookahead's move still stands. */
    if (!search->strength.solver_nodes || !begin_solving(search, SOLVE_PLAY, moves, count))
        search->stage = FINISHED;
    sos_lookahead_free(search->lookahead);
    search->lookahead = NULL;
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
            bool swindles = search->options.task == SOS_CHOOSE_MOVE &&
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
    else if (search->stage == PLAYING_OUT)
        step_playing_out(search);
    else
        step_proving(search);
    uint64_t node_limit = search->options.node_limit;
    if (node_limit && total_nodes(search) >= node_limit) search->stage = FINISHED;
    return search->stage == FINISHED;
}

static int last_move(const SosGame *game) {
    SosMove move;
    SosStatus status = SOS_STATUS_INIT;
    sos_game_status(game, &status);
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
    int move = search->strength.uses_book
                   ? sos_book_move(&search->position, &search->random, &value)
                   : NO_MOVE;
    if (move == NO_MOVE) return false;
    search->move = move;
    search->bounds = (Bounds){value, value};
    search->exact = true;
    return true;
}

/* Each of these returns false without memory. */
static bool begin_choosing(SosSearch *search, const SosGame *game) {
    Position *position = &search->position;
    int number = sos_strength_number(&search->options);
    search->strength = sos_strength_for(number, position, reductions(search));
    if (number < SOS_MAX_STRENGTH)
        search->options.table_bytes = (size_t)least(search->options.table_bytes, SMALL_TABLE_BYTES);
    if (search->strength.plays_by_eye) {
        search->move =
            sos_casual_move(position, search->strength.habits, last_move(game), &search->random);
    } else if (position->players > 2) {
        sos_playouts_init(&search->playouts, position, search->move, search->random,
                          search->strength.playout_laps);
        search->stage = PLAYING_OUT;
    } else if (!is_obvious(search) && !is_in_book(search)) {
        return begin_racing(search) || begin_looking(search);
    }
    return true;
}

static bool begin_task(SosSearch *search, const SosGame *game) {
    Position *position = &search->position;
    sos_position_load(position, game);
    search->random =
        (Random){scramble(search->options.seed) ^ position->hash ^ (uint64_t)position->empties};
    SosTask task = search->options.task;
    search->stage = FINISHED;
    search->move = sos_greedy_move(position, &search->random);
    search->bounds = (Bounds){-position_most_points(position), position_most_points(position)};
    if (task == SOS_CHOOSE_MOVE) return begin_choosing(search, game);
    if (task == SOS_SOLVE && is_obvious(search)) return true;
    if (!sos_prover_accepts(position, reductions(search))) return true;
    int16_t moves[MAX_MOVES];
    search->strength.solver_nodes = UINT64_MAX;
    return begin_solving(search, task == SOS_SOLVE ? SOLVE_VALUE : SOLVE_ALL, moves,
                         sos_position_legal_moves(position, moves));
}

static SosResult check_request(const SosGame *game, const SosSearchOptions *options,
                               SosError *error) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    SosStatus status = SOS_STATUS_INIT;
    sos_game_rules(game, &rules);
    sos_game_status(game, &status);
    if ((unsigned)options->task > SOS_SOLVE_ALL)
        return sos_fail(error, SOS_BAD_ARGUMENT, "The search's task is unknown.");
    if (options->strength < 0 || options->strength > SOS_MAX_STRENGTH)
        return sos_fail(error, SOS_BAD_ARGUMENT, "The strength must be from 1 to 12.");
    /* The top level is what SOS_SEARCH_OPTIONS_INIT leaves, so it is not taken as a choice. */
    if (options->strength && options->level && options->level != SOS_MAX_LEVEL)
        return sos_fail(error, SOS_BAD_ARGUMENT, "Give a level or a strength, not both.");
    if (!options->strength && (options->level < SOS_MIN_LEVEL || options->level > SOS_MAX_LEVEL))
        return sos_fail(error, SOS_BAD_ARGUMENT, "The level must be from 1 to 5.");
    if (status.over) return sos_fail(error, SOS_GAME_OVER, "The game is over.");
    if (options->task != SOS_CHOOSE_MOVE && rules.players != 2)
        return sos_fail(error, SOS_TWO_PLAYERS_ONLY,
                        "Only a game for two players has an exact value.");
    return SOS_OK;
}

SosResult sos_search_begin(const SosGame *game, const SosSearchOptions *options, SosSearch **search,
                           SosError *error) {
    SosSearchOptions chosen = SOS_SEARCH_OPTIONS_INIT;
    if (!game || !search ||
        !sos_sized_read(&chosen, options, SOS_SIZE_THROUGH(SosSearchOptions, reductions_off)))
        return sos_fail(error, SOS_BAD_ARGUMENT,
                        "A search needs a game, options and a place for itself.");
    SosResult result = check_request(game, &chosen, error);
    if (result != SOS_OK) return result;
    bool is_bounded =
        chosen.task == SOS_CHOOSE_MOVE && sos_strength_number(&chosen) < SOS_MAX_STRENGTH;
    if (is_bounded && (!chosen.node_limit || chosen.node_limit > BOUNDED_NODES))
        chosen.node_limit = BOUNDED_NODES;
    if (!chosen.table_bytes) chosen.table_bytes = DEFAULT_TABLE_BYTES;
    SosSearch *fresh = calloc(1, sizeof *fresh);
    if (fresh) fresh->options = chosen;
    if (!fresh || !begin_task(fresh, game)) {
        sos_search_free(fresh);
        return sos_fail(error, SOS_NO_MEMORY, "There is not enough memory for a search.");
    }
    *search = fresh;
    return SOS_OK;
}

SosResult sos_search_report(const SosSearch *search, SosSearchReport *report) {
    if (!search) return SOS_BAD_ARGUMENT;
    SosSearchReport full = {
        .size = sizeof full,
        .move = sos_position_export(&search->position, search->move),
        .done = search->stage == FINISHED,
        .exact = search->exact,
        .value = min(max(search->estimate, search->bounds.lower), search->bounds.upper),
        .lower = search->bounds.lower,
        .upper = search->bounds.upper,
        .nodes = total_nodes(search),
    };
    bool written = sos_sized_write(&full, report, SOS_SIZE_THROUGH(SosSearchReport, nodes));
    return written ? SOS_OK : SOS_BAD_ARGUMENT;
}

bool sos_search_move_value(const SosSearch *search, SosMove move, int *value) {
    if (!search || !value || !search->prover) return false;
    int own_move = sos_position_import(&search->position, move);
    if (own_move == NO_MOVE) return false;
    Bounds bounds = sos_solver_move_bounds(&search->solver, own_move);
    if (bounds.lower == bounds.upper) *value = bounds.lower;
    return bounds.lower == bounds.upper;
}

void sos_search_free(SosSearch *search) {
    if (!search) return;
    sos_race_free(search->race);
    sos_lookahead_free(search->lookahead);
    sos_prover_free(search->prover);
    free(search);
}
