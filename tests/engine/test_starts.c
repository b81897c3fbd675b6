/* Start positions. How they are read is in tests/data/records-*.tsv, and how they are played in
 * test_properties.c. */
#include <string.h>

#include "support/model.h"
#include "support/test.h"

static SosRules rules_of(const SosGame *game) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    sos_game_rules(game, &rules);
    return rules;
}

/* The game's position, as a start with no moves. */
static SosGame *set_up_like(const SosGame *game) {
    SosRules rules = rules_of(game);
    SosStatus status = status_of(game);
    SosStart start = SOS_START_INIT;
    for (int row = 0; row < rules.rows; row++)
        for (int column = 0; column < rules.columns; column++)
            start.letters[row][column] = (uint8_t)sos_game_letter(game, (SosCell){column, row});
    memcpy(start.scores, status.scores, sizeof start.scores);
    start.mover = status.mover;
    start.turns = status.turns;
    SosGame *set_up = NULL;
    assert_int_equal(sos_game_new_from(&rules, &start, &set_up, NULL), SOS_OK);
    return set_up;
}

static SosSearch *finished_search(const SosGame *game, SosSearchOptions options) {
    SosSearch *search = NULL;
    assert_int_equal(sos_search_begin(game, &options, &search, NULL), SOS_OK);
    while (!sos_search_step(search)) {
    }
    return search;
}

static size_t solve_all(const SosGame *game, SosEffect *effects, size_t capacity) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = SOS_SOLVE_ALL;
    SosSearch *search = finished_search(game, options);
    size_t count = sos_game_survey(game, search, effects, capacity);
    sos_search_free(search);
    return count;
}

TEST(a_position_has_the_same_values_played_or_set_up) {
    uint64_t seed = 1;
    for (int compared = 0; compared < 200;) {
        SosRules rules = random_rules(&seed, 5);
        rules.players = 2;
        Model model;
        model_begin(&model, rules);
        SosGame *played = NULL;
        sos_game_new(&rules, &played, NULL);
        int moves = rules.columns * rules.rows - 1 - random_below(&seed, 10);
        while (model.move_count < moves && !model_is_over(&model)) {
            SosMove move = model_random_move(&model, &seed);
            model_play(&model, move);
            sos_game_play(played, move, NULL);
        }
        if (!model_is_over(&model)) {
            SosGame *set_up = set_up_like(played);
            SosEffect first[20];
            SosEffect second[20];
            size_t count = solve_all(played, first, COUNT(first));
            assert_int_equal(solve_all(set_up, second, COUNT(second)), count);
            for (size_t i = 0; i < count; i++) {
                assert_true(first[i].exact && second[i].exact);
                assert_int_equal(first[i].outcome, second[i].outcome);
                assert_int_equal(first[i].offers, second[i].offers);
            }
            sos_game_free(set_up);
            compared++;
        }
        sos_game_free(played);
    }
}

TEST(every_strength_plays_out_the_largest_scores_and_turns) {
    static const char *const records[] = {
        "5x3 per-line start=SOS--/-O---/S---S mover=2 scores=9999-0 turns=9999",
        "5x3 per-line players=3 start=SOS--/-O---/S---S mover=3 scores=0-9999-9998 turns=300",
        "4x4 start=S--S/----/-O--/---- mover=2 scores=0-9999",
        "4x4 simple mover=2",
    };
    for (size_t i = 0; i < COUNT(records) * SOS_MAX_STRENGTH; i++) {
        SosGame *game = game_from(records[i % COUNT(records)]);
        SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
        options.strength = 1 + (int)(i / COUNT(records));
        options.node_limit = 2000;
        while (!status_of(game).over) {
            SosSearch *search = finished_search(game, options);
            SosSearchReport report = SOS_SEARCH_REPORT_INIT;
            SosHint hint = SOS_HINT_INIT;
            sos_search_report(search, &report);
            sos_search_free(search);
            assert_int_equal(sos_game_hint(game, &report, &hint, NULL), SOS_OK);
            assert_int_equal(sos_game_play(game, report.move, NULL), SOS_OK);
        }
        sos_game_free(game);
    }
}

