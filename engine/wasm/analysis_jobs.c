/* Hints, surveys, explanations and reviews as jobs. */
#include <stdlib.h>

#include "rules/error.h"
#include "rules/queries.h"
#include "wasm/job.h"

static void write_outcome(bool exact, int outcome) {
    if (exact)
        reply_number("outcome", outcome);
    else
        reply_null("outcome");
}

static void write_details(const SosCell *cells, int count, int value) {
    reply_open("cells", '[');
    for (int i = 0; i < count; i++)
        reply_cell(NULL, cells[i]);
    reply_close(']');
    reply_number("value", value);
}

static void write_hint(const SosHint *hint) {
    reply_move("move", hint->move);
    reply_string("reason", sos_reason_name(hint->reason));
    write_details(hint->cells, hint->cell_count, hint->value);
    reply_bool("exact", hint->exact);
    write_outcome(hint->exact, hint->outcome);
}

/* ---- Hints and surveys: a search, and the game that it is about ---- */

typedef struct {
    const SosGame *game;
    SosSearch *search; /* NULL in a survey for three or more players */
} Study;

static bool step_study(void *work) {
    return sos_search_step(((Study *)work)->search);
}

static void free_study(void *work) {
    sos_search_free(((Study *)work)->search);
    free(work);
}

static const char *begin_study(const JobKind *kind, const SosGame *game, size_t table_bytes,
                               SosTask task) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = task;
    options.table_bytes = table_bytes;
    options.cache = job_cache(false);
    Study *study = malloc(sizeof *study);
    if (!study) return reply_with_no_memory();
    *study = (Study){game, NULL};
    SosError error;
    SosResult result = sos_search_begin(game, &options, &study->search, &error);
    if (result == SOS_OK || result == SOS_TWO_PLAYERS_ONLY) return job_begin(kind, study);
    free(study);
    return reply_with_error(&error);
}

static void report_hint(const void *work) {
    const Study *study = work;
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    SosHint hint = SOS_HINT_INIT;
    sos_search_report(study->search, &report);
    sos_game_hint(study->game, &report, &hint, NULL);
    write_hint(&hint);
}

const char *hint_begin(const SosGame *game, size_t table_bytes) {
    static const JobKind kind = {step_study, report_hint, free_study};
    return begin_study(&kind, game, table_bytes, SOS_CHOOSE_MOVE);
}

static void write_known(const SosGame *game) {
    int least = 0, most = 0;
    if (!sos_game_known(game, &least, &most)) {
        reply_null("known");
        return;
    }
    reply_open("known", '{');
    reply_number("least", least);
    reply_number("most", most);
    reply_close('}');
}

static void report_survey(const void *work) {
    const Study *study = work;
    SosEffect effects[2 * SOS_MAX_CELLS];
    size_t count =
        sos_game_survey(study->game, study->search, effects, sizeof effects / sizeof *effects);
    bool exact = true;
    reply_open("moves", '{');
    for (const SosEffect *effect = effects; effect < effects + count; effect++) {
        char move[SOS_MOVE_BUFFER];
        reply_open(sos_move_write(effect->move, move), '{');
        reply_number("points", effect->points);
        reply_number("offers", effect->offers);
        reply_number("setsUp", effect->sets_up);
        write_outcome(effect->exact, effect->outcome);
        reply_close('}');
        exact &= effect->exact;
    }
    reply_close('}');
    reply_open("traps", '[');
    for (size_t i = 0; i < count; i += 2)
        if (effects[i].trap) reply_cell(NULL, effects[i].move.cell);
    reply_close(']');
    reply_bool("exact", exact);
    write_known(study->game);
}

const char *survey_begin(const SosGame *game, size_t table_bytes) {
    static const JobKind kind = {step_study, report_survey, free_study};
    return begin_study(&kind, game, table_bytes, SOS_SOLVE_ALL);
}

/* ---- Explaining a game's last move ---- */

typedef struct {
    const SosGame *game;
    SosHint hint;
} Explanation;

static bool is_done_at_once(void *work) {
    (void)work;
    return true;
}

static void write_steps(const char *key, const SosStep *steps, size_t count) {
    reply_open(key, '[');
    for (const SosStep *step = steps; step < steps + count; step++) {
        reply_open(NULL, '{');
        reply_move("move", step->move);
        reply_number("player", step->player);
        reply_number("points", step->points);
        reply_close('}');
    }
    reply_close(']');
}

