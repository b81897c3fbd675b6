/* The public face of a search: it checks the request, and takes it through the stages. */
#include "search/search.h"

#include <stdlib.h>

#include "rules/error.h"
#include "rules/queries.h"
#include "search/cache.h"
#include "search/core/table.h"
#include "search/estimate/shortlist.h"
#include "search/play/greedy.h"
#include "search/strengths.h"

enum {
    STEP_NODES = 1500,
    /* Below the top strength, so that a move is the same however much memory the caller grants. */
    SMALL_TABLE_BYTES = 1 << 20,
};

struct SosSearch {
    Choice choice;
    Strength strength;
    int stage; /* STAGE_COUNT once the search is done */
    void *work;
    uint64_t stage_limit; /* the nodes at which the stage's budget is spent */
    bool is_advised;
};

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static bool is_done(const SosSearch *search) {
    return search->stage == STAGE_COUNT;
}

static void end_stage(SosSearch *search) {
    if (search->work) sos_stages[search->stage].end(search->work);
    search->work = NULL;
}

/* Leaves the stage in hand with its verdict, and begins others until one wants a step. Returns
 * false without memory. */
static bool move_on(SosSearch *search, Verdict verdict) {
    Choice *choice = &search->choice;
    while (verdict != WORKING) {
        end_stage(search);
        search->is_advised |= verdict == ADVISES;
        search->stage = verdict == PASSES || verdict == ADVISES ? search->stage + 1 : STAGE_COUNT;
        if (is_done(search)) break;
        const Stage *stage = &sos_stages[search->stage];
        uint64_t budget = search->strength.budgets[search->stage];
        bool runs = budget && (stage->overrules || !search->is_advised);
        search->stage_limit = choice->nodes + budget;
        verdict = runs ? stage->begin(choice, &search->work) : PASSES;
    }
    return verdict != NO_MEMORY;
}

bool sos_search_step(SosSearch *search) {
    if (!search || is_done(search)) return true;
    Choice *choice = &search->choice;
    uint64_t limit = least(choice->nodes + STEP_NODES, search->stage_limit);
    uint64_t node_limit = choice->options.node_limit;
    /* A win that a whole step proves over the limit might be too hard to keep at the next move. */
    if (node_limit && choice->options.task == SOS_CHOOSE_MOVE) limit = least(limit, node_limit);
    Verdict verdict = sos_stages[search->stage].step(choice, search->work, limit);
    if (verdict == WORKING && choice->nodes >= search->stage_limit) verdict = PASSES;
    move_on(search, node_limit && choice->nodes >= node_limit ? DECIDES : verdict);
    return is_done(search);
}

static int last_move(const SosGame *game, const Position *position) {
    SosMove move;
    if (sos_game_move(game, status_of(game).move_count - 1, &move, NULL) != SOS_OK) return NO_MOVE;
    int cell = cell_at(move.cell.column, move.cell.row);
    return move_at(cell, position->letters[cell]);
}

static SosSearchOptions with_defaults(SosSearchOptions options) {
    if (!options.table_bytes) options.table_bytes = DEFAULT_TABLE_BYTES;
    if (options.task != SOS_CHOOSE_MOVE || options.strength == SOS_MAX_STRENGTH) return options;
    options.table_bytes = (size_t)least(options.table_bytes, SMALL_TABLE_BYTES);
    options.cache = NULL;
    if (!options.node_limit || options.node_limit > BOUNDED_NODES)
        options.node_limit = BOUNDED_NODES;
    return options;
}

/* A greedy move is ready before any stage has run. */
static void begin_choice(Choice *choice, const SosGame *game) {
    Position *position = &choice->position;
    sos_position_load(position, game);
    choice->last_move = last_move(game, position);
    choice->random =
        (Random){scramble(choice->options.seed) ^ position->hash ^ (uint64_t)position->empties};
    choice->move = sos_greedy_move(position, &choice->random);
    Random shuffle = choice->random;
    choice->count = choice->options.task == SOS_CHOOSE_MOVE
                        ? sos_shortlist_root(position, choice->move, &shuffle, choice->moves).count
                        : sos_position_legal_moves(position, choice->moves);
    choice->bounds = (Bounds){-position_most_points(position), position_most_points(position)};
    /* In play this frees the table of an earlier game at once. A solve may be one of many about the
     * same game, and leaves the cache alone unless it needs the solver. */
    if (choice->options.task == SOS_CHOOSE_MOVE)
        choice->prover = sos_cache_take(&choice->options, position);
}

