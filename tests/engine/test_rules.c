/* Lines, scores, turns and results, on positions whose outcome can be seen by eye. */
#include <stdio.h>

#include "support/test.h"

static SosStatus status_after(const char *record) {
    SosGame *game = game_from(record);
    SosStatus status = status_of(game);
    sos_game_free(game);
    return status;
}

static void assert_scores(const char *record, int first, int second) {
    SosStatus status = status_after(record);
    assert_int_equal(status.scores[0], first);
    assert_int_equal(status.scores[1], second);
}

static void assert_turn(const char *record, int mover, int turns, bool extra_turn) {
    SosStatus status = status_after(record);
    assert_int_equal(status.mover, mover);
    assert_int_equal(status.turns, turns);
    assert_int_equal(status.extra_turn, extra_turn);
}

static void assert_result(const char *record, unsigned winners, bool draw) {
    SosStatus status = status_after(record);
    assert_true(status.over);
    assert_int_equal(status.winners, winners);
    assert_int_equal(status.draw, draw);
}

TEST(lines_do_not_wrap_round_the_edge) {
    assert_scores("3x3 Sc1 Oa2 Sb2", 0, 0);
    assert_scores("26x26 Sy1 Oz1 Sa2", 0, 0);
    assert_scores("26x26 Sy1 Oz2 Sa4", 0, 0);
    assert_scores("26x26 Sx24 Oy25 Sz26", 1, 0);
}

TEST(the_last_cell_can_win_either_game) {
    assert_scores("3x3 Sa1 Sb1 Sc1 Sa2 Sc2 Sa3 Sb3 Sc3 Ob2", 4, 0);
    assert_result("3x3 Sa1 Sb1 Sc1 Sa2 Sc2 Sa3 Sb3 Sc3 Ob2", 1, false);
    assert_result("3x3 simple Sa1 Sb1 Sc1 Sa2 Sc2 Sa3 Sb3 Sc3 Ob2", 1, false);
}

TEST(one_move_can_make_eight_lines) {
    const char *star = "5x5 per-line Sa1 Sc1 Se1 Sa3 Se3 Sa5 Sc5 Se5 "
                       "Oc2 Ob3 Od3 Oc4 Ob2 Od2 Ob4 Od4 Sc3";
    assert_scores(star, 4 + 8, 0); /* the last four Os each join two Ss on the edge */
    assert_turn(star, 0, 8, true);
}

TEST(a_double_line_scores_two_in_any_order) {
    const char *moves[] = {"Sa1", "Ob1", "Se1", "Od1"};
    int orders = 0;
    for (unsigned code = 0; code < 256; code++) {
        unsigned a = code & 3, b = code >> 2 & 3, c = code >> 4 & 3, d = code >> 6;
        if ((1U << a | 1U << b | 1U << c | 1U << d) != 15) continue;
        char record[64];
        snprintf(record, sizeof record, "5x1 per-line %s %s %s %s Sc1", moves[a], moves[b],
                 moves[c], moves[d]);
        assert_scores(record, 2, 0);
        orders++;
    }
    assert_int_equal(orders, 24);
}

TEST(the_bonus_decides_who_moves_after_a_double_line) {
    assert_turn("7x1 per-line Sa1 Ob1 Se1 Od1 Sc1", 0, 2, true);
    assert_turn("7x1 per-line Sa1 Ob1 Se1 Od1 Sc1 Sg1", 0, 1, true);
    assert_turn("7x1 once Sa1 Ob1 Se1 Od1 Sc1", 0, 1, true);
    assert_turn("7x1 once Sa1 Ob1 Se1 Od1 Sc1 Sg1", 1, 1, false);
}

TEST(a_second_turn_in_hand_cashes_the_first) {
    assert_scores("9x1 per-line Sa1 Ob1 Se1 Od1 Sc1 Of1 Sg1", 3, 0);
    assert_scores("9x1 once Sa1 Ob1 Se1 Od1 Sc1 Of1 Sg1", 2, 1);
}

