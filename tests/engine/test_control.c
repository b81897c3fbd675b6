/* The fight for control, which proves nothing, and so is held against the solver. */
#include "search/control/control.h"
#include "search/core/random.h"
#include "search/estimate/chain.h"
#include "search/play/casual.h"
#include "support/searching.h"
#include "support/test.h"

enum { STEP = 1500, LONGEST_STEP = 3 * STEP };

typedef struct {
    int verdict;
    SosMove move;
} Advice;

static Advice advice_on(const SosGame *game, uint64_t step) {
    Position position;
    int16_t moves[MAX_MOVES];
    sos_position_load(&position, game);
    Control *control =
        sos_control_new(&position, moves, sos_position_legal_moves(&position, moves), 1 << 20);
    for (uint64_t nodes = 0; !sos_control_run(control, &nodes, nodes + step);) {
    }
    Advice advice = {sos_control_verdict(control),
                     sos_position_export(&position, sos_control_move(control))};
    sos_control_free(control);
    return advice;
}

static Advice advice_for(const char *record) {
    SosGame *game = game_from(record);
    Advice advice = advice_on(game, STEP);
    sos_game_free(game);
    return advice;
}

/* Plays by eye, overlooking nothing, until at most so many safe cells are left. */
static SosGame *game_of_traps(const char *rules, int safe, Random *random) {
    SosGame *game = game_from(rules);
    for (Position position;;) {
        sos_position_load(&position, game);
        if (position.counts[CELL_SAFE] <= safe) return game;
        int move = sos_casual_move(&position, (Habits){0, 0, 16}, NO_MOVE, random);
        sos_game_play(game, sos_position_export(&position, move), NULL);
    }
}

static int points_given_by(const SosGame *game, SosMove move) {
    Position position;
    sos_position_load(&position, game);
    sos_position_play(&position, sos_position_import(&position, move));
    return sos_chain_follow(&position).points;
}

TEST(a_pass_wins_control_and_a_second_gives_it_back) {
    assert_int_equal(advice_for("4x1 start=S--S").verdict, -1);
    Advice advice = advice_for("5x1 start=S--S-");
    assert_int_equal(advice.verdict, 1);
    assert_int_equal(advice.move.cell.column, 4);
    assert_int_equal(advice_for("6x1 start=-S--S-").verdict, -1);
}

TEST(its_verdict_is_nearly_always_the_solvers_among_many_traps) {
    Random random = {1};
    int agreed[2] = {0};
    int decided = 0;
    while (decided < 30) {
        SosGame *game = game_of_traps("7x7", random_below(&random, 2), &random);
        SosSearchOptions options = options_for(SOS_SOLVE, SOS_MAX_STRENGTH, 0);
        options.node_limit = 20000;
        SosSearchReport proof = search_report(game, options);
        if (proof.exact && (proof.value > 3 || proof.value < -3)) {
            int verdict = advice_on(game, STEP).verdict;
            assert_int_equal(advice_on(game, 1).verdict, verdict);
            agreed[proof.value > 0] += verdict * proof.value > 0;
            decided++;
        }
        sos_game_free(game);
    }
    assert_true(agreed[0] >= 3 && agreed[1] >= 3 && agreed[0] + agreed[1] >= 27);
}

TEST(no_step_is_long_and_none_ends_on_a_move_that_opens_a_long_chain) {
    Random random = {2};
    const char *boards[] = {"10x10", "10x10 per-line", "15x15", "26x26"};
    for (int i = 0; i < 4; i++) {
        SosGame *game = game_of_traps(boards[i], 4, &random);
        SosSearchOptions options = options_for(SOS_CHOOSE_MOVE, SOS_MAX_STRENGTH, 0);
        options.node_limit = 18000;
        SosSearch *search;
        assert_int_equal(sos_search_begin(game, &options, &search, NULL), SOS_OK);
        for (SosSearchReport report = SOS_SEARCH_REPORT_INIT; !report.done;) {
            uint64_t before = report.nodes;
            sos_search_step(search);
            sos_search_report(search, &report);
            assert_true(report.nodes - before <= LONGEST_STEP);
            assert_true(points_given_by(game, report.move) <= 5);
        }
        sos_search_free(search);
        sos_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pass_wins_control_and_a_second_gives_it_back),
        cmocka_unit_test(its_verdict_is_nearly_always_the_solvers_among_many_traps),
        cmocka_unit_test(no_step_is_long_and_none_ends_on_a_move_that_opens_a_long_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
