/* NULL and out-of-range arguments give an error or a neutral value, and change nothing. */
#include <limits.h>
#include <string.h>

#include "support/test.h"

#define assert_bad_argument(call) assert_int_equal(call, SOS_BAD_ARGUMENT)

static SosResult try_rules(SosRules rules) {
    SosGame *game = NULL;
    SosError error = {0};
    SosResult result = sos_game_new(&rules, &game, &error);
    assert_int_equal(error.code, result);
    assert_int_equal(game != NULL, result == SOS_OK);
    sos_game_free(game);
    return result;
}

static SosResult try_options(const char *record, const SosSearchOptions *options) {
    SosGame *game = game_from(record);
    SosSearch *search = NULL;
    SosResult result = sos_search_begin(game, options, &search, NULL);
    assert_int_equal(search != NULL, result == SOS_OK);
    sos_search_free(search);
    sos_game_free(game);
    return result;
}

TEST(a_null_game_is_refused) {
    SosRules rules = SOS_RULES_INIT(3, 3);
    SosStatus status = SOS_STATUS_INIT;
    SosGame *copy = NULL;
    SosMove move = move_from("Sa1");
    SosLine line;
    SosError error;
    char text[8] = "old";
    assert_bad_argument(sos_game_copy(NULL, &copy, NULL));
    assert_bad_argument(sos_game_play(NULL, move, NULL));
    assert_bad_argument(sos_game_resign(NULL, 0, NULL));
    assert_bad_argument(sos_game_finish(NULL, NULL));
    assert_bad_argument(sos_game_undo(NULL, &error));
    assert_string_equal(error.message, "The game is NULL.");
    assert_bad_argument(sos_game_rules(NULL, &rules));
    assert_bad_argument(sos_game_status(NULL, &status));
    assert_bad_argument(sos_game_move(NULL, 0, &move, NULL));
    assert_bad_argument(sos_game_line(NULL, 0, &line));
    assert_int_equal(sos_game_letter(NULL, move.cell), SOS_EMPTY);
    assert_int_equal(sos_game_write(NULL, text, sizeof text), 0);
    assert_string_equal(text, "");
    sos_game_free(NULL);
}

TEST(other_null_pointers_are_refused) {
    SosRules rules = SOS_RULES_INIT(3, 3);
    SosGame *game = game_from("3x3 Sa1 Ob1 Sc1");
    SosMove move;
    assert_bad_argument(sos_game_new(NULL, &game, NULL));
    assert_bad_argument(sos_game_new(&rules, NULL, NULL));
    assert_bad_argument(sos_game_copy(game, NULL, NULL));
    assert_bad_argument(sos_game_read(NULL, 3, &game, NULL));
    assert_bad_argument(sos_game_read("3x3", 3, NULL, NULL));
    assert_bad_argument(sos_game_rules(game, NULL));
    assert_bad_argument(sos_game_status(game, NULL));
    assert_bad_argument(sos_game_line(game, 0, NULL));
    assert_bad_argument(sos_move_read(NULL, 3, &move, NULL));
    assert_bad_argument(sos_move_read("Sa1", 3, NULL, NULL));
    assert_int_equal(sos_game_move(game, 0, NULL, NULL), SOS_OK);
    assert_int_equal(sos_game_write(game, NULL, 100), 28);
    assert_null(sos_move_write(move_from("Sa1"), NULL));
    assert_record(game, "3x3 general once Sa1 Ob1 Sc1");
    sos_game_free(game);
}

TEST(sizes_are_checked) {
    const int good[][2] = {{3, 1}, {1, 3}, {2, 3}, {26, 26}};
    const int bad[][2] = {{2, 2}, {0, 3}, {3, 0}, {27, 3}, {3, 27}, {-3, -3}, {INT_MAX, INT_MAX}};
    for (size_t i = 0; i < COUNT(good); i++)
        assert_int_equal(try_rules((SosRules)SOS_RULES_INIT(good[i][0], good[i][1])), SOS_OK);
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_int_equal(try_rules((SosRules)SOS_RULES_INIT(bad[i][0], bad[i][1])), SOS_BAD_SIZE);
}