TEST(a_scoring_last_move_earns_no_turn) {
    assert_turn("3x1 Sa1 Ob1 Sc1", -1, 0, false);
    assert_turn("5x1 per-line Sa1 Ob1 Se1 Od1 Sc1", -1, 0, false);
}

TEST(the_simple_game_ends_at_the_first_line) {
    assert_result("8x8 simple Sh8 Sa1 Ob1 Sc1", 2, false);
    assert_result("3x1 simple Sa1 Sb1 Sc1", 3, true);
    assert_false(status_after("8x8 general Sh8 Sa1 Ob1 Sc1").over);
}

TEST(everyone_with_the_top_score_wins) {
    assert_result("6x1 Sa1 Ob1 Sc1 Od1 Se1 Of1", 3, true);
    assert_result("6x1 players=3 Sa1 Ob1 Sc1 Od1 Se1 Of1", 5, true);
    assert_result("3x1 players=6 Oa1 Ob1 Oc1", 63, true);
    assert_int_equal(status_after("4x1 Sa1 Ob1 Sc1").winners, 0);
}

TEST(players_move_in_rotation) {
    assert_turn("4x4 players=3", 0, 1, false);
    assert_turn("4x4 players=3 Oa1 Ob1", 2, 1, false);
    assert_turn("4x4 players=3 Oa1 Ob1 Oc1", 0, 1, false);
}

TEST(house_rules_change_what_scores) {
    assert_scores("3x3 word=OSO Oa1 Sb1 Oc1", 1, 0);
    assert_scores("3x3 word=OSO Sa1 Ob1 Sc1", 0, 0);
    assert_scores("3x3 diagonals=off Sa1 Ob2 Sc3", 0, 0);
    assert_scores("3x3 diagonals=off Sc1 Ob2 Sa3", 0, 0);
    assert_scores("3x3 diagonals=off Sb1 Ob2 Sb3", 1, 0);
}

TEST(a_game_is_settled_when_no_line_can_be_made) {
    assert_false(status_after("3x1").settled);
    assert_false(status_after("4x1 Oa1").settled);
    assert_true(status_after("4x1 Oa1 Ob1").settled);
    assert_true(status_after("4x1 Sa1 Ob1 Sc1").settled);
    assert_false(status_after("3x3 Sb1 Sa2 Sc2 Sb3 Oa1").settled);
    assert_true(status_after("8x8 simple Sa1 Ob1 Sc1").settled);
}

TEST(a_line_lists_its_cells_in_reading_order) {
    SosGame *game = game_from("4x4 Od4 Sa3 Sc1 Ob2");
    SosLine line;
    SosLine expected = {.player = 1, .move_number = 4, .cells = {{2, 0}, {1, 1}, {0, 2}}};
    assert_int_equal(sos_game_line(game, 0, &line), SOS_OK);
    assert_memory_equal(&line, &expected, sizeof line);
    sos_game_free(game);
}

TEST(undo_restores_score_lines_and_turns) {
    SosGame *game = game_from("9x1 per-line Sa1 Ob1 Se1 Od1 Sc1 Of1 Sg1");
    const int scores[] = {2, 2, 0};
    const int turns[] = {1, 2, 1};
    for (size_t i = 0; i < COUNT(scores); i++) {
        assert_int_equal(sos_game_undo(game, NULL), SOS_OK);
        SosStatus status = status_of(game);
        assert_int_equal(status.scores[0], scores[i]);
        assert_int_equal(status.line_count, scores[i]);
        assert_int_equal(status.turns, turns[i]);
    }
    assert_record(game, "9x1 general per-line Sa1 Ob1 Se1 Od1");
    sos_game_free(game);
}

