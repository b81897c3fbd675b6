/* The parts of the search that prove nothing, and so could go wrong with every value still right.
 */
#include "search/estimate/evaluate.h"
#include "search/estimate/race.h"
#include "search/estimate/shortlist.h"
#include "search/exact/reductions.h"
#include "search/exact/solver.h"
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
    return sos_evaluate(&field, 0);
}

TEST(the_estimate_favours_whoever_has_the_last_quiet_move) {
    assert_true(estimate_of("4x1 Sa1 Sd1") < 0);
    assert_true(estimate_of("5x1 Sa1 Sd1") > 0);
    assert_true(estimate_of("7x1 Sa1 Sd1 Se1") < 0);
    assert_true(estimate_of("7x1 Sa1 Sd1 Sg1") < estimate_of("4x1 Sa1 Sd1"));
    assert_int_equal(estimate_of("5x1"), 0);
}

static int move_on(const Field *field, const char *move) {
    return sos_field_import(field, move_from(move));
}

/* The move that wins the count, or NO_MOVE. */
static int counted_move(const Field *field) {
    uint64_t nodes = 0;
    Count *count = sos_count_new(field, (Random){1}, 1 << 16);
    assert_true(sos_count_run(count, &nodes, UINT64_MAX));
    int move = sos_count_is_won(count) ? sos_count_move(count) : NO_MOVE;
    sos_count_free(count);
    return move;
}

TEST(the_count_finds_the_last_quiet_move_whatever_the_score) {
    Field field;
    load(&field, "5x1 Sa1 Sd1");
    assert_int_equal(move_cell(counted_move(&field)), move_cell(move_on(&field, "Se1")));
    load(&field, "8x1 Sa1 Sd1 Sf1 Oe1 Sg1");
    assert_int_equal(move_cell(counted_move(&field)), move_cell(move_on(&field, "Sh1")));
    load(&field, "7x1 Sa1 Sd1 Se1");
    assert_int_equal(counted_move(&field), NO_MOVE);
}

static bool is_hopeless(Shortlist *shortlist, const char *record, const char *offer) {
    Field field;
    uint64_t nodes = 0;
    load(&field, record);
    return sos_shortlist_is_hopeless(shortlist, &field, move_on(&field, offer), &nodes);
}

TEST(an_offer_is_screened_again_when_a_cell_nearby_changes) {
    static Shortlist shortlist;
    /* The taker of c1 must move next, until d1 is filled and c1 becomes a lever. */
    assert_false(is_hopeless(&shortlist, "11x1 Sa1 Sh1 Sk1", "Ob1"));
    assert_true(is_hopeless(&shortlist, "11x1 Sa1 Sh1 Sk1 Sd1", "Ob1"));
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
        cmocka_unit_test(the_count_finds_the_last_quiet_move_whatever_the_score),
        cmocka_unit_test(an_offer_is_screened_again_when_a_cell_nearby_changes),
        cmocka_unit_test(in_play_the_solver_first_asks_for_just_enough_to_win),
        cmocka_unit_test(each_searching_level_does_more_work_than_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
