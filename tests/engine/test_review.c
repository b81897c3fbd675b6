/* Reviews of random games are checked against plain minimax. */
#include "support/model.h"
#include "support/oracle.h"
#include "support/test.h"

static SosReview *finished_review(const SosGame *game, uint64_t node_limit) {
    SosReviewOptions options = SOS_REVIEW_OPTIONS_INIT;
    options.node_limit = node_limit;
    SosReview *review = NULL;
    assert_int_equal(sos_review_begin(game, &options, &review, NULL), SOS_OK);
    while (!sos_review_step(review)) {
    }
    return review;
}

static SosReviewReport report_of(const SosReview *review) {
    SosReviewReport report = SOS_REVIEW_REPORT_INIT;
    assert_int_equal(sos_review_report(review, &report), SOS_OK);
    return report;
}

static SosFinding finding_at(const SosReview *review, int moves) {
    SosFinding finding;
    assert_true(sos_review_finding(review, moves, &finding));
    return finding;
}

static int result_of(int outcome) {
    return outcome > 0 ? 1 : -(outcome < 0);
}

static void check_fault(SosGame *game, SosMove played, const SosMistake *mistake,
                        const SosHint *better) {
    int points = oracle_points(game, played);
    bool scores = mistake->fault == SOS_FAULT_WRONG_POINT || mistake->fault == SOS_FAULT_TAKES_BAIT;
    assert_int_equal(scores, points > 0);
    if (scores) assert_int_equal(mistake->value, points);
    if (mistake->fault == SOS_FAULT_TAKES_BAIT) assert_false(oracle_points(game, better->move));
    if (mistake->fault == SOS_FAULT_MISSES_CHAIN) assert_true(oracle_points(game, better->move));
    if (mistake->fault == SOS_FAULT_WASTES_TURN) assert_true(status_of(game).turns > 1);
    if (mistake->fault >= SOS_FAULT_LOSES_RACE) assert_false(oracle_threats(game, played, NULL));
    if (mistake->fault != SOS_FAULT_OPENS_CHAIN) return;
    assert_true(mistake->value > 0 && mistake->cell_count > 0);
    sos_game_play(game, played, NULL);
    for (const SosCell *gap = mistake->cells; gap < mistake->cells + mistake->cell_count; gap++)
        assert_true(oracle_points(game, (SosMove){SOS_S, *gap}) ||
                    oracle_points(game, (SosMove){SOS_O, *gap}));
    sos_game_undo(game, NULL);
}

/* Takes back the game's last move, and checks the finding on it. */
static void check_last_move(SosGame *game, const SosReview *review) {
    int moves = status_of(game).move_count - 1;
    SosMove played;
    sos_game_move(game, moves, &played, NULL);
    sos_game_undo(game, NULL);
    SosFinding finding = finding_at(review, moves);
    int best = oracle_outcome(game, status_of(game).mover);
    assert_true(finding.exact);
    assert_int_equal(finding.outcome, status_of(game).mover ? -best : best);
    assert_int_equal(oracle_outcome_after(game, finding.best), best);
    assert_int_equal(finding.cost, best - oracle_outcome_after(game, played));
    SosMistake mistake = SOS_MISTAKE_INIT;
    SosHint better = SOS_HINT_INIT;
    assert_int_equal(sos_review_mistake(review, moves + 1, &mistake, &better), finding.cost > 0);
    if (finding.cost) check_fault(game, played, &mistake, &better);
    if (!finding.cost) assert_memory_equal(&finding.best, &played, sizeof played);
}

