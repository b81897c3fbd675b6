/* The parts of the search that prove nothing, and so could go wrong with every value still right.
 */
#include "search/evaluate.h"
#include "search/reductions.h"
#include "search/solver.h"
#include "support/searching.h"
#include "support/test.h"

static void load(Field *field, const char *record) {
    SosGame *game = game_from(record);
    sos_field_load(field, game);
    sos_game_free(game);
}

static int estimate_of(const char *record) {
    Field field;
    load(&field, record);
    return sos_evaluate(&field);
}

TEST(the_estimate_favours_whoever_has_the_last_quiet_move) {
    assert_true(estimate_of("4x1 Sa1 Sd1") < 0);
    assert_true(estimate_of("5x1 Sa1 Sd1") > 0);
    assert_true(estimate_of("7x1 Sa1 Sd1 Se1") < 0);
    assert_true(estimate_of("7x1 Sa1 Sd1 Sg1") < estimate_of("4x1 Sa1 Sd1"));
    assert_int_equal(estimate_of("5x1"), 0);
}

static int first_goal_in_play(const char *record) {
    Field field;
    Solver solver;
    int16_t moves[FIELD_MAX_MOVES];
    uint64_t nodes = 0;
    load(&field, record);
    Prover *prover = sos_prover_new(&field, REDUCE_ALL, 1 << 16);
    sos_solver_init(&solver, prover, &field, SOLVE_PLAY, moves,
                    sos_field_legal_moves(&field, moves));
    assert_false(sos_solver_run(&solver, &nodes, 0));
    sos_prover_free(prover);
    return solver.goal;
}

TEST(in_play_the_solver_first_asks_for_just_enough_to_win) {
    assert_int_equal(first_goal_in_play("5x4 Sa1"), 1);
    assert_int_equal(first_goal_in_play("5x4 Sa1 Ob1 Sc1"), 0);
    assert_int_equal(first_goal_in_play("5x4 Sa1 Ob1 Sc1 Oe4"), 2);
}

TEST(each_searching_level_does_more_work_than_the_one_below) {
    SosGame *game = game_from("6x6 Sb2 Oe5");
    uint64_t below = 0;
    for (int level = 3; level <= SOS_MAX_LEVEL; level++) {
        SosSearchOptions options = options_for(SOS_CHOOSE_MOVE, level, 0);
        options.node_limit = 20000;
        uint64_t nodes = search_report(game, options).nodes;
        assert_true(nodes > below);
        below = nodes;
    }
    sos_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_estimate_favours_whoever_has_the_last_quiet_move),
        cmocka_unit_test(in_play_the_solver_first_asks_for_just_enough_to_win),
        cmocka_unit_test(each_searching_level_does_more_work_than_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
