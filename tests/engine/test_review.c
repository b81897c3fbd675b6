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
    if (!finding.cost) assert_memory_equal(&finding.best, &played, sizeof played);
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
    int thrown_away = 0;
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
        while (status_of(game).move_count > start)
            check_last_move(game, review);
        sos_review_free(review);
        sos_game_free(game);
    }
    assert_in_range(thrown_away, 20, 110);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_agree_with_minimax),
        cmocka_unit_test(it_works_backwards_on_its_own_copy),
        cmocka_unit_test(a_gift_on_a_large_board_is_blamed_as_an_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
