/* How the computer plays. Every game here is seeded and limited by nodes, never by time. */
#include <stdio.h>
#include <string.h>

#include "search/play/book.h"
#include "support/model.h"
#include "support/oracle.h"
#include "support/searching.h"
#include "support/test.h"

enum { NODE_LIMIT = 6000 };

static SosMove choice(const SosGame *game, int strength, int seed) {
    SosSearchOptions options = options_for(SOS_CHOOSE_MOVE, strength, (uint32_t)seed);
    options.node_limit = strength == SOS_MAX_STRENGTH ? NODE_LIMIT : 0;
    return search_report(game, options).move;
}

/* Of 200 seeds, those with which the strength plays the move. */
static int times_played(const char *record, int strength, const char *move) {
    SosGame *game = game_from(record);
    int times = 0;
    for (int seed = 0; seed < 200; seed++) {
        char text[SOS_MOVE_BUFFER];
        times += strcmp(sos_move_write(choice(game, strength, seed), text), move) == 0;
    }
    sos_game_free(game);
    return times;
}

TEST(strength_6_takes_every_point_and_seldom_offers_one) {
    assert_int_equal(times_played("8x8 Sa1 Sc3 Sh8", 6, "Ob2"), 200);
    assert_int_equal(times_played("8x8 word=OSO Oa1 Oc3", 6, "Sb2"), 200);
    assert_int_equal(times_played("5x1 Sa1 Sd1", 6, "Se1") + times_played("5x1 Sa1 Sd1", 6, "Oe1"),
                     200);
}

TEST(searching_strengths_win_the_simple_game_at_once_on_any_board) {
    for (int strength = 8; strength <= SOS_MAX_STRENGTH; strength++) {
        assert_int_equal(times_played("26x26 simple Sx26 Sz26", strength, "Oy26"), 200);
        assert_int_equal(times_played("26x26 simple players=3 Sx26 Sz26", strength, "Oy26"), 200);
    }
}

TEST(searching_strengths_spoil_a_line_to_keep_control) {
    assert_int_equal(times_played("6x1 Sa1 Sd1 Sf1", 9, "Se1"), 200);
    assert_int_equal(times_played("6x1 Sa1 Sd1 Sf1", 12, "Se1"), 200);
}

TEST(strength_12_keeps_control_on_a_board_too_large_to_solve) {
    SosGame *game = game_from("9x26 diagonals=off");
    for (int row = 0; row < 26; row++)
        for (int column = 0; column < 9; column++)
            if (column % 3 == 0 || column > 6)
                if (row || column != 7)
                    assert_int_equal(sos_game_play(game, (SosMove){SOS_S, {column, row}}, NULL), 0);
    /* The rows read S..S..SSS and hold no quiet move, but h1 is empty: O there would score. */
    char text[SOS_MOVE_BUFFER];
    assert_string_equal(sos_move_write(choice(game, 12, 0), text), "Sh1");
    sos_game_free(game);
}

TEST(strength_12_is_brief_over_a_lone_point_far_from_the_end) {
    SosGame *game =
        game_from("8x8 Sa1 Oh8 Oa8 Oh1 Od4 Oe4 Od5 Oe5 Oh4 Oa5 Od8 Oe1 Og7 Ob7 Og2 Oc6 Of6 Ob1");
    SosSearchOptions options = options_for(SOS_CHOOSE_MOVE, SOS_MAX_STRENGTH, 1);
    options.node_limit = 100000;
    SosSearchReport report = search_report(game, options);
    char move[SOS_MOVE_BUFFER];
    assert_string_equal(sos_move_write(report.move, move), "Sc1");
    assert_in_range(report.nodes, 1, 10000);
    sos_game_free(game);
}

TEST(searching_strengths_never_leave_points_lying_on_a_crowded_board) {
    uint64_t seed = 5;
    SosGame *game = game_from("13x13");
    int chances = 0;
    while (status_of(game).move_count < 140) {
        SosMove greedy = choice(game, 6, random_below(&seed, 1000));
        SosMove move = choice(game, (int[]){8, 9, 12}[random_below(&seed, 3)], 0);
        SosMove rival = {move.letter == SOS_S ? SOS_O : SOS_S, move.cell};
        int on_offer = oracle_points(game, greedy);
        bool takes_or_spoils = oracle_points(game, move) || oracle_points(game, rival);
        assert_int_equal(sos_game_play(game, move, NULL), SOS_OK);
        /* The one other way to keep control is to hand the point back with a second on its cell. */
        assert_true(!on_offer || takes_or_spoils || oracle_points(game, greedy) > on_offer);
        chances += on_offer > 0;
    }
    assert_true(chances > 20);
    sos_game_free(game);
}

TEST(with_three_players_the_search_sets_the_trap_that_falls_to_itself) {
    /* After Sd1 the second player takes the last quiet move, and the third must open the trap. */
    for (int strength = 9; strength <= SOS_MAX_STRENGTH; strength++)
        assert_int_equal(times_played("7x1 simple players=3 Sa1 Og1 Of1", strength, "Sd1"), 200);
}