/* The game is in the position before the move that is praised, if it is this player's finest. */
static int check_praise(SosGame *game, const SosReview *review) {
    SosPraise praise = SOS_PRAISE_INIT;
    SosHint hint = SOS_HINT_INIT;
    SosStatus status = status_of(game);
    if (!sos_review_praise(review, status.mover, &praise, &hint)) return 0;
    if (praise.number != status.move_count + 1) return 0;
    int best = oracle_outcome(game, status.mover);
    assert_true(hint.exact);
    assert_int_equal(hint.outcome, best);
    assert_int_equal(oracle_outcome_after(game, hint.move), best);
    if (praise.gain) assert_int_equal(oracle_outcome_after(game, praise.rival), best - praise.gain);
    assert_true(praise.gain > 0 || oracle_points(game, hint.move));
    return praise.gain > 0;
}

static void check_turning_point(const SosReview *review, int move_count) {
    int result = result_of(finding_at(review, move_count).outcome);
    int turning = move_count;
    while (turning && result_of(finding_at(review, turning - 1).outcome) == result)
        turning--;
    SosHint better = SOS_HINT_INIT;
    if (turning && !finding_at(review, turning - 1).exact) return;
    if (!turning && !finding_at(review, 0).exact) return;
    assert_int_equal(report_of(review).turning_point, turning);
    assert_int_equal(sos_review_hint(review, &better), turning > 0);
    if (!turning) return;
    SosFinding finding = finding_at(review, turning - 1);
    assert_true(better.exact);
    assert_memory_equal(&better.move, &finding.best, sizeof better.move);
}

TEST(findings_agree_with_minimax) {
    uint64_t seed = 4;
    int thrown_away = 0, praised = 0;
    for (int round = 0; round < 120; round++) {
        SosGame *game = oracle_position(&seed, 2, 5);
        int start = status_of(game).move_count;
        while (!status_of(game).over) {
            MoveList moves = oracle_moves(game);
            sos_game_play(game, moves.at[random_below(&seed, moves.count)], NULL);
        }
        int end = status_of(game).move_count;
        SosReview *review = finished_review(game, 3000);
        assert_int_equal(report_of(review).first_judged, 0);
        assert_int_equal(finding_at(review, end).outcome, oracle_outcome(game, 0));
        assert_int_equal(finding_at(review, end).best.letter, SOS_EMPTY);
        check_turning_point(review, end);
        thrown_away += report_of(review).turning_point > 0;
        while (status_of(game).move_count > start) {
            check_last_move(game, review);
            praised += check_praise(game, review);
        }
        sos_review_free(review);
        sos_game_free(game);
    }
    assert_in_range(thrown_away, 20, 110);
    assert_true(praised > 0);
}

TEST(it_works_backwards_on_its_own_copy) {
    SosGame *game = game_from("3x1 Sa1 Ob1 Sc1");
    SosReviewOptions options = SOS_REVIEW_OPTIONS_INIT;
    SosReview *review = NULL;
    SosFinding finding;
    assert_int_equal(sos_review_begin(game, &options, &review, NULL), SOS_OK);
    sos_game_free(game);
    assert_false(sos_review_finding(review, 3, &finding));
    assert_false(sos_review_step(review));
    assert_int_equal(finding_at(review, 3).outcome, 1);
    assert_false(sos_review_finding(review, 2, &finding));
    while (!sos_review_step(review)) {
    }
    assert_int_equal(report_of(review).turning_point, 2);
    sos_review_free(review);
}

TEST(a_gift_on_a_large_board_is_blamed_as_an_estimate) {
    SosGame *game = game_from("12x12 simple Sa1 Sl12 Sf6 Og7 Sh8");
    SosReview *review = finished_review(game, 0);
    SosHint better = SOS_HINT_INIT;
    assert_true(finding_at(review, 5).exact);
    assert_false(finding_at(review, 3).exact);
    assert_int_equal(report_of(review).turning_point, 4);
    assert_true(sos_review_hint(review, &better));
    assert_false(better.exact);
    assert_int_equal(finding_at(review, 3).cost, 1);
    sos_review_free(review);
    sos_game_free(game);
}