static SosResult check_request(const SosGame *game, const SosSearchOptions *options,
                               SosError *error) {
    SosRules rules = rules_of(game);
    SosStatus status = status_of(game);
    if ((unsigned)options->task > SOS_SOLVE_ALL)
        return sos_fail(error, SOS_BAD_ARGUMENT, "The search's task is unknown.");
    if (options->strength < SOS_MIN_STRENGTH || options->strength > SOS_MAX_STRENGTH)
        return sos_fail(error, SOS_BAD_ARGUMENT, "The strength must be from 1 to 12.");
    if (status.over) return sos_fail(error, SOS_GAME_OVER, "The game is over.");
    if (options->task != SOS_CHOOSE_MOVE && rules.players != 2)
        return sos_fail(error, SOS_TWO_PLAYERS_ONLY,
                        "Only a game for two players has an exact value.");
    return SOS_OK;
}

SosResult sos_search_begin_without(unsigned stages, const SosGame *game,
                                   const SosSearchOptions *options, SosSearch **search,
                                   SosError *error) {
    if (!game || !options || !search)
        return sos_fail(error, SOS_BAD_ARGUMENT,
                        "A search needs a game, options and a place for itself.");
    SosResult result = check_request(game, options, error);
    if (result != SOS_OK) return result;
    SosSearch *fresh = calloc(1, sizeof *fresh);
    if (fresh) {
        Choice *choice = &fresh->choice;
        choice->options = with_defaults(*options);
        begin_choice(choice, game);
        fresh->strength = sos_strength_for(&choice->options, &choice->position);
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            if (stages >> stage & 1) fresh->strength.budgets[stage] = 0;
        choice->habits = fresh->strength.habits;
        choice->playout_laps = fresh->strength.playout_laps;
        fresh->stage = -1;
    }
    if (!fresh || !move_on(fresh, PASSES)) {
        sos_search_free(fresh);
        return sos_fail(error, SOS_NO_MEMORY, "There is not enough memory for a search.");
    }
    *search = fresh;
    return SOS_OK;
}

SosResult sos_search_begin(const SosGame *game, const SosSearchOptions *options, SosSearch **search,
                           SosError *error) {
    return sos_search_begin_without(0, game, options, search, error);
}

SosResult sos_search_report(const SosSearch *search, SosSearchReport *report) {
    if (!search || !report) return SOS_BAD_ARGUMENT;
    const Choice *choice = &search->choice;
    *report = (SosSearchReport){
        .move = sos_position_export(&choice->position, choice->move),
        .done = is_done(search),
        .exact = choice->exact,
        .value = min(max(choice->estimate, choice->bounds.lower), choice->bounds.upper),
        .lower = choice->bounds.lower,
        .upper = choice->bounds.upper,
        .nodes = choice->nodes,
    };
    return SOS_OK;
}

bool sos_search_move_value(const SosSearch *search, SosMove move, int *value) {
    if (!search || !value || !search->choice.solver.prover) return false;
    int own_move = sos_position_import(&search->choice.position, move);
    if (own_move == NO_MOVE) return false;
    Bounds bounds = sos_solver_move_bounds(&search->choice.solver, own_move);
    if (bounds.lower == bounds.upper) *value = bounds.lower;
    return bounds.lower == bounds.upper;
}

void sos_search_free(SosSearch *search) {
    if (!search) return;
    Choice *choice = &search->choice;
    end_stage(search);
    /* A table that has not settled who wins is of little use, and would slow the next search. */
    if (choice->solver.prover && !solver_knows_result(&choice->solver))
        choice->options.cache = NULL;
    sos_cache_keep(&choice->options, choice->prover);
    free(search);
}