TEST(rules_are_checked) {
    SosRules bad[5];
    for (size_t i = 0; i < COUNT(bad); i++)
        bad[i] = (SosRules)SOS_RULES_INIT(3, 3);
    bad[0].players = 1;
    bad[1].players = 7;
    bad[2].mode = (SosMode)2;
    bad[3].bonus = (SosBonus)-1;
    bad[4].word = (SosWord)2;
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_int_equal(try_rules(bad[i]), SOS_BAD_RULES);
}

TEST(cells_and_letters_are_checked) {
    SosGame *game = game_from("26x26 Sa1");
    char text[SOS_MOVE_BUFFER];
    const SosCell cells[] = {{-1, 0},      {0, -1},      {26, 0},      {0, 26},
                             {INT_MIN, 0}, {0, INT_MIN}, {INT_MAX, 0}, {0, INT_MAX}};
    for (size_t i = 0; i < COUNT(cells); i++) {
        SosMove move = {SOS_S, cells[i]};
        SosError error;
        assert_int_equal(sos_game_play(game, move, &error), SOS_OFF_BOARD);
        assert_int_equal(sos_game_letter(game, cells[i]), SOS_EMPTY);
        assert_string_equal(sos_move_write(move, text), "");
    }
    const SosLetter letters[] = {SOS_EMPTY, (SosLetter)3, (SosLetter)-1};
    for (size_t i = 0; i < COUNT(letters); i++) {
        SosMove move = {letters[i], {1, 1}};
        assert_bad_argument(sos_game_play(game, move, NULL));
        assert_string_equal(sos_move_write(move, text), "");
    }
    assert_record(game, "26x26 general once Sa1");
    sos_game_free(game);
}

TEST(indexes_are_checked) {
    SosGame *game = game_from("3x3 Sa1 Ob1 Sc1");
    SosMove move;
    SosLine line;
    assert_bad_argument(sos_game_move(game, -1, &move, NULL));
    assert_bad_argument(sos_game_move(game, 3, &move, NULL));
    assert_bad_argument(sos_game_line(game, -1, &line));
    assert_bad_argument(sos_game_line(game, 1, &line));
    assert_string_equal(sos_result_name((SosResult)-1), "unknown");
    assert_string_equal(sos_result_name((SosResult)99), "unknown");
    sos_game_free(game);
}

TEST(search_options_are_checked) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    assert_int_equal(try_options("3x1 Sa1 Ob1 Sc1", &options), SOS_GAME_OVER);
    options.strength = SOS_MIN_STRENGTH - 1;
    assert_bad_argument(try_options("3x3", &options));
    options.strength = SOS_MAX_STRENGTH + 1;
    assert_bad_argument(try_options("3x3", &options));
    options.strength = SOS_MAX_STRENGTH;
    options.task = (SosTask)99;
    assert_bad_argument(try_options("3x3", &options));
    options.task = SOS_SOLVE;
    assert_int_equal(try_options("3x3 players=3", &options), SOS_TWO_PLAYERS_ONLY);
    options.table_bytes = 1;
    assert_int_equal(try_options("3x3", &options), SOS_OK);
    options.table_bytes = SIZE_MAX;
    assert_int_equal(try_options("3x3", &options), SOS_OK);
}

TEST(search_calls_refuse_null_and_illegal_moves) {
    SosGame *game = game_from("3x1 Sa1");
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = SOS_SOLVE_ALL;
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    SosSearch *search = NULL;
    int value = 0;
    assert_bad_argument(sos_search_begin(NULL, &options, &search, NULL));
    assert_bad_argument(sos_search_begin(game, NULL, &search, NULL));
    assert_bad_argument(sos_search_begin(game, &options, NULL, NULL));
    assert_true(sos_search_step(NULL));
    assert_bad_argument(sos_search_report(NULL, &report));
    assert_false(sos_search_move_value(NULL, move_from("Sb1"), &value));
    sos_search_free(NULL);

    assert_int_equal(sos_search_begin(game, &options, &search, NULL), SOS_OK);
    while (!sos_search_step(search)) {
    }
    assert_bad_argument(sos_search_report(search, NULL));
    assert_false(sos_search_move_value(search, move_from("Sb1"), NULL));
    const SosMove illegal[] = {{SOS_S, {0, 0}},       {SOS_S, {3, 0}},       {SOS_S, {-1, 1}},
                               {SOS_O, {INT_MAX, 0}}, {SOS_O, {1, INT_MIN}}, {SOS_EMPTY, {1, 0}}};
    for (size_t i = 0; i < COUNT(illegal); i++)
        assert_false(sos_search_move_value(search, illegal[i], &value));
    assert_true(sos_search_move_value(search, move_from("Ob1"), &value));
    assert_int_equal(value, -1);
    sos_search_free(search);
    sos_game_free(game);
}

