/* The public face of a search: it checks the request, and reports what stages.c has found. */
#include <stdlib.h>

#include "rules/error.h"
#include "rules/sized.h"
#include "search/core/table.h"
#include "search/stages.h"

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
    if (!fresh || !sos_stages_begin(fresh, game)) {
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
        .nodes = sos_stages_nodes(search),
    };
    bool written = sos_sized_write(&full, report, SOS_SIZE_THROUGH(SosSearchReport, nodes));
    return written ? SOS_OK : SOS_BAD_ARGUMENT;
}

bool sos_search_move_value(const SosSearch *search, SosMove move, int *value) {
    if (!search || !value || !search->solver.prover) return false;
    int own_move = sos_position_import(&search->position, move);
    if (own_move == NO_MOVE) return false;
    Bounds bounds = sos_solver_move_bounds(&search->solver, own_move);
    if (bounds.lower == bounds.upper) *value = bounds.lower;
    return bounds.lower == bounds.upper;
}
