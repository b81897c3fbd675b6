/* The mirror strategy: its theorem against the plain solver, and the top strength's use of it. */
#include "search/play/mirror.h"
#include "support/searching.h"
#include "support/test.h"

static Position position_of(const SosGame *game) {
    Position position;
    sos_position_load(&position, game);
    return position;
}

static void play(SosGame *game, SosMove move) {
    assert_int_equal(sos_game_play(game, move, NULL), SOS_OK);
}

/* A move that scores, or else a random quiet one, or else any. */
static SosMove careful_move(const SosGame *game, Random *random) {
    Position position = position_of(game);
    int16_t moves[MAX_MOVES];
    int count = sos_position_scoring_moves(&position, moves);
    if (!count) count = sos_position_quiet_moves(&position, moves);
    if (!count && position.counts[CELL_DEAD]) moves[count++] = (int16_t)position_pass(&position);
    if (!count) count = sos_position_legal_moves(&position, moves);
    return sos_position_export(&position, moves[random_below(random, count)]);
}

static SosGame *random_simple_game(int longest, Random *random) {
    SosRules rules = SOS_RULES_INIT(3 + random_below(random, longest - 2), 1);
    rules.rows += random_below(random, longest);
    rules.mode = SOS_SIMPLE;
    rules.word = (SosWord)random_below(random, 2);
    rules.diagonals = random_chance(random, 70);
    SosGame *game = NULL;
    assert_int_equal(sos_game_new(&rules, &game, NULL), SOS_OK);
    return game;
}

static int plain_value(const SosGame *game) {
    SosSearchOptions options = options_for(SOS_SOLVE, SOS_MAX_STRENGTH, 0);
    options.reductions_off = ~0U;
    SosSearchReport report = search_report(game, options);
    assert_true(report.exact);
    return report.value;
}

static SosSearchReport choice(const SosGame *game, uint64_t nodes, Random *random) {
    SosSearchOptions options =
        options_for(SOS_CHOOSE_MOVE, SOS_MAX_STRENGTH, (uint32_t)random_below(random, 999));
    options.node_limit = nodes;
    return search_report(game, options);
}

TEST(what_the_mirror_claims_agrees_with_the_plain_solver) {
    Random random = {1};
    int claims[3] = {0}; /* that the mover loses, cannot win or cannot lose, and wins */
    for (int round = 0; round < 300; round++) {
        SosGame *game = random_simple_game(5, &random);
        while (!status_of(game).over && !status_of(game).settled) {
            Position position = position_of(game);
            Mirror mirror = sos_mirror(&position, &random);
            bool copies = mirror.move != NO_MOVE && mirror.bounds.lower >= 0;
            if (mirror.move != NO_MOVE && position.empties <= 12) {
                int value = plain_value(game);
                assert_true(mirror.bounds.lower <= value && value <= mirror.upper);
                assert_int_equal(
                    search_report(game, options_for(SOS_SOLVE, SOS_MAX_STRENGTH, 0)).value, value);
                claims[1 + (copies ? mirror.bounds.lower : mirror.upper)]++;
            }
            play(game, copies ? sos_position_export(&position, mirror.move)
                              : careful_move(game, &random));
        }
        sos_game_free(game);
    }
    assert_true(claims[0] > 10 && claims[1] > 100 && claims[2] > 10);
}

TEST(the_favoured_seat_never_loses_with_the_least_work) {
    Random random = {2};
    int wins = 0;
    for (int round = 0; round < 40; round++) {
        SosGame *game = random_simple_game(round ? 9 : 16, &random);
        int seat = position_of(game).empties % 2 == 0;
        while (!status_of(game).over)
            play(game, status_of(game).mover == seat ? choice(game, 1, &random).move
                                                     : careful_move(game, &random));
        assert_true(status_of(game).winners >> seat & 1);
        wins += !status_of(game).draw;
        sos_game_free(game);
    }
    assert_true(wins > 10);
}

