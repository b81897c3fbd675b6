/* The twelve strengths. Every game here is seeded. */
#include <string.h>

#include "support/model.h"
#include "support/searching.h"
#include "support/test.h"

enum { TOP_NODE_LIMIT = 3000, TRIES = 200 };

static SosSearchOptions at_strength(int strength, int seed) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.strength = strength;
    options.seed = (uint32_t)seed;
    options.node_limit = strength == SOS_MAX_STRENGTH ? TOP_NODE_LIMIT : 0;
    return options;
}

static SosMove choice(const SosGame *game, int strength, int seed) {
    return search_report(game, at_strength(strength, seed)).move;
}

static bool same_move(SosMove a, SosMove b) {
    return a.letter == b.letter && a.cell.column == b.cell.column && a.cell.row == b.cell.row;
}

/* Of TRIES seeds, those with which the strength plays the move. */
static int times_played(const char *record, int strength, const char *move) {
    SosGame *game = game_from(record);
    int times = 0;
    for (int seed = 0; seed < TRIES; seed++)
        times += same_move(choice(game, strength, seed), move_from(move));
    sos_game_free(game);
    return times;
}

static SosResult begin(const SosSearchOptions *options, SosError *error) {
    SosGame *game = game_from("4x4");
    SosSearch *search = NULL;
    SosResult result = sos_search_begin(game, options, &search, error);
    sos_search_free(search);
    sos_game_free(game);
    return result;
}

TEST(every_strength_plays_legal_moves_under_all_rules) {
    uint64_t seed = 1;
    for (int i = 0; i < 100; i++) {
        SosRules rules = random_rules(&seed, i % 20 ? 6 : SOS_MAX_SIDE);
        SosGame *game = NULL;
        assert_int_equal(sos_game_new(&rules, &game, NULL), SOS_OK);
        while (!status_of(game).over) {
            SosSearchOptions options = at_strength(1 + random_below(&seed, SOS_MAX_STRENGTH), i);
            options.node_limit = 1 + (uint64_t)random_below(&seed, 2000);
            assert_int_equal(sos_game_play(game, search_report(game, options).move, NULL), SOS_OK);
        }
        sos_game_free(game);
    }
}

TEST(a_seed_repeats_a_move_and_other_seeds_vary_it) {
    SosGame *game = game_from("6x6 Sb2 Oe5");
    for (int strength = SOS_MIN_STRENGTH; strength <= SOS_MAX_STRENGTH; strength++) {
        SosMove first = choice(game, strength, 0);
        assert_true(same_move(choice(game, strength, 0), first));
        int others = 0;
        for (int seed = 1; seed <= 12; seed++)
            others += !same_move(choice(game, strength, seed), first);
        assert_true(others >= 3);
    }
    sos_game_free(game);
}

TEST(below_the_top_more_memory_changes_nothing) {
    SosGame *game = game_from("6x6 Sa1 Sd1 Sf2 Sa4 Sd4 Sc6 Sf5 Of1");
    SosSearchOptions options = at_strength(SOS_MAX_STRENGTH - 1, 1);
    SosSearchReport usual = search_report(game, options);
    options.table_bytes = 1 << 20;
    SosSearchReport small = search_report(game, options);
    assert_true(usual.nodes > 10000);
    assert_int_equal(small.nodes, usual.nodes);
    assert_true(same_move(small.move, usual.move));
    sos_game_free(game);
}

TEST(a_strength_is_refused_out_of_range) {
    SosError error;
    SosSearchOptions options = at_strength(SOS_MAX_STRENGTH + 1, 0);
    assert_int_equal(begin(&options, &error), SOS_BAD_ARGUMENT);
    assert_string_equal(error.message, "The strength must be from 1 to 12.");
    options.strength = 0;
    assert_int_equal(begin(&options, NULL), SOS_BAD_ARGUMENT);
}

