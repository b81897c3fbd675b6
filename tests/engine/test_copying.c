/* The opening of the general game: copying, stopping a copier, and playing for high stakes. */
#include "search/estimate/chain.h"
#include "search/estimate/stakes.h"
#include "search/play/copying.h"
#include "search/play/greedy.h"
#include "search/play/mirror.h"
#include "support/searching.h"
#include "support/test.h"

enum { HALF_TURN = 3 };

static Position position_from(const char *record) {
    Position position;
    SosGame *game = game_from(record);
    sos_position_load(&position, game);
    sos_game_free(game);
    return position;
}

static int move_on(const Position *position, const char *move) {
    return sos_position_import(position, move_from(move));
}

static SosMove choice(const SosGame *game, int strength, uint32_t seed, uint64_t nodes) {
    SosSearchOptions options = options_for(SOS_CHOOSE_MOVE, strength, seed);
    options.node_limit = nodes;
    return search_report(game, options).move;
}

static Position after_choice(const char *record, int strength, uint32_t seed) {
    SosGame *game = game_from(record);
    Position position = position_from(record);
    sos_position_play(&position,
                      sos_position_import(&position, choice(game, strength, seed, 2000)));
    sos_game_free(game);
    return position;
}

static int copies_in_five(const char *record, int strength) {
    int copies = 0;
    for (uint32_t seed = 0; seed < 5; seed++) {
        Position position = after_choice(record, strength, seed);
        copies += sos_is_symmetric(&position);
    }
    return copies;
}

TEST(strength_12_copies_a_lively_opening_and_no_dull_one) {
    assert_int_equal(copies_in_five("6x6 Sa6 Sf1 Sc3", 12), 5);
    assert_int_equal(copies_in_five("8x8 per-line Sb3", 12), 5);
    assert_int_equal(copies_in_five("7x7", 12), 5);
    assert_int_equal(copies_in_five("8x8 Ob3", 12), 0);
    assert_int_equal(copies_in_five("8x8 Sa1 Sh8 Sb1 Sg8 Sc1", 12), 0);
}

TEST(from_strength_9_a_second_copy_is_met_by_a_sacrifice_of_one_point) {
    for (int strength = 9; strength <= SOS_MAX_STRENGTH; strength++) {
        Position position = after_choice("6x6 Sa6 Sf1 Sc3 Sd4", strength, 0);
        assert_int_equal(sos_chain_follow(&position).points, 1);
        position = after_choice("8x8 Sa3 Sh3 Sd2 Se2", strength, 0);
        assert_int_equal(sos_chain_follow(&position).points, 1);
    }
    assert_int_equal(after_choice("6x6 Sa6 Sf1", 12, 0).counts[CELL_SCORING], 0);
    assert_int_equal(after_choice("6x6 Sa6 Sf1 Sc3 Sd5", 12, 0).counts[CELL_SCORING], 0);
    assert_int_equal(after_choice("8x8 simple Sa6 Sh3 Sc3 Sf6", 12, 0).counts[CELL_SCORING], 0);
}

TEST(a_copy_of_the_sacrifice_is_spoiled) {
    Position position = position_from("8x8 Sa1 Sh8 Sc4 Sf5 Ob1 Sc1 Sf8");
    int16_t moves[MAX_MOVES];
    assert_int_equal(
        sos_breaking_moves(&position, moves, sos_position_legal_moves(&position, moves)), 1);
    assert_int_equal(moves[0], move_on(&position, "Sg8"));
}

TEST(strength_12_makes_no_sacrifice_whose_copy_could_only_be_taken) {
    /* After Od4 Se3 Oc3, for one, an O at b4 would offer a point. */
    for (uint32_t seed = 0; seed < 10; seed++) {
        Position position = position_from("6x6 Se6 Sb1 Sd2 Sc5");
        SosGame *game = game_from("6x6 Se6 Sb1 Sd2 Sc5");
        int sacrifice = sos_position_import(&position, choice(game, 12, seed, 2000));
        sos_position_play(&position, sacrifice);
        assert_int_equal(sos_position_play(&position, sos_chain_move(&position)).points, 1);
        int image = sos_position_reflect(&position, move_cell(sacrifice), HALF_TURN);
        sos_position_play(&position, move_at(image, move_letter(sacrifice)));
        assert_false(position_offers(&position, move_other_letter(sos_chain_move(&position))));
        sos_game_free(game);
    }
}

TEST(the_stakes_prefer_the_richer_move_in_steps_of_any_size) {
    Position position = position_from("6x6 Sa6 Sf1 Sc3");
    int16_t moves[] = {(int16_t)move_on(&position, "Od5"), (int16_t)move_on(&position, "Se4")};
    for (uint64_t step = 10; step <= 1000; step *= 100) {
        Stakes *stakes = sos_stakes_new(&position, moves, 2, (Random){1}, 1 << 16);
        for (uint64_t nodes = 0; !sos_stakes_run(stakes, &nodes, nodes + step);) {
        }
        assert_int_equal(sos_stakes_move(stakes), moves[1]);
        sos_stakes_free(stakes);
    }
}

/* Takes every point, and otherwise copies through the centre where that offers nothing. */
static SosMove copier_move(const SosGame *game, SosMove last, Random *random) {
    Position position;
    sos_position_load(&position, game);
    int image =
        sos_position_reflect(&position, cell_at(last.cell.column, last.cell.row), HALF_TURN);
    int copy = move_at(image, last.letter == SOS_S ? END : MIDDLE);
    bool copies = !position.counts[CELL_SCORING] && position.letters[image] == EMPTY &&
                  !position_offers(&position, copy);
    return sos_position_export(&position, copies ? copy : sos_greedy_move(&position, random));
}

TEST(strength_12_beats_a_copier_on_the_default_board) {
    enum { GAMES = 8 };
    int wins = 0;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        SosGame *game = game_from("6x6");
        Random random = {seed};
        SosMove last = {0};
        while (!status_of(game).over) {
            bool is_copier = status_of(game).mover;
            if (!is_copier) last = choice(game, SOS_MAX_STRENGTH, seed, 8000);
            sos_game_play(game, is_copier ? copier_move(game, last, &random) : last, NULL);
        }
        wins += status_of(game).scores[0] > status_of(game).scores[1];
        sos_game_free(game);
    }
    assert_true(wins >= GAMES - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strength_12_copies_a_lively_opening_and_no_dull_one),
        cmocka_unit_test(from_strength_9_a_second_copy_is_met_by_a_sacrifice_of_one_point),
        cmocka_unit_test(a_copy_of_the_sacrifice_is_spoiled),
        cmocka_unit_test(strength_12_makes_no_sacrifice_whose_copy_could_only_be_taken),
        cmocka_unit_test(the_stakes_prefer_the_richer_move_in_steps_of_any_size),
        cmocka_unit_test(strength_12_beats_a_copier_on_the_default_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
