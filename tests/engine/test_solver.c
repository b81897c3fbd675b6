/* Exact values: against a plain minimax, with each reduction off, and against known results. */
#include <stdio.h>

#include "search/exact/reductions.h"
#include "support/minimax.h"
#include "support/model.h"
#include "support/oracle.h"
#include "support/searching.h"
#include "support/test.h"

static SosGame *endgame(uint64_t *seed, int longest, int blanks) {
    for (;;) {
        SosRules rules = random_rules(seed, longest);
        rules.players = 2;
        SosGame *game = random_endgame(seed, rules, blanks);
        if (game && !status_of(game).settled) return game;
        sos_game_free(game);
    }
}

static void expect_equal(const SosGame *game, unsigned off, int value, int expected) {
    char record[SOS_RECORD_BUFFER];
    sos_game_write(game, record, sizeof record);
    if (value != expected) fail_msg("%s, with %#x off: %d, not %d", record, off, value, expected);
}

static SosSearchOptions solving(SosTask task, unsigned off) {
    SosSearchOptions options = options_for(task, SOS_MAX_STRENGTH, 0);
    options.reductions_off = off;
    return options;
}

static int exact_value(const SosGame *game, SosSearchOptions options) {
    SosSearchReport report = search_report(game, options);
    assert_true(report.done && report.exact);
    assert_int_equal(report.lower, report.value);
    assert_int_equal(report.upper, report.value);
    return report.value;
}

static void expect_values(const SosGame *game, unsigned off, const MoveValues *expected) {
    SosSearch *search = finished_search(game, solving(SOS_SOLVE_ALL, off));
    SosSearchReport report = report_of(search);
    assert_true(report.exact);
    expect_equal(game, off, report.value, expected->best);
    expect_equal(game, off, value_of_move(expected, report.move), expected->best);
    for (int i = 0; i < expected->count; i++) {
        int value = 0;
        assert_true(sos_search_move_value(search, expected->moves[i], &value));
        expect_equal(game, off, value, expected->values[i]);
    }
    sos_search_free(search);
}

TEST(every_move_has_the_value_that_minimax_gives_it) {
    uint64_t seed = 1;
    for (int i = 0; i < 400; i++) {
        SosGame *game = endgame(&seed, 7, i % 40 ? 4 + i % 4 : MINIMAX_MOST_BLANKS);
        MoveValues expected = minimax(game);
        expect_values(game, 0, &expected);
        expect_values(game, REDUCE_ALL, &expected);
        expect_values(game, (unsigned)random_below(&seed, REDUCE_ALL), &expected);
        for (SosTask task = SOS_CHOOSE_MOVE; task <= SOS_SOLVE; task++) {
            SosSearchReport report = search_report(game, solving(task, 0));
            assert_true(report.exact);
            expect_equal(game, 0, report.value, expected.best);
            expect_equal(game, 0, value_of_move(&expected, report.move), expected.best);
        }
        sos_game_free(game);
    }
}

static uint64_t nodes_to_find(int value, const SosGame *game, unsigned off) {
    SosSearchReport report = search_report(game, solving(SOS_SOLVE, off));
    assert_true(report.exact);
    expect_equal(game, off, report.value, value);
    return report.nodes;
}

TEST(no_reduction_changes_a_value_and_each_saves_work) {
    enum { REDUCTIONS = 11 };
    assert_int_equal(REDUCE_ALL, (1 << REDUCTIONS) - 1);
    uint64_t seed = 2;
    uint64_t only[REDUCTIONS] = {0};
    uint64_t lacking[REDUCTIONS] = {0};
    uint64_t none = 0;
    uint64_t all = 0;
    for (int i = 0; i < 120; i++) {
        SosGame *game = endgame(&seed, 7, 12);
        SosSearchReport plain = search_report(game, solving(SOS_SOLVE, REDUCE_ALL));
        assert_true(plain.exact);
        none += plain.nodes;
        all += nodes_to_find(plain.value, game, 0);
        for (int k = 0; k < REDUCTIONS; k++) {
            only[k] += nodes_to_find(plain.value, game, REDUCE_ALL ^ 1U << k);
            lacking[k] += nodes_to_find(plain.value, game, 1U << k);
        }
        sos_game_free(game);
    }
    /* Some work only together with others. */
    for (int k = 0; k < REDUCTIONS; k++)
        if (only[k] >= none && all >= lacking[k]) fail_msg("reduction %#x saves nothing", 1U << k);
}

