/* What released programs rely on: names, types, numbers and the order of members in sos.h.
 * Add to this file; a change that makes it fail breaks those programs. */
#include "support/test.h"

#define PIN_FUNCTION(result, name, ...) \
    _Static_assert(_Generic(name, result(*)(__VA_ARGS__) : 1, default : 0), #name " has changed")
#define PIN_VALUE(name, value) _Static_assert((name) == (value), #name " has changed")

PIN_FUNCTION(const char *, sos_result_name, SosResult);
PIN_FUNCTION(SosResult, sos_move_read, const char *, size_t, SosMove *, SosError *);
PIN_FUNCTION(char *, sos_move_write, SosMove, char *);
PIN_FUNCTION(SosResult, sos_game_new, const SosRules *, SosGame **, SosError *);
PIN_FUNCTION(SosResult, sos_game_copy, const SosGame *, SosGame **, SosError *);
PIN_FUNCTION(void, sos_game_free, SosGame *);
PIN_FUNCTION(SosResult, sos_game_read, const void *, size_t, SosGame **, SosError *);
PIN_FUNCTION(size_t, sos_game_write, const SosGame *, char *, size_t);
PIN_FUNCTION(SosResult, sos_game_play, SosGame *, SosMove, SosError *);
PIN_FUNCTION(SosResult, sos_game_undo, SosGame *, SosError *);
PIN_FUNCTION(SosResult, sos_game_rules, const SosGame *, SosRules *);
PIN_FUNCTION(SosResult, sos_game_status, const SosGame *, SosStatus *);
PIN_FUNCTION(SosLetter, sos_game_letter, const SosGame *, SosCell);
PIN_FUNCTION(SosResult, sos_game_move, const SosGame *, int, SosMove *, int *);
PIN_FUNCTION(SosResult, sos_game_line, const SosGame *, int, SosLine *);
PIN_FUNCTION(SosResult, sos_search_begin, const SosGame *, const SosSearchOptions *, SosSearch **,
             SosError *);
PIN_FUNCTION(bool, sos_search_step, SosSearch *);
PIN_FUNCTION(SosResult, sos_search_report, const SosSearch *, SosSearchReport *);
PIN_FUNCTION(bool, sos_search_move_value, const SosSearch *, SosMove, int *);
PIN_FUNCTION(void, sos_search_free, SosSearch *);
PIN_FUNCTION(size_t, sos_game_survey, const SosGame *, const SosSearch *, SosEffect *, size_t);
PIN_FUNCTION(const char *, sos_reason_name, SosReason);
PIN_FUNCTION(SosResult, sos_game_hint, const SosGame *, const SosSearchReport *, SosHint *,
             SosError *);
PIN_FUNCTION(SosResult, sos_review_begin, const SosGame *, const SosReviewOptions *, SosReview **,
             SosError *);
PIN_FUNCTION(bool, sos_review_step, SosReview *);
PIN_FUNCTION(SosResult, sos_review_report, const SosReview *, SosReviewReport *);
PIN_FUNCTION(bool, sos_review_finding, const SosReview *, int, SosFinding *);
PIN_FUNCTION(bool, sos_review_hint, const SosReview *, SosHint *);
PIN_FUNCTION(void, sos_review_free, SosReview *);

PIN_VALUE(SOS_MAX_SIDE, 26);
PIN_VALUE(SOS_MAX_CELLS, 676);
PIN_VALUE(SOS_MIN_PLAYERS, 2);
PIN_VALUE(SOS_MAX_PLAYERS, 6);
PIN_VALUE(SOS_MIN_LEVEL, 1);
PIN_VALUE(SOS_MAX_LEVEL, 5);
PIN_VALUE(SOS_MAX_RECORD_BYTES, 65536);
PIN_VALUE(SOS_RECORD_BUFFER, 4096);
PIN_VALUE(SOS_MOVE_BUFFER, 5);
PIN_VALUE(SOS_MAX_HINT_CELLS, 17);
PIN_VALUE(SOS_GENERAL, 0);
PIN_VALUE(SOS_SIMPLE, 1);
PIN_VALUE(SOS_ONCE, 0);
PIN_VALUE(SOS_PER_LINE, 1);
PIN_VALUE(SOS_WORD_SOS, 0);
PIN_VALUE(SOS_WORD_OSO, 1);
PIN_VALUE(SOS_EMPTY, 0);
PIN_VALUE(SOS_S, 1);
PIN_VALUE(SOS_O, 2);
PIN_VALUE(SOS_CHOOSE_MOVE, 0);
PIN_VALUE(SOS_SOLVE, 1);
PIN_VALUE(SOS_SOLVE_ALL, 2);

/* These carry no size, so they can never grow. */
PIN_VALUE(sizeof(SosError), 248);
PIN_VALUE(sizeof(SosMove), 12);
PIN_VALUE(sizeof(SosLine), 32);
PIN_VALUE(sizeof(SosEffect), 32);
PIN_VALUE(sizeof(SosFinding), 24);

TEST(results_keep_their_numbers_and_names) {
    static const struct {
        SosResult result;
        const char *name;
    } results[] = {
        {SOS_OK, "ok"},
        {SOS_BAD_SIZE, "bad-size"},
        {SOS_BAD_RULES, "bad-rules"},
        {SOS_BAD_WORD, "bad-word"},
        {SOS_OFF_BOARD, "off-board"},
        {SOS_CELL_TAKEN, "cell-taken"},
        {SOS_GAME_OVER, "game-over"},
        {SOS_TOO_LARGE, "too-large"},
        {SOS_NO_MEMORY, "no-memory"},
        {SOS_BAD_ARGUMENT, "bad-argument"},
        {SOS_NOTHING_TO_UNDO, "nothing-to-undo"},
        {SOS_TWO_PLAYERS_ONLY, "two-players-only"},
        {SOS_BAD_LINK, "bad-link"},
    };
    for (size_t i = 0; i < COUNT(results); i++) {
        assert_int_equal(results[i].result, i);
        assert_string_equal(sos_result_name(results[i].result), results[i].name);
    }
}

TEST(reasons_keep_their_numbers_and_names) {
    static const struct {
        SosReason reason;
        const char *name;
    } reasons[] = {
        {SOS_REASON_SCORES, "scores"},         {SOS_REASON_GIVES_UP, "gives-up"},
        {SOS_REASON_DECLINES, "declines"},     {SOS_REASON_SETS_UP, "sets-up"},
        {SOS_REASON_SACRIFICES, "sacrifices"}, {SOS_REASON_FORCED, "forced"},
        {SOS_REASON_SETS_TRAP, "sets-trap"},   {SOS_REASON_LAST_QUIET, "last-quiet"},
        {SOS_REASON_SETTLED, "settled"},       {SOS_REASON_WINS, "wins"},
        {SOS_REASON_DRAWS, "draws"},           {SOS_REASON_QUIET, "quiet"},
    };
    for (size_t i = 0; i < COUNT(reasons); i++) {
        assert_int_equal(reasons[i].reason, i);
        assert_string_equal(sos_reason_name(reasons[i].reason), reasons[i].name);
    }
}

/* Each member lies straight after the one before it, but for padding. */
#define AT(type, member) \
    { offsetof(type, member), sizeof(((type *)0)->member) }

TEST(members_keep_their_names_and_places) {
    static const struct {
        size_t offset, size;
    } members[] = {
        AT(SosError, code),
        AT(SosError, move_number),
        AT(SosError, word),
        AT(SosError, message),
        AT(SosCell, column),
        AT(SosCell, row),
        AT(SosMove, letter),
        AT(SosMove, cell),
        AT(SosLine, player),
        AT(SosLine, move_number),
        AT(SosLine, cells),
        AT(SosRules, size),
        AT(SosRules, columns),
        AT(SosRules, rows),
        AT(SosRules, mode),
        AT(SosRules, bonus),
        AT(SosRules, players),
        AT(SosRules, word),
        AT(SosRules, diagonals),
        AT(SosStatus, size),
        AT(SosStatus, move_count),
        AT(SosStatus, line_count),
        AT(SosStatus, scores),
        AT(SosStatus, mover),
        AT(SosStatus, turns),
        AT(SosStatus, extra_turn),
        AT(SosStatus, settled),
        AT(SosStatus, over),
        AT(SosStatus, draw),
        AT(SosStatus, winners),
        AT(SosSearchOptions, size),
        AT(SosSearchOptions, task),
        AT(SosSearchOptions, level),
        AT(SosSearchOptions, seed),
        AT(SosSearchOptions, table_bytes),
        AT(SosSearchOptions, node_limit),
        AT(SosSearchOptions, reductions_off),
        AT(SosSearchReport, size),
        AT(SosSearchReport, move),
        AT(SosSearchReport, done),
        AT(SosSearchReport, exact),
        AT(SosSearchReport, value),
        AT(SosSearchReport, lower),
        AT(SosSearchReport, upper),
        AT(SosSearchReport, nodes),
        AT(SosEffect, move),
        AT(SosEffect, points),
        AT(SosEffect, offers),
        AT(SosEffect, sets_up),
        AT(SosEffect, trap),
        AT(SosEffect, exact),
        AT(SosEffect, outcome),
        AT(SosHint, size),
        AT(SosHint, move),
        AT(SosHint, reason),
        AT(SosHint, value),
        AT(SosHint, cell_count),
        AT(SosHint, cells),
        AT(SosHint, exact),
        AT(SosHint, outcome),
        AT(SosReviewOptions, size),
        AT(SosReviewOptions, table_bytes),
        AT(SosReviewOptions, node_limit),
        AT(SosFinding, outcome),
        AT(SosFinding, exact),
        AT(SosFinding, best),
        AT(SosFinding, cost),
        AT(SosReviewReport, size),
        AT(SosReviewReport, first_judged),
        AT(SosReviewReport, turning_point),
    };
    for (size_t i = 1; i < COUNT(members); i++) {
        size_t end = members[i - 1].offset + members[i - 1].size;
        if (members[i].offset > 0) assert_in_range(members[i].offset, end, end + 7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_keep_their_numbers_and_names),
        cmocka_unit_test(reasons_keep_their_numbers_and_names),
        cmocka_unit_test(members_keep_their_names_and_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
