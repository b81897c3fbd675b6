/* A cache saves work, and never changes a value. */
#include "support/allocator.h"
#include "support/model.h"
#include "support/oracle.h"
#include "support/searching.h"
#include "support/test.h"

static SosCache *new_cache(void) {
    SosCache *cache = NULL;
    assert_int_equal(sos_cache_new(&cache, NULL), SOS_OK);
    return cache;
}

static SosSearchReport report_with(SosCache *cache, const SosGame *game, SosTask task,
                                   int strength) {
    SosSearchOptions options = options_for(task, strength, 0);
    options.cache = cache;
    return search_report(game, options);
}

/* Random moves offer lines and ignore them, so they include the banned ones. */
TEST(values_are_the_same_through_any_moves_take_backs_and_changes_of_game) {
    uint64_t seed = 1;
    SosCache *cache = new_cache();
    uint64_t with = 0, without = 0;
    for (int round = 0; round < 150; round++) {
        SosGame *game = oracle_position(&seed, 2, 11);
        while (!status_of(game).over) {
            SosSearchReport cached = report_with(cache, game, (SosTask)(round % 3), 12);
            SosSearchReport fresh = report_with(NULL, game, (SosTask)(round % 3), 12);
            assert_true(cached.exact);
            assert_int_equal(cached.value, fresh.value);
            with += cached.nodes;
            without += fresh.nodes;
            MoveList moves = oracle_moves(game);
            if (!random_below(&seed, 8))
                sos_game_undo(game, NULL);
            else
                sos_game_play(game, moves.at[random_below(&seed, moves.count)], NULL);
        }
        sos_game_free(game);
    }
    assert_true(with < without);
    sos_cache_free(cache);
}

TEST(a_win_that_has_been_proved_is_kept_with_little_work) {
    SosCache *cache = new_cache();
    SosGame *game = game_from("6x6 simple Sf5 Sb1 Sb5 Sc5 Se4 Sa5 Oe2");
    SosSearchReport first = report_with(cache, game, SOS_SOLVE, 12);
    assert_int_equal(first.value, 1);
    sos_game_play(game, first.move, NULL);
    sos_game_play(game, report_with(cache, game, SOS_CHOOSE_MOVE, 9).move, NULL);
    SosSearchReport next = report_with(cache, game, SOS_SOLVE, 12);
    assert_int_equal(next.value, 1);
    assert_in_range(next.nodes, 0, report_with(NULL, game, SOS_SOLVE, 12).nodes / 2);
    sos_game_free(game);
    sos_cache_free(cache);
}

TEST(lower_strengths_ignore_it) {
    SosCache *cache = new_cache();
    SosGame *game = game_from("4x4 Sa1 Sd1 Sa4 Od3");
    report_with(cache, game, SOS_SOLVE_ALL, 12);
    SosSearchReport cached = report_with(cache, game, SOS_CHOOSE_MOVE, 9);
    SosSearchReport fresh = report_with(NULL, game, SOS_CHOOSE_MOVE, 9);
    assert_memory_equal(&cached.move, &fresh.move, sizeof fresh.move);
    assert_int_equal(cached.nodes, fresh.nodes);
    sos_game_free(game);
    sos_cache_free(cache);
}

TEST(searches_may_overlap_and_clearing_frees_the_table) {
    SosGame *game = game_from("7x2");
    SosCache *cache = new_cache();
    size_t blocks = allocator.live_blocks;
    SosSearchOptions options = options_for(SOS_SOLVE, SOS_MAX_STRENGTH, 0);
    options.cache = cache;
    SosSearch *first = finished_search(game, options);
    SosSearch *second = finished_search(game, options);
    sos_search_free(first);
    assert_int_equal(report_of(second).value, -1);
    sos_search_free(second);
    assert_true(allocator.live_blocks > blocks);
    sos_cache_clear(cache);
    assert_int_equal(allocator.live_blocks, blocks);
    sos_cache_free(cache);
    sos_game_free(game);
}

TEST(it_checks_its_arguments_and_its_memory) {
    SosCache *cache = NULL;
    assert_int_equal(sos_cache_new(NULL, NULL), SOS_BAD_ARGUMENT);
    sos_cache_clear(NULL);
    sos_cache_free(NULL);
    allocator = (Allocator){.refuse_first = 1, .refuse_last = 1};
    assert_int_equal(sos_cache_new(&cache, NULL), SOS_NO_MEMORY);
    assert_null(cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_the_same_through_any_moves_take_backs_and_changes_of_game),
        cmocka_unit_test(a_win_that_has_been_proved_is_kept_with_little_work),
        cmocka_unit_test(lower_strengths_ignore_it),
        cmocka_unit_test(searches_may_overlap_and_clearing_frees_the_table),
        cmocka_unit_test(it_checks_its_arguments_and_its_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
