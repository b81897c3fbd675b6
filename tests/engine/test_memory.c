/* Each allocation is refused in turn. A call must then do its work or report SOS_NO_MEMORY, and
 * leak nothing. To cover a new function, write a use of it and a TEST that hands it to starve. */
#include "support/allocator.h"
#include "support/test.h"

/* Checks the outcome if the call worked, and frees what it made. */
typedef SosResult Use(const SosGame *game, SosError *error);

static size_t count_refusals(Use *use, const SosGame *game, size_t first, size_t last) {
    size_t live_blocks = allocator.live_blocks;
    allocator = (Allocator){.refuse_first = first, .refuse_last = last, .live_blocks = live_blocks};
    SosError error = {0};
    SosResult result = use(game, &error);
    allocator.refuse_last = 0;
    assert_int_equal(allocator.live_blocks, live_blocks);
    if (result != SOS_OK) {
        assert_true(allocator.refusals > 0);
        assert_int_equal(result, SOS_NO_MEMORY);
        assert_int_equal(error.code, SOS_NO_MEMORY);
    }
    return allocator.refusals;
}

/* Refuses the first allocation, then the second, and so on: alone, and with all that follow. */
static void starve(Use *use, const char *record) {
    SosGame *game = game_from(record);
    size_t nth = 1;
    for (; count_refusals(use, game, nth, nth) > 0; nth++)
        count_refusals(use, game, nth, SIZE_MAX);
    assert_true(nth > 1);
    sos_game_free(game);
}

static SosResult expect_4x4(SosResult result, SosGame *made) {
    if (result == SOS_OK)
        assert_record(made, "4x4 general once");
    else
        assert_null(made);
    sos_game_free(made);
    return result;
}

static SosResult use_new(const SosGame *game, SosError *error) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    sos_game_rules(game, &rules);
    SosGame *made = NULL;
    SosResult result = sos_game_new(&rules, &made, error);
    return expect_4x4(result, made);
}

static SosResult use_copy(const SosGame *game, SosError *error) {
    SosGame *made = NULL;
    SosResult result = sos_game_copy(game, &made, error);
    return expect_4x4(result, made);
}

static SosResult use_read(const SosGame *game, SosError *error) {
    char record[SOS_RECORD_BUFFER];
    size_t length = sos_game_write(game, record, sizeof record);
    SosGame *made = NULL;
    SosResult result = sos_game_read(record, length, &made, error);
    return expect_4x4(result, made);
}

static SosResult run_search(const SosGame *game, const SosSearchOptions *options,
                            SosSearchReport *report, SosError *error) {
    SosSearch *search = NULL;
    SosResult result = sos_search_begin(game, options, &search, error);
    if (result != SOS_OK) return result;
    while (!sos_search_step(search)) {
    }
    assert_int_equal(sos_search_report(search, report), SOS_OK);
    assert_int_equal(sos_game_letter(game, report->move.cell), SOS_EMPTY);
    sos_search_free(search);
    return SOS_OK;
}

static SosResult use_strengths(const SosGame *game, SosError *error) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.node_limit = 20000;
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    SosResult result = SOS_OK;
    for (options.strength = 1; options.strength <= SOS_MAX_STRENGTH && result == SOS_OK;
         options.strength++)
        result = run_search(game, &options, &report, error);
    return result;
}

static SosResult use_solver(const SosGame *game, SosError *error) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = SOS_SOLVE_ALL;
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    SosResult result = run_search(game, &options, &report, error);
    if (result != SOS_OK) return result;
    assert_true(report.exact);
    assert_int_equal(report.value, -1);
    return SOS_OK;
}

/* A review that is refused memory on the way ends early, but what it has found is right. */
static SosResult use_review(const SosGame *game, SosError *error) {
    SosReviewOptions options = SOS_REVIEW_OPTIONS_INIT;
    SosReview *review = NULL;
    SosResult result = sos_review_begin(game, &options, &review, error);
    while (!sos_review_step(review)) {
    }
    SosFinding finding;
    for (int moves = 3; sos_review_finding(review, moves, &finding); moves--)
        assert_int_equal(finding.outcome, moves >= 2);
    assert_true(allocator.refusals || sos_review_finding(review, 0, &finding));
    sos_review_free(review);
    return result;
}

TEST(making_a_game) {
    starve(use_new, "4x4");
    starve(use_copy, "4x4");
    starve(use_read, "4x4");
}

TEST(choosing_a_move) {
    starve(use_strengths, "7x1");
    starve(use_strengths, "4x3 players=3 Sa1");
}

TEST(solving) {
    starve(use_solver, "7x2 general");
    starve(use_solver, "7x2 simple");
}

TEST(reviewing) {
    starve(use_review, "3x1 Sa1 Ob1 Sc1");
}

TEST(a_search_makes_do_with_a_table_that_cannot_grow) {
    SosGame *game = game_from("7x2");
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = SOS_SOLVE;
    options.reductions_off = ~0U; /* so that there is enough to store */
    SosSearch *search = NULL;
    assert_int_equal(sos_search_begin(game, &options, &search, NULL), SOS_OK);
    allocator.refusals = 0;
    allocator.largest_block = 1;
    while (!sos_search_step(search)) {
    }
    allocator.largest_block = 0;
    assert_true(allocator.refusals > 0);

    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    assert_int_equal(sos_search_report(search, &report), SOS_OK);
    assert_true(report.exact);
    assert_int_equal(report.value, -1);
    sos_search_free(search);
    sos_game_free(game);
}

TEST(playing_and_undoing_allocate_nothing) {
    SosGame *game = game_from("4x4 Sa1 Ob1");
    allocator.requests = 0;
    assert_int_equal(sos_game_play(game, move_from("Sc1"), NULL), SOS_OK);
    assert_int_equal(sos_game_undo(game, NULL), SOS_OK);
    assert_int_equal(allocator.requests, 0);
    sos_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(making_a_game),
        cmocka_unit_test(choosing_a_move),
        cmocka_unit_test(solving),
        cmocka_unit_test(reviewing),
        cmocka_unit_test(a_search_makes_do_with_a_table_that_cannot_grow),
        cmocka_unit_test(playing_and_undoing_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