TEST(the_weak_overlook_diagonals_and_far_lines_most) {
    for (int strength = 1; strength <= 3; strength++) {
        int across = times_played("8x8 Sa1 Sc1", strength, "Ob1");
        assert_true(across > 120 && across < TRIES);
        assert_true(times_played("8x8 Sa1 Sc3", strength, "Ob2") < across - 15);
        assert_true(times_played("8x8 Sa1 Sc1 Sh8", strength, "Ob1") < across - 15);
    }
}

TEST(from_strength_5_no_point_is_overlooked) {
    for (int strength = 5; strength < SOS_MAX_STRENGTH; strength++) {
        assert_int_equal(times_played("8x8 Sa1 Sc3 Sh8", strength, "Ob2"), TRIES);
        assert_int_equal(times_played("8x8 word=OSO players=3 Oa1 Oc3", strength, "Sb2"), TRIES);
    }
}

/* Of TRIES openings of eight moves, those in which the strength offers itself a line. */
static int slips(const char *rules, int strength) {
    int times = 0;
    for (int seed = 0; seed < TRIES; seed++) {
        SosGame *game = game_from(rules);
        int points = 0;
        for (int move = 0; move < 8 && !points; move++) {
            assert_int_equal(sos_game_play(game, choice(game, strength, seed), NULL), SOS_OK);
            SosEffect effects[2 * SOS_MAX_CELLS];
            for (size_t i = sos_game_survey(game, NULL, effects, COUNT(effects)); i--;)
                points += effects[i].points;
        }
        times += points > 0;
        sos_game_free(game);
    }
    return times;
}

TEST(the_stronger_offer_less_and_take_more_care_in_the_simple_game) {
    int middling = slips("6x6", 6);
    assert_true(slips("6x6", 1) > middling);
    assert_true(slips("6x6", 9) < middling);
    assert_true(slips("6x6 simple", 6) < middling / 2);
}

TEST(those_who_count_use_a_spare_turn_to_set_up_a_point) {
    SosGame *game = game_from("9x9 per-line Sa1 Ob1 Se1 Od1 Sc1");
    for (int move = 0; move < 2; move++)
        assert_int_equal(sos_game_play(game, choice(game, 8, 0), NULL), SOS_OK);
    assert_true(status_of(game).scores[0] > 2);
    sos_game_free(game);
}

TEST(each_of_the_quick_strengths_beats_the_one_below_in_games_that_score_early) {
    enum { GAMES = 60, QUICK = 5 };
    for (int strength = 2; strength <= QUICK; strength++) {
        int lead = 0;
        int first_points = 0;
        for (int number = 0; number < GAMES; number++) {
            SosGame *game = game_from("6x6");
            SosStatus status = status_of(game);
            int seat = number % 2;
            for (; !status.over; status = status_of(game))
                sos_game_play(game, choice(game, strength - (status.mover != seat), number), NULL);
            lead += status.scores[seat] > status.scores[!seat];
            lead -= status.scores[seat] < status.scores[!seat];
            SosLine first;
            assert_int_equal(sos_game_line(game, 0, &first), SOS_OK);
            first_points += first.move_number;
            sos_game_free(game);
        }
        assert_true(lead > 0);
        assert_true(first_points / GAMES < 15);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_strength_plays_legal_moves_under_all_rules),
        cmocka_unit_test(a_seed_repeats_a_move_and_other_seeds_vary_it),
        cmocka_unit_test(below_the_top_more_memory_changes_nothing),
        cmocka_unit_test(a_strength_is_refused_out_of_range),
        cmocka_unit_test(the_weak_overlook_diagonals_and_far_lines_most),
        cmocka_unit_test(from_strength_5_no_point_is_overlooked),
        cmocka_unit_test(the_stronger_offer_less_and_take_more_care_in_the_simple_game),
        cmocka_unit_test(those_who_count_use_a_spare_turn_to_set_up_a_point),
        cmocka_unit_test(each_of_the_quick_strengths_beats_the_one_below_in_games_that_score_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
