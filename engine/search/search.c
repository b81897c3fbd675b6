/* The public face of a search: it checks the request, and reports what stages.c has found. */
#include <stdlib.h>

#include "rules/error.h"
#include "rules/queries.h"
#include "search/core/table.h"
#include "search/stages.h"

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

SosResult sos_search_begin(const SosGame *game, const SosSearchOptions *options, SosSearch **search,
                           SosError *error) {
    if (!game || !options || !search)
        return sos_fail(error, SOS_BAD_ARGUMENT,
                        "A search needs a game, options and a place for itself.");
    SosSearchOptions chosen = *options;
    SosResult result = check_request(game, &chosen, error);
    if (result != SOS_OK) return result;
    bool is_bounded = chosen.task == SOS_CHOOSE_MOVE && chosen.strength < SOS_MAX_STRENGTH;
    if (is_bounded && (!chosen.node_limit || chosen.node_limit > BOUNDED_NODES))
        chosen.node_limit = BOUNDED_NODES;
    if (!chosen.table_bytes) chosen.table_bytes = DEFAULT_TABLE_BYTES;
    SosSearch *fresh = calloc(1, sizeof *fresh);
    if (fresh) fresh->options = chosen;
    if (!fresh || !sos_stages_begin(fresh, game)) {
        sos_search_free(fresh);
        return sos_fail(error, SOS_NO_MEMORY, "There is not enough memory for a search.");
    }
    *search = fresh;
    return SOS_OK;
}

SosResult sos_search_report(const SosSearch *search, SosSearchReport *report) {
    if (!search || !report) return SOS_BAD_ARGUMENT;
    *report = (SosSearchReport){
        .move = sos_position_export(&search->position, search->move),
        .done = search->stage == FINISHED,
        .exact = search->exact,
        .value = min(max(search->estimate, search->bounds.lower), search->bounds.upper),
        .lower = search->bounds.lower,
        .upper = search->bounds.upper,
        .nodes = sos_stages_nodes(search),
    };
    return SOS_OK;
}

bool sos_search_move_value(const SosSearch *search, SosMove move, int *value) {
    if (!search || !value || !search->solver.prover) return false;
    int own_move = sos_position_import(&search->position, move);
    if (own_move == NO_MOVE) return false;
    Bounds bounds = sos_solver_move_bounds(&search->solver, own_move);
    if (bounds.lower == bounds.upper) *value = bounds.lower;
    return bounds.lower == bounds.upper;
}
