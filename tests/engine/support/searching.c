#include "searching.h"

#include "model.h"
#include "test.h"

SosSearchOptions options_for(SosTask task, int strength, uint32_t seed) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = task;
    options.strength = strength;
    options.seed = seed;
    return options;
}

SosSearch *finished_search(const SosGame *game, SosSearchOptions options) {
    SosSearch *search = NULL;
    assert_int_equal(sos_search_begin(game, &options, &search, NULL), SOS_OK);
    while (!sos_search_step(search)) {
    }
    return search;
}

SosSearchReport report_of(const SosSearch *search) {
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    assert_int_equal(sos_search_report(search, &report), SOS_OK);
    return report;
}

SosSearchReport search_report(const SosGame *game, SosSearchOptions options) {
    SosSearch *search = finished_search(game, options);
    SosSearchReport report = report_of(search);
    sos_search_free(search);
    return report;
}

/* The move before any step. At the top strength it is a careful one, and takes no time. */
static SosMove first_thought(const SosGame *game, SosSearchOptions options) {
    SosSearch *search = NULL;
    assert_int_equal(sos_search_begin(game, &options, &search, NULL), SOS_OK);
    SosMove move = report_of(search).move;
    sos_search_free(search);
    return move;
}

SosGame *random_endgame(uint64_t *seed, SosRules rules, int blanks) {
    SosGame *game = NULL;
    assert_int_equal(sos_game_new(&rules, &game, NULL), SOS_OK);
    int slips = rules.mode == SOS_SIMPLE ? 0 : random_below(seed, 3) * 10;
    while (rules.columns * rules.rows - status_of(game).move_count > blanks) {
        SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
        options.strength = random_below(seed, 100) < slips ? SOS_MIN_STRENGTH : SOS_MAX_STRENGTH;
        options.seed = (uint32_t)random_below(seed, INT32_MAX);
        options.reductions_off = ~0U;
        SosMove move = first_thought(game, options);
        assert_int_equal(sos_game_play(game, move, NULL), SOS_OK);
        if (!status_of(game).over) continue;
        sos_game_free(game);
        return NULL;
    }
    return game;
}