/* Copies through the centre, from left to right, or from top to bottom. */
static SosMove copy_of(const SosGame *game, SosMove move, int reflection) {
    Position position = position_of(game);
    int cell =
        sos_position_reflect(&position, cell_at(move.cell.column, move.cell.row), reflection);
    return (SosMove){move.letter, {cell_column(cell), cell_row(cell)}};
}

TEST(the_other_seat_draws_against_a_player_who_copies) {
    static const struct {
        const char *record;
        int reflection;
    } cases[] = {{"6x6 simple", 3},          {"7x7 simple Sd4", 3},
                 {"8x8 simple", 3},          {"10x10 simple", 3},
                 {"8x7 simple", 1},          {"7x8 simple", 2},
                 {"8x8 simple word=OSO", 1}, {"9x9 simple diagonals=off Se5", 3}};
    Random random = {3};
    for (size_t i = 0; i < 3 * COUNT(cases); i++) {
        SosGame *game = game_from(cases[i / 3].record);
        while (!status_of(game).over) {
            SosMove move = choice(game, 1, &random).move;
            play(game, move);
            assert_int_equal(position_of(game).counts[CELL_SCORING], 0);
            play(game, copy_of(game, move, cases[i / 3].reflection));
        }
        assert_true(status_of(game).draw);
        sos_game_free(game);
    }
}

static void expect_choice(const char *record, const char *move, int value) {
    SosGame *game = game_from(record);
    SosSearchReport report = choice(game, 0, &(Random){0});
    char text[SOS_MOVE_BUFFER];
    assert_string_equal(sos_move_write(report.move, text), move);
    assert_true(report.exact);
    assert_int_equal(report.value, value);
    sos_game_free(game);
}

TEST(a_lasting_trap_proves_the_win_on_a_board_of_any_size) {
    expect_choice("26x26 simple Sa1 Sz26 Sd1", "Sw26", 1);
    /* Of the three copies, only this one makes a trap. */
    expect_choice("8x8 simple Sa3", "Sa6", 1);
}

TEST(the_mirror_is_left_for_a_proved_win) {
    expect_choice("7x1 simple Sd1 Oa1", "Sg1", 1);
}

static bool is_mirrored(const char *record) {
    SosGame *game = game_from(record);
    Position position = position_of(game);
    sos_game_free(game);
    return sos_is_mirrored(&position);
}

TEST(only_a_calm_simple_game_for_two_is_mirrored) {
    assert_true(is_mirrored("6x6 simple Sa1 Sf6"));
    assert_true(is_mirrored("6x6 simple Sa1 Sf1"));
    assert_false(is_mirrored("6x6 simple Sa1 Of6"));
    assert_false(is_mirrored("6x6 general Sa1 Sf6"));
    assert_false(is_mirrored("6x6 simple players=3 Sa1 Sf6"));
    assert_false(is_mirrored("6x6 simple Sa1 Sf6 Sc1 Sd6"));
    assert_false(is_mirrored("5x5 simple Sc1 Oc5")); /* the middle column is its own image */
}

TEST(a_hint_names_the_mirror) {
    SosGame *game = game_from("8x8 simple Oc2");
    SosSearchReport report = choice(game, 1, &(Random){0});
    SosHint hint = SOS_HINT_INIT;
    assert_int_equal(sos_game_hint(game, &report, &hint, NULL), SOS_OK);
    assert_string_equal(sos_reason_name(hint.reason), "mirrors");
    assert_memory_equal(&hint.move, &((SosMove){SOS_O, {5, 1}}), sizeof hint.move);
    sos_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_mirror_claims_agrees_with_the_plain_solver),
        cmocka_unit_test(the_favoured_seat_never_loses_with_the_least_work),
        cmocka_unit_test(the_other_seat_draws_against_a_player_who_copies),
        cmocka_unit_test(a_lasting_trap_proves_the_win_on_a_board_of_any_size),
        cmocka_unit_test(the_mirror_is_left_for_a_proved_win),
        cmocka_unit_test(only_a_calm_simple_game_for_two_is_mirrored),
        cmocka_unit_test(a_hint_names_the_mirror),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