TEST(a_review_stops_at_the_start_and_counts_its_scores) {
    SosGame *game = game_from("7x1 start=SOS-S-- mover=2 scores=3-0 Sd1 Of1 Sg1");
    SosReview *review = NULL;
    SosReviewOptions options = SOS_REVIEW_OPTIONS_INIT;
    assert_int_equal(sos_review_begin(game, &options, &review, NULL), SOS_OK);
    while (!sos_review_step(review)) {
    }
    SosFinding first;
    char best[SOS_MOVE_BUFFER];
    assert_true(sos_review_finding(review, 0, &first) && first.exact);
    assert_int_equal(first.outcome, 2);
    assert_string_equal(sos_move_write(first.best, best), "Od1");
    sos_review_free(review);
    sos_game_free(game);
}

static void assert_refused(const SosStart *start, SosResult result, const char *word) {
    SosRules rules = SOS_RULES_INIT(4, 3);
    SosGame *game = NULL;
    SosError error;
    assert_int_equal(sos_game_new_from(&rules, start, &game, &error), result);
    assert_string_equal(error.word, word);
    assert_null(game);
}

TEST(a_start_that_does_not_fit_its_rules_is_refused) {
    assert_refused(NULL, SOS_BAD_ARGUMENT, "");
    assert_refused(&(SosStart){.letters[3][0] = SOS_S, .turns = 1}, SOS_BAD_START, "start");
    assert_refused(&(SosStart){.letters[0][0] = 'S', .turns = 1}, SOS_BAD_START, "start");
    assert_refused(&(SosStart){.scores[2] = 1, .turns = 1}, SOS_BAD_START, "scores");
    assert_refused(&(SosStart){.mover = -1, .turns = 1}, SOS_BAD_START, "mover");
    assert_refused(&(SosStart){.turns = 0}, SOS_BAD_START, "turns");
}

TEST(the_longest_record_with_a_start_fits_and_keeps_its_start) {
    SosRules rules = {26, 26, SOS_GENERAL, SOS_PER_LINE, 6, SOS_WORD_OSO, false};
    SosStart start = {{{SOS_O}}, {9999, 9999, 9999, 9999, 9999, 9999}, 5, 9999};
    SosGame *game = NULL;
    assert_int_equal(sos_game_new_from(&rules, &start, &game, NULL), SOS_OK);
    for (int i = 1; i < SOS_MAX_CELLS; i++)
        sos_game_play(game, (SosMove){i % 2 ? SOS_S : SOS_O, {i % 26, i / 26}}, NULL);
    char record[SOS_RECORD_BUFFER];
    assert_true(status_of(game).over &&
                sos_game_write(game, record, sizeof record) < sizeof record);

    SosGame *again = game_from(record);
    SosStart read = SOS_START_INIT;
    assert_int_equal(sos_game_start(again, &read), SOS_OK);
    assert_memory_equal(&read, &start, offsetof(SosStart, turns) + sizeof start.turns);
    sos_game_free(again);
    sos_game_free(game);
}

TEST(the_lines_of_a_start_are_listed_as_nobodys) {
    SosGame *game = game_from("7x1 start=SOSOSO- Sg1");
    SosLine first;
    assert_int_equal(sos_game_standing(game, &first, 1), 2);
    assert_true(first.player == -1 && first.cells[0].column == 0 && first.cells[2].column == 2);
    assert_int_equal(sos_game_standing(NULL, &first, 1), 0);
    sos_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_has_the_same_values_played_or_set_up),
        cmocka_unit_test(every_strength_plays_out_the_largest_scores_and_turns),
        cmocka_unit_test(a_review_stops_at_the_start_and_counts_its_scores),
        cmocka_unit_test(a_start_that_does_not_fit_its_rules_is_refused),
        cmocka_unit_test(the_longest_record_with_a_start_fits_and_keeps_its_start),
        cmocka_unit_test(the_lines_of_a_start_are_listed_as_nobodys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