/* Random endgames are mostly calm, and seldom reach the limits of the reductions for taking. */
TEST(spare_turns_and_optional_points_of_several_lines_have_their_minimax_values) {
    const char *records[] = {
        "4x3 per-line Od2 Sd3 Oc2 Sb3",
        "4x3 per-line Sb1 Ob2 Sd1 Od2",
        "6x3 Sa2 Sc2 Sd3 Ob1 Sb3 Of2 Of3 Sa3 Sc3 Sf1",
        "6x3 Sb1 Se2 Sd2 Sc2 Se3 Sf1 Sa1 Sd3 Sc1 Ob3 Oa2",
    };
    for (size_t i = 0; i < COUNT(records); i++) {
        SosGame *game = game_from(records[i]);
        MoveValues expected = minimax(game);
        expect_equal(game, 0, exact_value(game, solving(SOS_SOLVE, 0)), expected.best);
        expect_values(game, 0, &expected);
        sos_game_free(game);
    }
}

/* These have over 64 lines, many passes or many bans, which small positions cannot show. */
TEST(large_boards_agree_with_fewer_reductions_and_a_small_table) {
    uint64_t seed = 3;
    int compared[2] = {0};
    for (int i = 0; i < 45; i++) {
        bool simple = i % 3;
        SosRules rules = SOS_RULES_INIT(9, 9);
        rules.mode = simple ? SOS_SIMPLE : SOS_GENERAL;
        rules.bonus = i % 2 ? SOS_PER_LINE : SOS_ONCE;
        SosGame *game = random_endgame(&seed, rules, simple ? 32 : 16);
        if (!game) continue;
        SosSearchOptions options = solving(SOS_SOLVE, 0);
        options.node_limit = 15000;
        SosSearchReport full = search_report(game, options);
        options.reductions_off = REDUCE_TRAPLESS | (i % 2 ? REDUCE_BANS : REDUCE_REGIONS);
        options.table_bytes = 1 << 16;
        SosSearchReport reduced = search_report(game, options);
        assert_true(reduced.lower <= full.upper && full.lower <= reduced.upper);
        compared[simple] += full.exact && reduced.exact;
        sos_game_free(game);
    }
    assert_in_range(compared[true], 8, 30);
    assert_in_range(compared[false], 8, 15);
}

static int value_of(const char *record) {
    SosGame *game = game_from(record);
    int value = exact_value(game, solving(SOS_SOLVE, 0));
    sos_game_free(game);
    return value;
}

TEST(empty_boards_have_their_known_values) {
    assert_int_equal(value_of("4x4 simple"), 0);
    assert_int_equal(value_of("4x4 general"), 0);
    assert_int_equal(value_of("4x3 per-line"), 0);
    assert_int_equal(value_of("7x2 simple"), -1);
    assert_int_equal(value_of("2x7 general"), -1);
    assert_int_equal(value_of("7x2 per-line word=OSO"), -1);
    assert_int_equal(value_of("5x4 simple"), -1);
}

/* The 1999 USA Mathematical Olympiad's fifth problem has the argument for these. */
TEST(one_row_is_won_when_odd_from_7_and_lost_when_even_from_16) {
    for (int length = 3; length <= 20; length++) {
        char record[32];
        snprintf(record, sizeof record, "%dx1 simple", length);
        int expected = length % 2 ? length >= 7 : -(length >= 16);
        assert_int_equal(value_of(record), expected);
    }
}

TEST(spoiling_a_line_can_beat_taking_it) {
    SosGame *game = game_from("6x1 Sa1 Sd1 Sf1");
    SosSearch *search = finished_search(game, solving(SOS_SOLVE_ALL, 0));
    int value = 9;
    assert_true(sos_search_move_value(search, move_from("Oe1"), &value));
    assert_int_equal(value, 0);
    assert_true(sos_search_move_value(search, move_from("Se1"), &value));
    assert_int_equal(value, 1);
    sos_search_free(search);
    sos_game_free(game);
}

TEST(a_simple_game_with_more_traps_than_a_compact_holds_is_solved) {
    SosRules rules = SOS_RULES_INIT(7, 26);
    rules.mode = SOS_SIMPLE;
    rules.diagonals = false;
    SosGame *game = NULL;
    assert_int_equal(sos_game_new(&rules, &game, NULL), SOS_OK);
    for (int row = 0; row < rules.rows; row++)
        for (int column = 0; column < rules.columns; column += 3)
            assert_int_equal(sos_game_play(game, (SosMove){SOS_S, {column, row}}, NULL), SOS_OK);
    /* Every row reads S..S..S, so there is no quiet move at all. */
    assert_int_equal(exact_value(game, solving(SOS_SOLVE_ALL, 0)), -1);
    sos_game_free(game);
}

TEST(an_unfinished_search_claims_nothing) {
    const char *records[] = {"6x5 general", "26x26 general", "12x12 simple"};
    for (size_t i = 0; i < COUNT(records); i++) {
        SosGame *game = game_from(records[i]);
        SosSearchOptions options = solving(SOS_SOLVE_ALL, 0);
        options.node_limit = 5000;
        SosSearch *search = finished_search(game, options);
        SosSearchReport report = report_of(search);
        int value = 0;
        assert_true(report.done && !report.exact && report.lower < report.upper);
        assert_false(sos_search_move_value(search, report.move, &value));
        assert_int_equal(sos_game_play(game, report.move, NULL), SOS_OK);
        sos_search_free(search);
        sos_game_free(game);
    }
}