static void expect_fault(const SosReview *review, int number, const char *fault, int value) {
    SosMistake mistake = SOS_MISTAKE_INIT;
    SosHint better = SOS_HINT_INIT;
    if (!sos_review_mistake(review, number, &mistake, &better)) fail_msg("no %s", fault);
    assert_string_equal(sos_fault_name(mistake.fault), fault);
    assert_int_equal(mistake.value, value);
}

TEST(known_mistakes_get_their_faults) {
    static const struct {
        const char *record, *fault;
        int value;
    } cases[] = {
        {"7x1 Sa1 Od1 Of1 Ob1", "opens-chain", 3},
        {"7x1 simple Sa1 Og1 Of1 Ob1", "opens-chain", 1},
        {"8x1 Sa1 Ob1 Od1 Of1 Oh1", "misses-chain", 3},
        {"5x3 Sa2 Ob2 Sc1 Sc3 Sb1 Sd3 Sc2", "wrong-point", 1},
        {"6x1 Sa1 Sd1 Sf1 Oe1", "takes-bait", 1},
        {"7x1 per-line Sa1 Ob1 Se1 Od1 Sc1 Sf1", "wastes-turn", 0},
        {"5x1 simple Sa1 Sd1", "loses-race", 0},
        {"7x1 simple Oa1", "quiet", 0},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        SosGame *game = game_from(cases[i].record);
        SosReview *review = finished_review(game, 0);
        expect_fault(review, status_of(game).move_count, cases[i].fault, cases[i].value);
        sos_review_free(review);
        sos_game_free(game);
    }
}

TEST(the_finest_move_is_set_against_the_natural_one) {
    SosGame *game = game_from("6x1 start=S--S-S Se1 Ob1 Sc1");
    SosReview *review = finished_review(game, 0);
    SosPraise praise = SOS_PRAISE_INIT;
    SosHint hint = SOS_HINT_INIT;
    char rival[SOS_MOVE_BUFFER];
    assert_true(sos_review_praise(review, 0, &praise, &hint));
    assert_int_equal(praise.number, 1);
    assert_string_equal(sos_move_write(praise.rival, rival), "Oe1");
    assert_int_equal(praise.gain, 1);
    assert_int_equal(hint.reason, SOS_REASON_GIVES_UP);
    assert_false(sos_review_praise(review, 2, &praise, &hint));
    sos_review_free(review);
    sos_game_free(game);
}

TEST(accuracy_counts_the_proved_turns_in_which_something_was_at_stake) {
    static const struct {
        const char *record;
        int player, turns, flawless;
    } cases[] = {
        {"7x1 start=SO-O-O- Sc1 Se1 Sg1", 0, 1, 1},    /* a chain is one turn */
        {"7x1 start=SO-O-O- Sc1 Oe1 Sg1", 0, 1, 0},    /* and one slip spoils it */
        {"7x1 start=SO-O-O- Sc1 Oe1 Sg1", 1, 0, 0},    /* no line was left */
        {"4x1 simple start=S--S Ob1 Sc1", 0, 0, 0},    /* the game was lost already */
        {"12x12 simple Sa1 Sl12 Sf6 Og7 Sh8", 1, 0, 0} /* nothing was proved */
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        SosGame *game = game_from(cases[i].record);
        SosReview *review = finished_review(game, 3000);
        SosAccuracy accuracy = sos_review_accuracy(review, cases[i].player);
        assert_int_equal(accuracy.turns, cases[i].turns);
        assert_int_equal(accuracy.flawless, cases[i].flawless);
        sos_review_free(review);
        sos_game_free(game);
    }
    assert_int_equal(sos_review_accuracy(NULL, 0).turns, 0);
}