TEST(hints_and_surveys_check_their_arguments) {
    SosGame *game = game_from("3x1 Sa1 Ob1");
    SosSearchReport report = {.move = move_from("Sc1")};
    SosHint hint = SOS_HINT_INIT;
    SosEffect effect;
    assert_int_equal(sos_game_survey(NULL, NULL, &effect, 1), 0);
    assert_int_equal(sos_game_survey(game, NULL, NULL, 1), 2);
    assert_int_equal(sos_game_survey(game, NULL, &effect, 1), 2);
    assert_int_equal(effect.points, 1);
    assert_string_equal(sos_reason_name((SosReason)99), "");
    assert_bad_argument(sos_game_hint(NULL, &report, &hint, NULL));
    assert_bad_argument(sos_game_hint(game, NULL, &hint, NULL));
    assert_bad_argument(sos_game_hint(game, &report, NULL, NULL));
    report.move = move_from("Sa1");
    assert_bad_argument(sos_game_hint(game, &report, &hint, NULL));
    sos_game_play(game, effect.move, NULL);
    assert_int_equal(sos_game_hint(game, &report, &hint, NULL), SOS_GAME_OVER);
    assert_int_equal(sos_game_survey(game, NULL, &effect, 1), 0);
    sos_game_free(game);
}

TEST(reviews_check_their_arguments) {
    SosGame *game = game_from("3x1 Sa1 Ob1"), *crowd = game_from("3x3 players=3");
    SosReviewOptions options = SOS_REVIEW_OPTIONS_INIT;
    SosReviewReport report = SOS_REVIEW_REPORT_INIT;
    SosHint hint = SOS_HINT_INIT;
    SosFinding finding;
    SosReview *review = NULL;
    assert_bad_argument(sos_review_begin(NULL, &options, &review, NULL));
    assert_bad_argument(sos_review_begin(game, NULL, &review, NULL));
    assert_bad_argument(sos_review_begin(game, &options, NULL, NULL));
    assert_int_equal(sos_review_begin(crowd, &options, &review, NULL), SOS_TWO_PLAYERS_ONLY);
    assert_true(sos_review_step(NULL));
    assert_bad_argument(sos_review_report(NULL, &report));
    assert_false(sos_review_finding(NULL, 0, &finding));
    assert_false(sos_review_hint(NULL, &hint));
    sos_review_free(NULL);

    assert_int_equal(sos_review_begin(game, &options, &review, NULL), SOS_OK);
    while (!sos_review_step(review)) {
    }
    assert_bad_argument(sos_review_report(review, NULL));
    assert_false(sos_review_finding(review, -1, &finding));
    assert_false(sos_review_finding(review, 3, &finding));
    assert_false(sos_review_finding(review, 0, NULL));
    assert_false(sos_review_hint(review, NULL));
    SosMistake mistake = SOS_MISTAKE_INIT;
    sos_review_report(review, &report);
    int number = report.turning_point;
    assert_true(sos_review_mistake(review, number, &mistake, &hint));
    assert_false(sos_review_mistake(NULL, number, &mistake, &hint));
    assert_false(sos_review_mistake(review, number, NULL, &hint));
    assert_false(sos_review_mistake(review, 0, &mistake, &hint));
    assert_false(sos_review_mistake(review, SOS_MAX_CELLS, &mistake, &hint));
    assert_string_equal(sos_fault_name((SosFault)-1), "");
    assert_true(sos_review_hint(review, &hint));
    sos_review_free(review);
    sos_game_free(game);
    sos_game_free(crowd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_null_game_is_refused),
        cmocka_unit_test(other_null_pointers_are_refused),
        cmocka_unit_test(sizes_are_checked),
        cmocka_unit_test(rules_are_checked),
        cmocka_unit_test(cells_and_letters_are_checked),
        cmocka_unit_test(indexes_are_checked),
        cmocka_unit_test(search_options_are_checked),
        cmocka_unit_test(search_calls_refuse_null_and_illegal_moves),
        cmocka_unit_test(hints_and_surveys_check_their_arguments),
        cmocka_unit_test(reviews_check_their_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
