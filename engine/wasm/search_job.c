/* A SosSearch as a job. */
#include "wasm/job.h"

static bool step(void *search) {
    return sos_search_step(search);
}

static void write_values(const SosSearch *search) {
    reply_open("values", '{');
    for (int cell = 0; cell < SOS_MAX_CELLS; cell++) {
        for (SosLetter letter = SOS_S; letter <= SOS_O; letter++) {
            SosMove move = {letter, {cell % SOS_MAX_SIDE, cell / SOS_MAX_SIDE}};
            char text[SOS_MOVE_BUFFER];
            int value = 0;
            if (sos_search_move_value(search, move, &value)) {
                reply_number(sos_move_write(move, text), value);
            }
        }
    }
    reply_close('}');
}

static void write_report(const void *search) {
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(search, &report);
    reply_move("move", report.move);
    reply_bool("done", report.done);
    reply_bool("exact", report.exact);
    reply_number("value", report.value);
    reply_number("nodes", (int64_t)report.nodes);
    write_values(search);
}

static void release(void *search) {
    sos_search_free(search);
}

const char *search_begin(const SosGame *game, size_t table_bytes, SosTask task, int strength,
                         uint32_t seed, double node_limit, bool remembers) {
    static const JobKind kind = {step, write_report, release};
    SosSearchOptions options = {
        .task = task,
        .strength = strength,
        .seed = seed,
        .table_bytes = table_bytes,
        .node_limit = (uint64_t)node_limit,
        .cache = job_cache(remembers),
    };
    SosSearch *search = NULL;
    SosError error;
    if (sos_search_begin(game, &options, &search, &error)) return reply_with_error(&error);
    return job_begin(&kind, search);
}

const char *search_ratings(void) {
    reply_begin();
    reply_open(NULL, '[');
    for (int strength = SOS_MIN_STRENGTH; strength <= SOS_MAX_STRENGTH; strength++)
        reply_number(NULL, sos_strength_rating(strength));
    reply_close(']');
    return reply_end();
}