static const char LONG_CHAIN[] =
    "8x8 Of5 Sh5 Sb1 Se3 Sh8 Sc4 Sd8 Se7 Sf1 Sh4 Oa3 Sa8 Od1 Sa5 Sa1 Sd5 Oc1 Sd2 Sg8 Oe1 Sb8 Oc8 "
    "Oa2 Oe5 Oa4 Ob3 Sh2 Sg2 Oh3 Sa7 Oa6 Oh1 Oh7 Sh6 Sc2 Oc3 Sb4 Sb2 Sd4 Sf6 Od3 Og5 Sf4 Se4 Of3 "
    "Sd6 Oc5 Se6 Og7 Sg6 Sg4 Se2 Og3 Sf2 Sb5 Sc6 Sb6 Ob7 Oc7 Od7 Sf8 Of7 Se8 Og1";

TEST(a_long_chain_is_flagged_whether_or_not_it_is_proved) {
    SosGame *game = game_from(LONG_CHAIN);
    for (int proves = 0; proves < 2; proves++) {
        SosReview *review = finished_review(game, proves ? 60000 : 1);
        assert_int_equal(finding_at(review, 34).exact, proves);
        expect_fault(review, 28, "misses-chain", 1);
        expect_fault(review, 35, "opens-chain", 38);
        sos_review_free(review);
    }
    sos_game_free(game);
}

TEST(progress_keeps_step_with_the_work) {
    SosGame *game = game_from("6x6 Sb2 Oe5 Sc4 Of1");
    SosReviewOptions options = SOS_REVIEW_OPTIONS_INIT;
    options.node_limit = 30000;
    SosReview *review = NULL;
    assert_int_equal(sos_review_begin(game, &options, &review, NULL), SOS_OK);
    assert_int_equal(report_of(review).progress, 0);
    for (bool done = false; !done;) {
        int before = report_of(review).progress;
        done = sos_review_step(review);
        assert_true(report_of(review).progress >= before &&
                    report_of(review).progress < before + 7);
    }
    assert_int_equal(report_of(review).progress, 100);
    sos_review_free(review);
    sos_game_free(game);
}

TEST(slow_a_proof_that_the_budget_cannot_pay_for_is_given_up_early) {
    /* The proof after move 28 takes a quarter of the budget, and the next more than the rest. */
    SosGame *game = game_from(
        "8x8 Oe6 Se8 Og5 Sh3 Ob7 Se4 Sc3 Sd1 Of2 Sd8 Oc5 Sa4 Sg7 Sh8 Oe5 Sh7 Oa2 Sh2 Sd2 Sh1 Oc6 "
        "Sd3 Of1 Sa8 Ob6 Oa1 Of6 Sd4 Ob2 Sh4 Ob1 Oa3 Og1 Oc1 Oe1 Sg3 Oe7 Oc7 Oa6 Sg8 Of8 Oa5 Oa7 "
        "Od6 Ob5 Od5 Od7 Sb4 Sc4 Sb8 Sc8 Sc2 Sb3 Sg6 Of5 Sg4 Of4 Sf7 Oh5 Oh6 Oe2 Sf3 Oe3 Og2");
    SosReviewOptions options = SOS_REVIEW_OPTIONS_INIT;
    SosReview *review = NULL;
    assert_int_equal(sos_review_begin(game, &options, &review, NULL), SOS_OK);
    int steps = 1;
    while (!sos_review_step(review))
        steps++;
    assert_true(finding_at(review, 28).exact);
    assert_in_range(steps, 1, 2000); /* the whole budget is 2,400 steps */
    sos_review_free(review);
    sos_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_agree_with_minimax),
        cmocka_unit_test(it_works_backwards_on_its_own_copy),
        cmocka_unit_test(a_gift_on_a_large_board_is_blamed_as_an_estimate),
        cmocka_unit_test(known_mistakes_get_their_faults),
        cmocka_unit_test(the_finest_move_is_set_against_the_natural_one),
        cmocka_unit_test(accuracy_counts_the_proved_turns_in_which_something_was_at_stake),
        cmocka_unit_test(a_long_chain_is_flagged_whether_or_not_it_is_proved),
        cmocka_unit_test(progress_keeps_step_with_the_work),
        cmocka_unit_test(slow_a_proof_that_the_budget_cannot_pay_for_is_given_up_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
