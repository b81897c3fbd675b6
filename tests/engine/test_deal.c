/* Deals for a quick start. */
#include "support/allocator.h"
#include "support/model.h"
#include "support/test.h"

static SosStart dealt(SosRules rules, uint32_t seed) {
    SosDeal *deal = NULL;
    assert_int_equal(sos_deal_begin(&rules, seed, &deal, NULL), SOS_OK);
    while (!sos_deal_step(deal)) {
    }
    SosStart start = SOS_START_INIT;
    assert_int_equal(sos_deal_start(deal, &start), SOS_OK);
    sos_deal_free(deal);
    return start;
}

static int value_of(const SosGame *game) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = SOS_SOLVE;
    SosSearch *search = NULL;
    assert_int_equal(sos_search_begin(game, &options, &search, NULL), SOS_OK);
    while (!sos_search_step(search)) {
    }
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(search, &report);
    sos_search_free(search);
    assert_true(report.exact);
    return report.value;
}

/* Checks what holds on any board, and returns the number of traps. */
static int check_deal(SosRules rules, const SosStart *start, Model *model) {
    model_begin_from(model, rules, start);
    assert_int_equal(model->standing_lines, 0);
    SosGame *game = NULL;
    assert_int_equal(sos_game_new_from(&rules, start, &game, NULL), SOS_OK);
    static SosEffect effects[2 * SOS_MAX_CELLS];
    size_t count = sos_game_survey(game, NULL, effects, COUNT(effects));
    assert_true(count > 0);
    int traps = 0;
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(effects[i].points, 0);
        traps += effects[i].trap;
    }
    if (rules.mode == SOS_GENERAL && rules.players == 2 && rules.columns * rules.rows <= 36)
        assert_int_equal(value_of(game), 0);
    sos_game_free(game);
    return traps / 2;
}

static int cells_unlike_their_opposite(const Model *model) {
    int last_row = model->rules.rows - 1;
    int last_column = model->rules.columns - 1;
    int count = 0;
    for (int row = 0; row <= last_row; row++)
        for (int column = 0; column <= last_column; column++)
            count +=
                model->letters[row][column] != model->letters[last_row - row][last_column - column];
    return count;
}

TEST(a_deal_is_half_full_with_traps_no_offer_and_no_mirror) {
    uint64_t seed = 1;
    for (uint32_t round = 0; round < 60; round++) {
        SosRules rules = random_rules(&seed, 3);
        rules.columns = round < 56 ? 4 + random_below(&seed, 3) : SOS_MAX_SIDE;
        rules.rows = round < 56 ? 4 + random_below(&seed, 3) : SOS_MAX_SIDE;
        SosStart start = dealt(rules, round);
        Model model;
        assert_true(check_deal(rules, &start, &model) > 0);
        int percent = 100 * model.filled / (rules.columns * rules.rows);
        assert_true(percent >= 40 && percent <= 60);
        assert_true(cells_unlike_their_opposite(&model) > 2);
    }
}

TEST(tiny_and_narrow_boards_get_a_level_deal_too) {
    static const SosCell sizes[] = {{3, 1}, {1, 4}, {7, 1}, {3, 2}, {3, 3}, {2, 9}, {26, 1}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        SosRules rules = SOS_RULES_INIT(sizes[i].column, sizes[i].row);
        SosStart start = dealt(rules, 1);
        Model model;
        check_deal(rules, &start, &model);
        assert_true(cells_unlike_their_opposite(&model) > 0);
    }
}

TEST(the_seed_decides_the_deal) {
    SosRules rules = SOS_RULES_INIT(5, 5);
    SosStart starts[] = {dealt(rules, 1), dealt(rules, 1), dealt(rules, 2)};
    assert_memory_equal(starts[0].letters, starts[1].letters, sizeof starts->letters);
    assert_memory_not_equal(starts[0].letters, starts[2].letters, sizeof starts->letters);
}

TEST(bad_rules_and_no_memory_are_refused) {
    SosDeal *deal = NULL;
    SosRules rules = SOS_RULES_INIT(5, 5);
    assert_int_equal(sos_deal_begin(&(SosRules)SOS_RULES_INIT(2, 2), 0, &deal, NULL), SOS_BAD_SIZE);
    assert_int_equal(sos_deal_begin(&rules, 0, NULL, NULL), SOS_BAD_ARGUMENT);
    assert_int_equal(sos_deal_start(NULL, &(SosStart)SOS_START_INIT), SOS_BAD_ARGUMENT);
    assert_true(sos_deal_step(NULL));
    allocator.largest_block = 1;
    assert_int_equal(sos_deal_begin(&rules, 0, &deal, NULL), SOS_NO_MEMORY);
    allocator.largest_block = 0;
    assert_null(deal);
    assert_int_equal(allocator.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deal_is_half_full_with_traps_no_offer_and_no_mirror),
        cmocka_unit_test(tiny_and_narrow_boards_get_a_level_deal_too),
        cmocka_unit_test(the_seed_decides_the_deal),
        cmocka_unit_test(bad_rules_and_no_memory_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
