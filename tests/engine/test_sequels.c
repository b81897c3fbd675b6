/* The moves behind a count, and what is known with no search, checked by playing on the game. */
#include <stdio.h>
#include <stdlib.h>

#include "support/oracle.h"
#include "support/test.h"

static bool any_move_scores(SosGame *game) {
    MoveList moves = oracle_moves(game);
    for (int i = 0; i < moves.count && !status_of(game).over; i++)
        if (oracle_points(game, moves.at[i])) return true;
    return false;
}

static void play_step(SosGame *game, SosStep step) {
    assert_int_equal(step.player, status_of(game).mover);
    assert_int_equal(step.points, oracle_points(game, step.move));
    assert_int_equal(sos_game_play(game, step.move, NULL), SOS_OK);
}

TEST(a_chain_takes_every_point_on_offer) {
    uint64_t seed = 1;
    size_t longest = 0;
    for (int round = 0; round < 200; round++) {
        SosGame *game = oracle_position(&seed, 2 + round % 2, 12);
        SosStep steps[SOS_MAX_CELLS];
        size_t count = sos_game_chain(game, steps, COUNT(steps));
        assert_int_equal(sos_game_chain(game, NULL, 0), count);
        for (size_t i = 0; i < count; i++) {
            assert_true(steps[i].points > 0 && steps[i].player == steps[0].player);
            play_step(game, steps[i]);
        }
        assert_false(any_move_scores(game));
        if (count > longest) longest = count;
        sos_game_free(game);
    }
    assert_true(longest > 3);
    assert_int_equal(sos_game_chain(NULL, NULL, 0), 0);
}

TEST(the_quiet_moves_end_with_nothing_but_traps) {
    uint64_t seed = 2;
    int races = 0;
    for (int round = 0; round < 600; round++) {
        SosGame *game = oracle_position(&seed, 2, 7);
        SosRules rules = SOS_RULES_INIT(0, 0);
        sos_game_rules(game, &rules);
        SosStep steps[SOS_MAX_CELLS];
        size_t count = sos_game_quiet_moves(game, steps, COUNT(steps));
        if (count && rules.mode == SOS_SIMPLE)
            assert_int_equal(oracle_outcome(game, steps[count - 1].player), 1);
        for (size_t i = 0; i < count; i++) {
            assert_false(steps[i].points || oracle_threats(game, steps[i].move, NULL));
            play_step(game, steps[i]);
        }
        MoveList left = oracle_moves(game);
        assert_true(left.count > 0);
        for (int i = 0; count && i < left.count; i++)
            assert_true(oracle_is_trap(game, left.at[i].cell));
        races += count > 0;
        sos_game_free(game);
    }
    assert_true(races > 20);
    assert_int_equal(sos_game_quiet_moves(NULL, NULL, 0), 0);
}

static void expect_known(const char *record, bool is_known, int least, int most) {
    SosGame *game = game_from(record);
    int lower = 0, upper = 0;
    if (sos_game_known(game, &lower, &upper) != is_known || lower != least || upper != most)
        fail_msg("%s: from %d to %d", record, lower, upper);
    sos_game_free(game);
}

TEST(openings_are_known_only_under_the_rules_that_were_solved) {
    expect_known("5x5", true, 0, 0);
    expect_known("5x6 simple word=OSO", true, -1, -1);
    expect_known("26x26 simple", true, -1, 0);
    expect_known("26x26 simple Sc3", true, 0, 1);
    expect_known("26x26 simple Sa1 Sz26 Sd1", true, 1, 1);
    expect_known("8x8", false, 0, 0);
    expect_known("4x4 per-line", false, 0, 0);
    expect_known("4x4 diagonals=off", false, 0, 0);
    expect_known("4x4 players=3", false, 0, 0);
    expect_known("3x1 Sa1 Ob1 Sc1", false, 0, 0);
    assert_false(sos_game_known(NULL, &(int){0}, &(int){0}));
}

/* `entry` is a cell of the table, which is blank where the board is unsolved. */
static int expect_solved(const char *size, const char *mode, const char *entry) {
    char record[64], *end = NULL;
    int value = (int)strtol(entry, &end, 10);
    if (end == entry) return 0;
    (void)snprintf(record, sizeof record, "%s %s", size, mode);
    expect_known(record, true, value, value);
    return 1;
}

TEST(every_board_that_the_docs_call_solved_is_known) {
    FILE *page = fopen("docs/players/solved-boards.md", "r");
    assert_non_null(page);
    int checked = 0;
    for (char line[256]; fgets(line, sizeof line, page);) {
        char size[16], simple[16], general[16];
        if (sscanf(line, "| %15[0-9x] |%15[^|]|%*[^|]|%15[^|]", size, simple, general) != 3)
            continue;
        checked += expect_solved(size, "simple", simple) + expect_solved(size, "general", general);
    }
    (void)fclose(page);
    assert_true(checked > 70);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_takes_every_point_on_offer),
        cmocka_unit_test(the_quiet_moves_end_with_nothing_but_traps),
        cmocka_unit_test(openings_are_known_only_under_the_rules_that_were_solved),
        cmocka_unit_test(every_board_that_the_docs_call_solved_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
