/* The parts of the search that prove nothing, and so could go wrong with every value still right.
 */
#include "search/estimate/evaluate.h"
#include "search/estimate/race.h"
#include "search/estimate/shortlist.h"
#include "search/exact/reductions.h"
#include "search/exact/solver.h"
#include "support/searching.h"
#include "support/test.h"

static void load(Position *position, const char *record) {
    SosGame *game = game_from(record);
    sos_position_load(position, game);
    sos_game_free(game);
}

static int estimate_of(const char *record) {
    Position position;
    load(&position, record);
    return sos_evaluate(&position, 0);
}

TEST(the_estimate_favours_whoever_has_the_last_quiet_move) {
    assert_true(estimate_of("4x1 Sa1 Sd1") < 0);
    assert_true(estimate_of("5x1 Sa1 Sd1") > 0);
    assert_true(estimate_of("7x1 Sa1 Sd1 Se1") < 0);
    assert_true(estimate_of("7x1 Sa1 Sd1 Sg1") < estimate_of("4x1 Sa1 Sd1"));
    assert_int_equal(estimate_of("5x1"), 0);
}

static int move_on(const Position *position, const char *move) {
    return sos_position_import(position, move_from(move));
}

/* The move that wins the race, or NO_MOVE. */
static int race_move(const Position *position) {
    uint64_t nodes = 0;
    Race *race = sos_race_new(position, (Random){1}, 1 << 16);
    assert_true(sos_race_run(race, &nodes, UINT64_MAX));
    int move = sos_race_is_won(race) ? sos_race_move(race) : NO_MOVE;
    sos_race_free(race);
    return move;
}

TEST(the_race_finds_the_last_quiet_move_whatever_the_score) {
    Position position;
    load(&position, "5x1 Sa1 Sd1");
    assert_int_equal(move_cell(race_move(&position)), move_cell(move_on(&position, "Se1")));
    load(&position, "8x1 Sa1 Sd1 Sf1 Oe1 Sg1");
    assert_int_equal(move_cell(race_move(&position)), move_cell(move_on(&position, "Sh1")));
    load(&position, "7x1 Sa1 Sd1 Se1");
    assert_int_equal(race_move(&position), NO_MOVE);
}

static bool is_hopeless(Shortlist *shortlist, const char *record, const char *offer) {
    Position position;
    uint64_t nodes = 0;
    load(&position, record);
    return sos_shortlist_is_hopeless(shortlist, &position, move_on(&position, offer), &nodes);
}

TEST(an_offer_is_screened_again_when_a_cell_nearby_changes) {
    static Shortlist shortlist;
    /* The taker of c1 must move next, until d1 is filled and c1 becomes an optional point. */
    assert_false(is_hopeless(&shortlist, "11x1 Sa1 Sh1 Sk1", "Ob1"));
    assert_true(is_hopeless(&shortlist, "11x1 Sa1 Sh1 Sk1 Sd1", "Ob1"));
}

static int first_goal_in_play(const char *record) {
    Position position;
    Solver solver;
    int16_t moves[MAX_MOVES];
    uint64_t nodes = 0;
    load(&position, record);
    Prover *prover = sos_prover_new(&position, REDUCE_ALL, 1 << 16);
    sos_solver_init(&solver, prover, &position, SOLVE_PLAY, moves,
                    sos_position_legal_moves(&position, moves));
    assert_false(sos_solver_run(&solver, &nodes, 0));
    sos_prover_free(prover);
    return solver.goal;
}

TEST(in_play_the_solver_first_asks_for_just_enough_to_win) {
    assert_int_equal(first_goal_in_play("5x4 Sa1"), 1);
    assert_int_equal(first_goal_in_play("5x4 Sa1 Ob1 Sc1"), 0);
    assert_int_equal(first_goal_in_play("5x4 Sa1 Ob1 Sc1 Oe4"), 2);
}

TEST(each_upper_strength_does_more_work_than_the_one_below) {
    SosGame *game = game_from("6x6 Sa1 Sd1 Sf2 Sa4 Sd4 Sc6 Sf5 Of1 Oa6 Se3");
    uint64_t below = 0;
    for (int strength = 9; strength < SOS_MAX_STRENGTH; strength++) {
        SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
        options.strength = strength;
        uint64_t nodes = search_report(game, options).nodes;
        assert_true(nodes > below);
        below = nodes;
    }
    sos_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_estimate_favours_whoever_has_the_last_quiet_move),
        cmocka_unit_test(the_race_finds_the_last_quiet_move_whatever_the_score),
        cmocka_unit_test(an_offer_is_screened_again_when_a_cell_nearby_changes),
        cmocka_unit_test(in_play_the_solver_first_asks_for_just_enough_to_win),
        cmocka_unit_test(each_upper_strength_does_more_work_than_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