/* Careless play leaves several points on offer at once, which is where moves sleep. */
TEST(chains_with_many_orders_have_their_minimax_values) {
    uint64_t seed = 4;
    for (int i = 0; i < 120; i++) {
        SosRules rules = SOS_RULES_INIT(5, 4 + i % 2);
        rules.bonus = i % 3 ? SOS_ONCE : SOS_PER_LINE;
        SosGame *game = NULL;
        assert_int_equal(sos_game_new(&rules, &game, NULL), SOS_OK);
        while (status_of(game).move_count < rules.columns * rules.rows - 7) {
            SosCell cell = {random_below(&seed, rules.columns), random_below(&seed, rules.rows)};
            sos_game_play(game, (SosMove){random_below(&seed, 4) ? SOS_S : SOS_O, cell}, NULL);
        }
        MoveValues expected = minimax(game);
        expect_values(game, 0, &expected);
        expect_values(game, REDUCE_ALL ^ REDUCE_ORDER ^ REDUCE_CONFLICTS, &expected);
        sos_game_free(game);
    }
}

/* Quiet moves, with S wherever it fits, leave long chains that several moves open. */
static SosGame *trap_ending(uint64_t *seed, SosBonus bonus, int blanks) {
    for (;;) {
        SosRules rules = SOS_RULES_INIT(5, 4 + random_below(seed, 2));
        rules.bonus = bonus;
        SosGame *game = NULL;
        assert_int_equal(sos_game_new(&rules, &game, NULL), SOS_OK);
        for (int tries = 0; tries < 100; tries++) {
            MoveList moves = oracle_moves(game);
            if (moves.count == 2 * blanks) return game;
            SosMove move = moves.at[random_below(seed, moves.count)];
            if (tries < 30) move.letter = SOS_S;
            if (!oracle_threats(game, move, NULL)) sos_game_play(game, move, NULL);
        }
        sos_game_free(game);
    }
}

TEST(offers_that_open_one_chain_have_their_minimax_values) {
    uint64_t seed = 5;
    for (int i = 0; i < 60; i++) {
        SosGame *game = trap_ending(&seed, i % 3 ? SOS_ONCE : SOS_PER_LINE, 7);
        MoveValues expected = minimax(game);
        expect_values(game, 0, &expected);
        expect_values(game, REDUCE_ALL ^ REDUCE_CHAINS, &expected);
        expect_values(game, REDUCE_ALL ^ REDUCE_CHAINS ^ REDUCE_CONTROL, &expected);
        sos_game_free(game);
    }
}

/* Their values are from a search with neither reduction, which takes over 400,000 nodes. */
TEST(trap_endings_keep_their_values_for_far_less_work) {
    static const struct {
        const char *record;
        int value;
    } cases[] = {
        {"8x8 Sh6 Sf5 Se8 Sc5 Se2 Sb8 Sh2 Sb2 Sa4 Sa1 Sd1 Sa8 Sg3 Sh1 Sb5 Sa5 Of1 Oh8 Sg7 Sa2 Oa3 "
         "Sg4 Of3 Se3 Od4 Sh3 Sg8 Of8 Sb1 Oc1 Sh4 Oh5 Og1",
         25},
        {"8x8 Sh8 Se8 Sf5 Sd6 Se3 Sh4 Sc4 Sa5 Sd1 Sh1 Sb7 Se7 Sb2 Oa1 Sa8 Sg4 Ob1 Oa3 Sa7 Oa6 Sh2 "
         "Oh3 Sg8 Sf8 Sd2 Oc2 Sb3 Of1",
         24},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        SosGame *game = game_from(cases[i].record);
        SosSearchOptions options = solving(SOS_SOLVE, 0);
        options.node_limit = 40000;
        assert_int_equal(exact_value(game, options), cases[i].value);
        sos_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_has_the_value_that_minimax_gives_it),
        cmocka_unit_test(no_reduction_changes_a_value_and_each_saves_work),
        cmocka_unit_test(
            spare_turns_and_optional_points_of_several_lines_have_their_minimax_values),
        cmocka_unit_test(large_boards_agree_with_fewer_reductions_and_a_small_table),
        cmocka_unit_test(empty_boards_have_their_known_values),
        cmocka_unit_test(one_row_is_won_when_odd_from_7_and_lost_when_even_from_16),
        cmocka_unit_test(spoiling_a_line_can_beat_taking_it),
        cmocka_unit_test(a_simple_game_with_more_traps_than_a_compact_holds_is_solved),
        cmocka_unit_test(an_unfinished_search_claims_nothing),
        cmocka_unit_test(chains_with_many_orders_have_their_minimax_values),
        cmocka_unit_test(offers_that_open_one_chain_have_their_minimax_values),
        cmocka_unit_test(trap_endings_keep_their_values_for_far_less_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