TEST(a_refused_move_is_named_and_changes_nothing) {
    SosGame *game = game_from("4x4 Sa1");
    SosError error;
    assert_int_equal(sos_game_play(game, move_from("Oa1"), &error), SOS_CELL_TAKEN);
    assert_int_equal(error.code, SOS_CELL_TAKEN);
    assert_int_equal(error.move_number, 2);
    assert_string_equal(error.word, "Oa1");
    assert_string_equal(error.message, "Move 2: \"Oa1\" is in a cell that is taken.");
    assert_int_equal(sos_game_play(game, move_from("Sb40"), &error), SOS_OFF_BOARD);
    assert_string_equal(error.word, "Sb40");
    assert_record(game, "4x4 general once Sa1");
    sos_game_free(game);
}

TEST(a_copy_goes_its_own_way) {
    SosGame *game = game_from("4x4 Sa1");
    SosGame *copy = NULL;
    assert_int_equal(sos_game_copy(game, &copy, NULL), SOS_OK);
    assert_int_equal(sos_game_play(copy, move_from("Ob2"), NULL), SOS_OK);
    assert_record(game, "4x4 general once Sa1");
    sos_game_free(game);
    assert_record(copy, "4x4 general once Sa1 Ob2");
    sos_game_free(copy);
}

TEST(whoever_resigns_loses_until_that_is_undone) {
    SosGame *game = game_from("4x4 Sa1 Ob1 Sc1");
    assert_int_equal(sos_game_resign(game, 2, NULL), SOS_BAD_ARGUMENT);
    assert_int_equal(sos_game_resign(game, 0, NULL), SOS_OK);
    SosStatus status = status_of(game);
    assert_true(status.over && !status.draw && status.resigned == 0 && status.winners == 1U << 1);
    assert_int_equal(sos_game_play(game, move_from("Sd4"), NULL), SOS_GAME_OVER);
    assert_int_equal(sos_game_undo(game, NULL), SOS_OK);
    assert_int_equal(status_of(game).resigned, -1);
    assert_record(game, "4x4 general once Sa1 Ob1 Sc1");
    sos_game_free(game);
}

TEST(only_a_settled_game_is_finished_at_once) {
    SosGame *game = game_from("3x2 Ob1 Oa2");
    assert_int_equal(sos_game_finish(game, NULL), SOS_NOT_SETTLED);
    assert_int_equal(sos_game_play(game, move_from("Oc1"), NULL), SOS_OK);
    assert_int_equal(sos_game_finish(game, NULL), SOS_OK);
    assert_record(game, "3x2 general once Ob1 Oa2 Oc1 Sa1 Sb2 Sc2");
    assert_int_equal(sos_game_finish(game, NULL), SOS_GAME_OVER);
    sos_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_do_not_wrap_round_the_edge),
        cmocka_unit_test(the_last_cell_can_win_either_game),
        cmocka_unit_test(one_move_can_make_eight_lines),
        cmocka_unit_test(a_double_line_scores_two_in_any_order),
        cmocka_unit_test(the_bonus_decides_who_moves_after_a_double_line),
        cmocka_unit_test(a_second_turn_in_hand_cashes_the_first),
        cmocka_unit_test(a_scoring_last_move_earns_no_turn),
        cmocka_unit_test(the_simple_game_ends_at_the_first_line),
        cmocka_unit_test(everyone_with_the_top_score_wins),
        cmocka_unit_test(players_move_in_rotation),
        cmocka_unit_test(house_rules_change_what_scores),
        cmocka_unit_test(a_game_is_settled_when_no_line_can_be_made),
        cmocka_unit_test(a_line_lists_its_cells_in_reading_order),
        cmocka_unit_test(undo_restores_score_lines_and_turns),
        cmocka_unit_test(a_refused_move_is_named_and_changes_nothing),
        cmocka_unit_test(a_copy_goes_its_own_way),
        cmocka_unit_test(whoever_resigns_loses_until_that_is_undone),
        cmocka_unit_test(only_a_settled_game_is_finished_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