TEST(a_sacrifice_with_a_short_proof_is_found_before_the_quiet_moves_are_refuted) {
    const char *records[] = {"6x6 Od2 Sd6 Sc4 Sf3 Od1 Sa5 Oc1 Sa1 Sb1 Se5 Sf4 Sf5 Sf2",
                             "6x6 Sa2 Oc1 Oe4 Sd2 Sc5 Sf6 Se6 Sb5 Sf1 Sb6 Sa5",
                             "6x6 Sa3 Sb2 Se6 Sd3 Sb6 Ob1 Sf4 Sa6 Se1 Se2 Sf1"};
    for (size_t i = 0; i < COUNT(records); i++) {
        SosGame *game = game_from(records[i]);
        SosSearchOptions options = options_for(SOS_CHOOSE_MOVE, SOS_MAX_STRENGTH, 0);
        options.node_limit = 20000;
        assert_true(search_report(game, options).lower > 0);
        sos_game_free(game);
    }
}

TEST(slow_book_moves_keep_the_value_on_a_turned_board_and_under_oso) {
    const char *records[] = {"5x5 simple Oa1", "5x5 simple word=OSO Se1", "4x5 general word=OSO",
                             "5x5 general word=OSO Oe5 Sc3 Sb5"};
    for (size_t i = 0; i < COUNT(records); i++) {
        SosGame *game = game_from(records[i]);
        SosSearchReport report =
            search_report(game, options_for(SOS_CHOOSE_MOVE, SOS_MAX_STRENGTH, (uint32_t)i));
        assert_true(report.exact);
        assert_int_equal(report.nodes, 0);
        assert_int_equal(report.value, -(i < 2));
        assert_int_equal(sos_game_play(game, report.move, NULL), SOS_OK);
        SosSearchReport after = search_report(game, options_for(SOS_SOLVE, SOS_MAX_STRENGTH, 0));
        assert_true(after.exact);
        assert_int_equal(after.value, -report.value);
        sos_game_free(game);
    }
}

/* Where the position is symmetric, the book may give a reflection of the proof's move. */
static void expect_book_move(const SosGame *game, SosMove move) {
    SosSearchOptions options = options_for(SOS_CHOOSE_MOVE, SOS_MAX_STRENGTH, 0);
    options.node_limit = 1;
    SosSearchReport report = search_report(game, options);
    assert_true(report.exact && report.value == 1);
    Position position;
    sos_position_load(&position, game);
    if (position.counts[CELL_SCORING]) return;
    int16_t moves[BOOK_MOST_MOVES];
    int value;
    bool has_proofs_move = false;
    bool has_played_move = false;
    for (int i = sos_book_moves(&position, moves, &value); i--;) {
        has_proofs_move |= moves[i] == sos_position_import(&position, move);
        has_played_move |= moves[i] == sos_position_import(&position, report.move);
    }
    assert_true(has_proofs_move);
    assert_true(has_played_move);
}

TEST(the_top_strength_plays_the_proof_of_6x6_simple) {
    FILE *proof = fopen("docs/proofs/6x6-simple.proof", "r");
    assert_non_null(proof);
    int replies = 0;
    for (char line[256]; fgets(line, sizeof line, proof);) {
        if (strcmp(strtok(line, " "), "upper") != 0) continue;
        SosGame *game = game_from("6x6 simple");
        for (const char *name; (name = strtok(NULL, " \r\n"));) {
            replies += status_of(game).mover;
            if (status_of(game).mover == 1) expect_book_move(game, move_from(name));
            assert_int_equal(sos_game_play(game, move_from(name), NULL), SOS_OK);
        }
        sos_game_free(game);
    }
    (void)fclose(proof);
    assert_true(replies > 500);
}

TEST(the_book_is_only_for_its_own_rules) {
    const char *records[] = {"5x5 simple diagonals=off", "5x4 per-line", "5x5 simple players=3"};
    for (size_t i = 0; i < COUNT(records); i++) {
        SosGame *game = game_from(records[i]);
        SosSearchOptions options = options_for(SOS_CHOOSE_MOVE, SOS_MAX_STRENGTH, 0);
        options.node_limit = 1;
        assert_false(search_report(game, options).exact);
        sos_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strength_6_takes_every_point_and_seldom_offers_one),
        cmocka_unit_test(searching_strengths_win_the_simple_game_at_once_on_any_board),
        cmocka_unit_test(searching_strengths_spoil_a_line_to_keep_control),
        cmocka_unit_test(strength_12_keeps_control_on_a_board_too_large_to_solve),
        cmocka_unit_test(strength_12_is_brief_over_a_lone_point_far_from_the_end),
        cmocka_unit_test(searching_strengths_never_leave_points_lying_on_a_crowded_board),
        cmocka_unit_test(with_three_players_the_search_sets_the_trap_that_falls_to_itself),
        cmocka_unit_test(
            a_sacrifice_with_a_short_proof_is_found_before_the_quiet_moves_are_refuted),
        cmocka_unit_test(slow_book_moves_keep_the_value_on_a_turned_board_and_under_oso),
        cmocka_unit_test(the_top_strength_plays_the_proof_of_6x6_simple),
        cmocka_unit_test(the_book_is_only_for_its_own_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
