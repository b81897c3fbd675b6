/* What released programs rely on: the names, types and numbers in sos.h.
 * Add to this file; a change that makes it fail breaks those programs. */
#include "support/test.h"

#define PIN_FUNCTION(result, name, ...) \
    _Static_assert(_Generic(name, result(*)(__VA_ARGS__) : 1, default : 0), #name " has changed")
#define PIN_VALUE(name, value) _Static_assert((name) == (value), #name " has changed")

PIN_FUNCTION(const char *, sos_result_name, SosResult);
PIN_FUNCTION(SosResult, sos_move_read, const char *, size_t, SosMove *, SosError *);
PIN_FUNCTION(char *, sos_move_write, SosMove, char *);
PIN_FUNCTION(SosResult, sos_game_new, const SosRules *, SosGame **, SosError *);
PIN_FUNCTION(SosResult, sos_game_new_from, const SosRules *, const SosStart *, SosGame **,
             SosError *);
PIN_FUNCTION(SosResult, sos_game_start, const SosGame *, SosStart *);
PIN_FUNCTION(SosResult, sos_game_copy, const SosGame *, SosGame **, SosError *);
PIN_FUNCTION(void, sos_game_free, SosGame *);
PIN_FUNCTION(SosResult, sos_game_read, const void *, size_t, SosGame **, SosError *);
PIN_FUNCTION(size_t, sos_game_write, const SosGame *, char *, size_t);
PIN_FUNCTION(SosResult, sos_game_play, SosGame *, SosMove, SosError *);
PIN_FUNCTION(SosResult, sos_game_resign, SosGame *, int, SosError *);
PIN_FUNCTION(SosResult, sos_game_finish, SosGame *, SosError *);
PIN_FUNCTION(SosResult, sos_game_undo, SosGame *, SosError *);
PIN_FUNCTION(SosResult, sos_game_rules, const SosGame *, SosRules *);
PIN_FUNCTION(SosResult, sos_game_status, const SosGame *, SosStatus *);
PIN_FUNCTION(SosLetter, sos_game_letter, const SosGame *, SosCell);
PIN_FUNCTION(SosResult, sos_game_move, const SosGame *, int, SosMove *, int *);
PIN_FUNCTION(SosResult, sos_game_line, const SosGame *, int, SosLine *);
PIN_FUNCTION(SosResult, sos_search_begin, const SosGame *, const SosSearchOptions *, SosSearch **,
             SosError *);
PIN_FUNCTION(int, sos_strength_rating, int);
PIN_FUNCTION(size_t, sos_game_standing, const SosGame *, SosLine *, size_t);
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
PIN_FUNCTION(bool, sos_review_mistake, const SosReview *, int, SosMistake *, SosHint *);
PIN_FUNCTION(const char *, sos_fault_name, SosFault);
PIN_FUNCTION(size_t, sos_game_chain, const SosGame *, SosStep *, size_t);
PIN_FUNCTION(size_t, sos_game_quiet_moves, const SosGame *, SosStep *, size_t);
PIN_FUNCTION(bool, sos_game_known, const SosGame *, int *, int *);
PIN_FUNCTION(bool, sos_review_praise, const SosReview *, int, SosPraise *, SosHint *);
PIN_FUNCTION(SosAccuracy, sos_review_accuracy, const SosReview *, int);
PIN_FUNCTION(SosResult, sos_cache_new, SosCache **, SosError *);
PIN_FUNCTION(void, sos_cache_clear, SosCache *);
PIN_FUNCTION(void, sos_cache_free, SosCache *);
PIN_FUNCTION(SosResult, sos_deal_begin, const SosRules *, uint32_t, SosDeal **, SosError *);
PIN_FUNCTION(bool, sos_deal_step, SosDeal *);
PIN_FUNCTION(SosResult, sos_deal_start, const SosDeal *, SosStart *);
PIN_FUNCTION(void, sos_deal_free, SosDeal *);

PIN_VALUE(SOS_MAX_SIDE, 26);
PIN_VALUE(SOS_MAX_CELLS, 676);
PIN_VALUE(SOS_MIN_PLAYERS, 2);
PIN_VALUE(SOS_MAX_PLAYERS, 6);
PIN_VALUE(SOS_MIN_STRENGTH, 1);
PIN_VALUE(SOS_MAX_STRENGTH, 12);
PIN_VALUE(SOS_MAX_START_COUNT, 9999);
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
        {SOS_BAD_START, "bad-start"},
        {SOS_NOT_SETTLED, "not-settled"},
        {SOS_BAD_ENCODING, "bad-encoding"},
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
        {SOS_REASON_MIRRORS, "mirrors"},
    };
    for (size_t i = 0; i < COUNT(reasons); i++) {
        assert_int_equal(reasons[i].reason, i);
        assert_string_equal(sos_reason_name(reasons[i].reason), reasons[i].name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_keep_their_numbers_and_names),
        cmocka_unit_test(reasons_keep_their_numbers_and_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