static void report_explanation(const void *work) {
    const Explanation *explanation = work;
    const SosGame *game = explanation->game;
    SosStep steps[SOS_MAX_CELLS];
    write_hint(&explanation->hint);
    write_steps("chain", steps, sos_game_chain(game, steps, SOS_MAX_CELLS));
    write_steps("quietMoves", steps, sos_game_quiet_moves(game, steps, SOS_MAX_CELLS));
}

static SosResult explain_last_move(const SosGame *game, SosHint *hint, SosError *error) {
    SosStatus status = status_of(game);
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    SosGame *before = NULL;
    if (sos_game_move(game, status.move_count - 1, &report.move, NULL) != SOS_OK)
        return sos_fail(error, SOS_NOTHING_TO_UNDO, "There is no move to explain.");
    SosResult result = sos_game_copy(game, &before, error);
    if (result == SOS_OK && status.resigned >= 0) result = sos_game_undo(before, error);
    if (result == SOS_OK) result = sos_game_undo(before, error);
    if (result == SOS_OK) result = sos_game_hint(before, &report, hint, error);
    sos_game_free(before);
    return result;
}

const char *explain_begin(const SosGame *game, size_t table_bytes) {
    static const JobKind kind = {is_done_at_once, report_explanation, free};
    (void)table_bytes;
    SosHint hint = SOS_HINT_INIT;
    SosError error;
    if (explain_last_move(game, &hint, &error)) return reply_with_error(&error);
    Explanation *explanation = malloc(sizeof *explanation);
    if (!explanation) return reply_with_no_memory();
    *explanation = (Explanation){game, hint};
    return job_begin(&kind, explanation);
}

/* ---- Reviews ---- */

static bool step_review(void *review) {
    return sos_review_step(review);
}

static void free_review(void *review) {
    sos_review_free(review);
}

static void write_finding(const SosFinding *finding) {
    reply_open(NULL, '{');
    reply_number("outcome", finding->outcome);
    reply_bool("exact", finding->exact);
    if (finding->best.letter)
        reply_move("best", finding->best);
    else
        reply_null("best");
    reply_number("cost", finding->cost);
    reply_close('}');
}

/* Closes the object that it writes into. */
static void write_better_move(int number, const SosHint *better) {
    reply_number("number", number);
    reply_open("better", '{');
    write_hint(better);
    reply_close('}');
    reply_close('}');
}

static void write_player(const SosReview *review, int player) {
    SosAccuracy accuracy = sos_review_accuracy(review, player);
    SosPraise praise = SOS_PRAISE_INIT;
    SosHint hint = SOS_HINT_INIT;
    reply_open(NULL, '{');
    reply_number("turns", accuracy.turns);
    reply_number("flawless", accuracy.flawless);
    if (sos_review_praise(review, player, &praise, &hint)) {
        reply_open("finest", '{');
        reply_number("number", praise.number);
        write_hint(&hint);
        if (praise.rival.letter)
            reply_move("rival", praise.rival);
        else
            reply_null("rival");
        reply_number("gain", praise.gain);
        reply_close('}');
    } else {
        reply_null("finest");
    }
    reply_close('}');
}

static void report_review(const void *review) {
    SosReviewReport report = SOS_REVIEW_REPORT_INIT;
    SosFinding finding;
    SosMistake mistake = SOS_MISTAKE_INIT;
    SosHint better = SOS_HINT_INIT;
    sos_review_report(review, &report);
    reply_number("progress", report.progress);
    reply_open("positions", '[');
    for (int moves = 0; moves < report.first_judged; moves++)
        reply_null(NULL);
    for (int moves = report.first_judged; sos_review_finding(review, moves, &finding); moves++)
        write_finding(&finding);
    reply_close(']');
    reply_open("mistakes", '[');
    for (int number = 1; number <= SOS_MAX_CELLS; number++) {
        if (!sos_review_mistake(review, number, &mistake, &better)) continue;
        reply_open(NULL, '{');
        reply_string("fault", sos_fault_name(mistake.fault));
        write_details(mistake.cells, mistake.cell_count, mistake.value);
        write_better_move(number, &better);
    }
    reply_close(']');
    reply_open("players", '[');
    write_player(review, 0);
    write_player(review, 1);
    reply_close(']');
    if (sos_review_hint(review, &better)) {
        reply_open("turningPoint", '{');
        write_better_move(report.turning_point, &better);
    } else {
        reply_null("turningPoint");
    }
}

const char *review_begin(const SosGame *game, size_t table_bytes) {
    static const JobKind kind = {step_review, report_review, free_review};
    SosReviewOptions options = {.table_bytes = table_bytes};
    job_cache(false);
    SosReview *review = NULL;
    SosError error;
    if (sos_review_begin(game, &options, &review, &error)) return reply_with_error(&error);
    return job_begin(&kind, review);
}
