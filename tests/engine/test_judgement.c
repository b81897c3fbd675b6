/* The parts of the search that prove nothing, and so could go wrong with every value still right.
 */
#include "analysis/race.h"
#include "search/estimate/evaluate.h"
#include "search/estimate/lookahead.h"
#include "search/estimate/shortlist.h"
#include "search/exact/reductions.h"
#include "search/exact/solver.h"
#include "search/play/greedy.h"
#include "search/play/mirror.h"
#include "support/minimax.h"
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

/* The player who wins the race, or -1. */
static int race_winner(const char *record) {
    Position position;
    load(&position, record);
    return sos_race_favours(&position, 0, 1000) + 2 * sos_race_favours(&position, 1, 1000) - 1;
}

TEST(the_race_finds_the_last_quiet_move_whatever_the_score) {
    assert_int_equal(race_winner("5x1 Sa1 Sd1"), 0);
    assert_int_equal(race_winner("8x1 Sa1 Sd1 Sf1 Oe1 Sg1"), 0);
    assert_int_equal(race_winner("4x1 Sa1 Sd1"), 1);
    assert_int_equal(race_winner("3x1"), -1);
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

/* The live cells of an 8x8 game once few are safe, where one player's quiet moves are random. */
static int size_of_ending(uint32_t seed) {
    SosGame *game = game_from("8x8");
    SosSearchOptions options = options_for(SOS_CHOOSE_MOVE, SOS_MAX_STRENGTH, seed);
    options.node_limit = 500;
    Random random = {seed};
    Position position;
    for (sos_position_load(&position, game); position.counts[CELL_SAFE] > 4;) {
        SosMove move = position.mover
                           ? search_report(game, options).move
                           : sos_position_export(&position, sos_greedy_move(&position, &random));
        sos_game_play(game, move, NULL);
        sos_position_load(&position, game);
    }
    sos_game_free(game);
    return position.empties - position.counts[CELL_DEAD];
}

TEST(strength_12_prepares_traps_so_that_the_ending_is_large) {
    int cells = 0;
    for (uint32_t seed = 0; seed < 100; seed++)
        cells += size_of_ending(seed);
    /* Making traps without preparing them leaves about 30 on average. */
    assert_in_range(cells / 100, 32, 64);
}

/* Six safe cells among 429 traps. Some offers look cheap at first, and give away the whole board.
 */
static const char SHORT_CLOCK[] =
    "26x26 general per-line Sa9 Sd8 Sc10 Sf9 Sg7 Si8 Sj6 Sl7 Sm5 So6 Sp4 Sr5 Ss3 Su4 St1 Sv6 Ss7 "
    "Sx5 Sp8 Sm9 Sj10 Sg11 Sd12 Sa13 Sw8 St9 Sq10 Sn11 Sk12 Sh13 Se14 Sb15 Sw3 Sz4 Sz9 Sw11 St12 "
    "Sq13 Sn14 Sk15 Sh16 Se17 Sz12 Sw14 St15 Sq16 Sn17 Sk18 Sh19 Sz15 Se20 Sb18 Sw17 St18 Sq19 "
    "Sn20 Sk21 Sh22 Sz18 Se23 Sb21 Sw20 St21 Sq22 Sn23 Sk24 Sz21 Sw23 St24 Sz24 Sw26 Sh25 Sq25 "
    "Sn26 Se26 Sb24 Sh26 Sq26 Sp1 Sm2 Sj3 Sg4 Sd5 Sa6 Si1 Sa3 Sd1 Sm1 Sf2 Sa26 Sc2 Sz25 Sz26 Sz8 "
    "Se1 Sf1 Sd25 Sw7 Sz1 Sa16 Sa19 Sa22 Sa23 St25 St26 Sk25 Sk26 Sy2 St2 Sb4 Sq2 Sb11 Sa12 Sl2 "
    "Ob1 Oc1 Sc5 Sb5 Oa1 Oa2 Ob2 Ox1 Oy1 Ow1 Ow2 Ox2 Ov1 Ou1 Sz7 Oy6 Ov2 Sk2 Or1 Sl1 Ot5 Ss6 Sh12 "
    "Oi11 Om23 Sl23 Sj5 Ok6 Oj4 Sl6 Oe5 Sf5 Ss13 Or13 Su26 Ov26 Ok8 Sj9 Of13 Sg12 Oc14 Sd13 Oc12 "
    "Sb12 Sv9 Ou9 Oc23 Sd22 Sp11 Oo11 Og16 Sf16 Oo14 Sp14 Ox14 Sy14 Sr21 Os21 Sv4 Ou3 Ov5 Su2 Sw6 "
    "Og22 Sf22 Oe22 Se21 Sv12 Ou12 Sq9 Or8 Op16 So16 Sl20 Om20 Sr15 Os15 Si20 Oj19 Sx16 Oy17 Su14 "
    "Ov14 Oh2 Sg3 Sr10 Os11 Od15 Sc16 Ob16 Sb17 Oy21 Sx21 Sy26 Ox26 Sy10 Ox9 Su17 Ov17 So24 Op23 "
    "Op25 So25 Om14 Sl14 Si17 Oj16 Sf10 Oe11 Oe9 Sd9 On8 So7 On6 Sm6 Sm12 Ol12 Og19 Sf19 Sg10 Oh9 "
    "Sr18 Os18 Oi22 Sj22 Ov20 Su20 ";

TEST(a_first_glance_never_prefers_an_offer_to_a_quiet_move) {
    Position position;
    load(&position, SHORT_CLOCK);
    for (uint64_t seed = 0; seed < 4; seed++) {
        Random random = {seed};
        Lookahead *lookahead =
            sos_lookahead_new(&position, sos_greedy_move(&position, &random), random, 1 << 20);
        for (uint64_t nodes = 0; nodes < 40000;) {
            int16_t moves[MAX_MOVES];
            assert_false(sos_lookahead_run(lookahead, &nodes, nodes + 2000));
            sos_lookahead_moves(lookahead, moves);
            assert_int_equal(position_offers(&position, moves[0]), 0);
        }
        sos_lookahead_free(lookahead);
    }
}

static bool offers_points(SosGame *game, const MoveValues *legal, int skipped) {
    bool offers = false;
    for (int i = 0; i < legal->count; i++) {
        if (i / 2 == skipped / 2 || sos_game_play(game, legal->moves[i], NULL) != SOS_OK) continue;
        offers |= status_of(game).line_count > 0;
        sos_game_undo(game, NULL);
    }
    return offers;
}

/* After a quiet move in a drawn simple game: the share of the quiet replies that lose. */
static double share_of_losing_replies(SosGame *game) {
    MoveValues replies = minimax(game);
    int quiet = 0;
    int losing = 0;
    for (int i = 0; i < replies.count; i++) {
        sos_game_play(game, replies.moves[i], NULL);
        bool is_quiet = !offers_points(game, &replies, i);
        sos_game_undo(game, NULL);
        quiet += is_quiet;
        losing += is_quiet && replies.values[i] < 0;
    }
    return quiet ? (double)losing / quiet : 0;
}

TEST(in_a_drawn_game_strength_12_leaves_the_most_ways_to_go_wrong) {
    uint64_t seed = 4;
    int telling = 0;
    for (int tries = 0; tries < 500 && telling < 5; tries++) {
        SosRules rules = SOS_RULES_INIT(5, 3);
        rules.mode = SOS_SIMPLE;
        SosGame *game = random_endgame(&seed, rules, 7);
        if (!game) continue;
        MoveValues values = minimax(game);
        double most = 0;
        double least = 1;
        for (int i = 0; i < values.count && values.best == 0; i++) {
            if (values.values[i] != 0) continue;
            sos_game_play(game, values.moves[i], NULL);
            double share = share_of_losing_replies(game);
            sos_game_undo(game, NULL);
            most = share > most ? share : most;
            least = share < least ? share : least;
        }
        Position position;
        sos_position_load(&position, game);
        if (most > least && sos_mirror(&position, &(Random){0}).move == NO_MOVE) {
            sos_game_play(
                game, search_report(game, options_for(SOS_CHOOSE_MOVE, SOS_MAX_STRENGTH, 0)).move,
                NULL);
            assert_true(share_of_losing_replies(game) >= most);
            telling++;
        }
        sos_game_free(game);
    }
    assert_int_equal(telling, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_estimate_favours_whoever_has_the_last_quiet_move),
        cmocka_unit_test(the_race_finds_the_last_quiet_move_whatever_the_score),
        cmocka_unit_test(an_offer_is_screened_again_when_a_cell_nearby_changes),
        cmocka_unit_test(in_play_the_solver_first_asks_for_just_enough_to_win),
        cmocka_unit_test(each_upper_strength_does_more_work_than_the_one_below),
        cmocka_unit_test(strength_12_prepares_traps_so_that_the_ending_is_large),
        cmocka_unit_test(a_first_glance_never_prefers_an_offer_to_a_quiet_move),
        cmocka_unit_test(in_a_drawn_game_strength_12_leaves_the_most_ways_to_go_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
