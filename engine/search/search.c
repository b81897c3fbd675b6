/* The public face of the search. */
#include <stdlib.h>

#include "rules/error.h"
#include "search/casual.h"

struct SosSearch {
    Field field;
    int move;
};

SosResult sos_search_begin(const SosGame *game, const SosSearchOptions *options, SosSearch **search,
                           SosError *error) {
    static const Eyesight eyes[2] = {{{85, 75, 50, 50}, {65, 55, 30, 30}, 60},
                                     {{100, 100, 100, 100}, {100, 99, 97, 97}, 100}};
    SosStatus status = SOS_STATUS_INIT;
    if (!game || !options || !search)
        return sos_fail(error, SOS_BAD_ARGUMENT, "A search needs a game, options and a result.");
    if (options->level < SOS_MIN_LEVEL || options->level > SOS_MAX_LEVEL)
        return sos_fail(error, SOS_BAD_ARGUMENT, "The level must be from 1 to 5.");
    sos_game_status(game, &status);
    if (status.over) return sos_fail(error, SOS_GAME_OVER, "The game is over.");
    SosSearch *fresh = malloc(sizeof *fresh);
    if (!fresh) return sos_fail(error, SOS_NO_MEMORY, "There is no memory for a search.");
    sos_field_load(&fresh->field, game);
    Random random = {scramble(options->seed) ^ fresh->field.hash};
    fresh->move = options->level > 2
                      ? sos_greedy_move(&fresh->field, &random)
                      : sos_casual_move(&fresh->field, &eyes[options->level - 1], NO_MOVE, &random);
    *search = fresh;
    return SOS_OK;
}

bool sos_search_step(SosSearch *search) {
    (void)search;
    return true;
}

SosResult sos_search_report(const SosSearch *search, SosSearchReport *report) {
    if (!search || !report) return SOS_BAD_ARGUMENT;
    int most = field_live_lines(&search->field);
    *report = (SosSearchReport){.size = report->size,
                                .move = sos_field_export(&search->field, search->move),
                                .done = true,
                                .lower = -most,
                                .upper = most};
    return SOS_OK;
}

bool sos_search_move_value(const SosSearch *search, SosMove move, int *value) {
    (void)search, (void)move, (void)value;
    return false;
}

void sos_search_free(SosSearch *search) {
    free(search);
}
