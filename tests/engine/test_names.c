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
PIN_VALUE(SOS_MIN_LEVEL, 1);
PIN_VALUE(SOS_MAX_LEVEL, 5);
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
        {SOS_BAD_START, "bad-start"},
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

#define AT(type, member, member_type) \
    { \
#type "." #member, offsetof(type, member), sizeof(((type *)0)->member), \
            sizeof(member_type), _Alignof(member_type) \
    }

static const struct {
    const char *name;
    size_t offset, size, pinned_size, alignment;
} members[] = {
    AT(SosError, code, SosResult),
    AT(SosError, move_number, int),
    AT(SosError, word, char[48]),
    AT(SosError, message, char[192]),
    AT(SosRules, size, size_t),
    AT(SosRules, columns, int),
    AT(SosRules, rows, int),
    AT(SosRules, mode, SosMode),
    AT(SosRules, bonus, SosBonus),
    AT(SosRules, players, int),
    AT(SosRules, word, SosWord),
    AT(SosRules, diagonals, bool),
    AT(SosCell, column, int),
    AT(SosCell, row, int),
    AT(SosMove, letter, SosLetter),
    AT(SosMove, cell, SosCell),
    AT(SosLine, player, int),
    AT(SosLine, move_number, int),
    AT(SosLine, cells, SosCell[3]),
    AT(SosStatus, size, size_t),
    AT(SosStatus, move_count, int),
    AT(SosStatus, line_count, int),
    AT(SosStatus, scores, int[6]),
    AT(SosStatus, mover, int),
    AT(SosStatus, turns, int),
    AT(SosStatus, extra_turn, bool),
    AT(SosStatus, settled, bool),
    AT(SosStatus, over, bool),
    AT(SosStatus, draw, bool),
    AT(SosStatus, winners, unsigned),
    AT(SosStart, size, size_t),
    AT(SosStart, letters, uint8_t[26][26]),
    AT(SosStart, scores, int[6]),
    AT(SosStart, mover, int),
    AT(SosStart, turns, int),
    AT(SosSearchOptions, size, size_t),
    AT(SosSearchOptions, task, SosTask),
    AT(SosSearchOptions, level, int),
    AT(SosSearchOptions, seed, uint32_t),
    AT(SosSearchOptions, table_bytes, size_t),
    AT(SosSearchOptions, node_limit, uint64_t),
    AT(SosSearchOptions, reductions_off, unsigned),
    AT(SosSearchOptions, unused, unsigned),
    AT(SosSearchOptions, strength, int),
    AT(SosSearchOptions, cache, SosCache *), /* NOLINT(bugprone-sizeof-expression) */
    AT(SosSearchReport, size, size_t),
    AT(SosSearchReport, move, SosMove),
    AT(SosSearchReport, done, bool),
    AT(SosSearchReport, exact, bool),
    AT(SosSearchReport, value, int),
    AT(SosSearchReport, lower, int),
    AT(SosSearchReport, upper, int),
    AT(SosSearchReport, nodes, uint64_t),
    AT(SosEffect, move, SosMove),
    AT(SosEffect, points, int),
    AT(SosEffect, offers, int),
    AT(SosEffect, sets_up, int),
    AT(SosEffect, trap, bool),
    AT(SosEffect, exact, bool),
    AT(SosEffect, outcome, int),
    AT(SosHint, size, size_t),
    AT(SosHint, move, SosMove),
    AT(SosHint, reason, SosReason),
    AT(SosHint, value, int),
    AT(SosHint, cell_count, int),
    AT(SosHint, cells, SosCell[17]),
    AT(SosHint, exact, bool),
    AT(SosHint, outcome, int),
    AT(SosReviewOptions, size, size_t),
    AT(SosReviewOptions, table_bytes, size_t),
    AT(SosReviewOptions, node_limit, uint64_t),
    AT(SosFinding, outcome, int),
    AT(SosFinding, exact, bool),
    AT(SosFinding, best, SosMove),
    AT(SosFinding, cost, int),
    AT(SosReviewReport, size, size_t),
    AT(SosReviewReport, first_judged, int),
    AT(SosReviewReport, turning_point, int),
    AT(SosReviewReport, progress, int),
    AT(SosMistake, size, size_t),
    AT(SosMistake, fault, SosFault),
    AT(SosMistake, value, int),
    AT(SosMistake, cell_count, int),
    AT(SosMistake, cells, SosCell[17]),
};

TEST(each_member_has_its_size_and_lies_straight_after_the_one_before) {
    for (size_t i = 0; i < COUNT(members); i++) {
        size_t place = members[i].offset ? members[i - 1].offset + members[i - 1].size : 0;
        place += -place % members[i].alignment;
        if (members[i].offset != place || members[i].size != members[i].pinned_size)
            fail_msg("%s has moved or changed its size", members[i].name);
    }
}

/* A member slipped into padding moves no other, but it takes the value meant for the next. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
TEST(no_member_hides_in_padding) {
    assert_true(((SosRules){0, 0, 0, 0, 0, 0, 0, true}).diagonals);
    assert_true(((SosStatus){0, 0, 0, {0}, 0, 0, 0, 0, 0, 0, 1}).winners);
    assert_true(((SosSearchOptions){0, 0, 0, 0, 0, 0, 0, 0, 1}).strength);
    assert_true(((SosSearchReport){0, {0}, 0, 0, 0, 0, 0, 1}).nodes);
    assert_true(((SosEffect){{0}, 0, 0, 0, 0, 0, 1}).outcome);
    assert_true(((SosHint){0, {0}, 0, 0, 0, {{0}}, 0, 1}).outcome);
    assert_true(((SosReviewOptions){0, 0, 1}).node_limit);
    assert_true(((SosFinding){0, 0, {0}, 1}).cost);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_keep_their_numbers_and_names),
        cmocka_unit_test(reasons_keep_their_numbers_and_names),
        cmocka_unit_test(each_member_has_its_size_and_lies_straight_after_the_one_before),
        cmocka_unit_test(no_member_hides_in_padding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
