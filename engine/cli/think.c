#include "cli/think.h"

#include "cli/system.h"

SosResult think(const SosGame *game, const SosSearchOptions *options, int64_t ms, SosMove *move,
                SosError *error) {
    bool is_timed = ms > 0 && options->strength == SOS_MAX_STRENGTH;
    int64_t deadline = is_timed ? system_microseconds() + 1000 * ms : INT64_MAX;
    SosSearch *search = NULL;
    SosResult result = sos_search_begin(game, options, &search, error);
    if (result != SOS_OK) return result;
    while (!sos_search_step(search) && system_microseconds() < deadline &&
           !system_is_interrupted()) {
    }
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(search, &report);
    sos_search_free(search);
    *move = report.move;
    return SOS_OK;
}
