/* The solver on positions that play seldom reaches: many passes, many lines, many turns in hand. */
#include <string.h>

#include "search/exact/prover.h"
#include "search/exact/reductions.h"
#include "search/play/book.h"
#include "support/model.h"
#include "support/searching.h"
#include "support/test.h"

/* A board as 'S', 'O' and '.', by row. It starts full of O, which holds no live line. */
typedef struct {
    SosRules rules;
    char cells[SOS_MAX_SIDE][SOS_MAX_SIDE];
} Picture;

static Picture picture_of(int columns, int rows, SosMode mode) {
    Picture picture = {.rules = SOS_RULES_INIT(columns, rows)};
    picture.rules.mode = mode;
    picture.rules.bonus = SOS_PER_LINE;
    memset(picture.cells, 'O', sizeof picture.cells);
    return picture;
}

static void scatter(Picture *picture, int row, const char *letters, uint64_t *seed) {
    for (int column = 0; column < picture->rules.columns; column++)
        picture->cells[row][column] = letters[random_below(seed, (int)strlen(letters))];
}

/* NULL if the game ends on the way. */
static SosGame *game_of(const Picture *picture) {
    SosGame *game = NULL;
    assert_int_equal(sos_game_new(&picture->rules, &game, NULL), SOS_OK);
    for (int row = 0; row < picture->rules.rows; row++) {
        for (int column = 0; column < picture->rules.columns; column++) {
            char letter = picture->cells[row][column];
            if (letter != '.')
                sos_game_play(game, (SosMove){letter == 'S' ? SOS_S : SOS_O, {column, row}}, NULL);
        }
    }
    if (!status_of(game).over) return game;
    sos_game_free(game);
    return NULL;
}

/* Returns the moves compared. */
static int expect_same_values(const Picture *picture, unsigned reductions_off) {
    SosGame *game = game_of(picture);
    if (!game) return 0;
    SosSearchOptions options = options_for(SOS_SOLVE_ALL, SOS_MAX_STRENGTH, 0);
    SosSearch *with = finished_search(game, options);
    options.reductions_off = reductions_off;
    SosSearch *without = finished_search(game, options);
    assert_true(report_of(with).exact && report_of(without).exact);
    int compared = 0;
    for (int i = 0; i < 2 * SOS_MAX_CELLS; i++) {
        SosMove move = {i % 2 ? SOS_O : SOS_S, {i / 2 % SOS_MAX_SIDE, i / 2 / SOS_MAX_SIDE}};
        int value = 0;
        int expected = 0;
        if (!sos_search_move_value(without, move, &expected)) continue;
        assert_true(sos_search_move_value(with, move, &value));
        assert_int_equal(value, expected);
        compared++;
    }
    sos_search_free(with);
    sos_search_free(without);
    sos_game_free(game);
    return compared;
}

TEST(passes_cancel_under_per_line_only_where_that_changes_nothing) {
    uint64_t seed = 1;
    int compared = 0;
    for (int i = 0; i < 300; i++) {
        Picture picture = picture_of(13, 10, SOS_GENERAL);
        scatter(&picture, 0, "SSO...", &seed);
        for (int pass = 0; pass < i % 16; pass++) {
            int column = pass % 5 * 3;
            picture.cells[3 + pass / 5 * 3][column] = '.';
        }
        compared += expect_same_values(&picture, REDUCE_ALL);
    }
    assert_true(compared > 5000);
}

/* Eleven rows of S..S hold 76 lines, and the bans forget them all. Without bans they stay, and the
 * part of the board that is still in play gets the second word of each set of lines. */
TEST(lines_past_the_64th_count_like_the_first) {
    uint64_t seed = 2;
    int compared = 0;
    for (int i = 0; i < 30; i++) {
        Picture picture = picture_of(6, 16, SOS_SIMPLE);
        for (int row = 0; row < 11; row++)
            memcpy(picture.cells[row], "S..S", 4);
        for (int row = 13; row < 16; row++)
            scatter(&picture, row, "S....", &seed);
        compared += expect_same_values(&picture, REDUCE_BANS | REDUCE_REGIONS);
    }
    assert_true(compared > 1000);
}

/* An O amid eight S makes four lines, and so adds three turns. One move then spends one. */
TEST(turns_beyond_the_empty_cells_do_not_stop_the_solver) {
    Picture picture = picture_of(26, 26, SOS_GENERAL);
    memset(picture.cells, 'S', sizeof picture.cells);
    enum { HOLES = 43 };
    for (int hole = 0; hole < HOLES; hole++)
        picture.cells[1 + hole / 12 * 2][1 + hole % 12 * 2] = '.';
    memcpy(picture.cells[25], "...SSSS..S", 10);
    SosGame *game = game_of(&picture);
    for (int hole = 0; hole < HOLES; hole++)
        sos_game_play(game, (SosMove){SOS_O, {1 + hole % 12 * 2, 1 + hole / 12 * 2}}, NULL);

    for (int column = 0; column < 3; column++) {
        assert_int_equal(sos_game_play(game, (SosMove){SOS_S, {column, 25}}, NULL), SOS_OK);
        assert_int_equal(status_of(game).turns, 129 - column);
        SosSearchReport report = search_report(game, options_for(SOS_SOLVE, SOS_MAX_STRENGTH, 0));
        assert_true(report.exact);
        assert_int_equal(report.value, column < 2 ? 2 : 1); /* the mover takes all */
    }
    sos_game_free(game);
}

TEST(the_book_and_the_solver_refuse_a_rule_that_they_do_not_know) {
    SosGame *game = game_from("5x5");
    Position position;
    sos_position_load(&position, game);
    assert_true(sos_book_key(&position, 0) && sos_prover_accepts(&position, REDUCE_ALL));
    Position changed = position;
    changed.changed_rules |= SOS_RULE_BIT(SOS_RULE_COUNT);
    assert_false(sos_book_key(&changed, 0));
    assert_false(sos_prover_accepts(&changed, REDUCE_ALL));
    assert_false(sos_prover_leads_to(&position, &changed));
    sos_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passes_cancel_under_per_line_only_where_that_changes_nothing),
        cmocka_unit_test(lines_past_the_64th_count_like_the_first),
        cmocka_unit_test(turns_beyond_the_empty_cells_do_not_stop_the_solver),
        cmocka_unit_test(the_book_and_the_solver_refuse_a_rule_that_they_do_not_know),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
