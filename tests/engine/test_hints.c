/* Every reason and every effect is checked against the position by the oracle. */
#include <string.h>

#include "support/model.h"
#include "support/oracle.h"
#include "support/test.h"

static SosHint explain(const SosGame *game, SosSearchReport report) {
    SosHint hint = SOS_HINT_INIT;
    assert_int_equal(sos_game_hint(game, &report, &hint, NULL), SOS_OK);
    assert_memory_equal(&hint.move, &report.move, sizeof hint.move);
    return hint;
}

static SosSearch *finished_search(const SosGame *game, SosTask task) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.task = task;
    SosSearch *search = NULL;
    assert_int_equal(sos_search_begin(game, &options, &search, NULL), SOS_OK);
    while (!sos_search_step(search)) {
    }
    return search;
}

static bool names_cell(const SosHint *hint, SosCell cell) {
    for (int i = 0; i < hint->cell_count; i++)
        if (!memcmp(&hint->cells[i], &cell, sizeof cell)) return true;
    return false;
}

static int most_points(SosGame *game) {
    MoveList moves = oracle_moves(game);
    int most = 0;
    for (int i = 0; i < moves.count; i++)
        if (oracle_points(game, moves.at[i]) > most) most = oracle_points(game, moves.at[i]);
    return most;
}

static bool has_quiet_move(SosGame *game) {
    MoveList moves = oracle_moves(game);
    for (int i = 0; i < moves.count; i++)
        if (!oracle_threats(game, moves.at[i], NULL)) return true;
    return false;
}

static bool opponent_runs_out(SosGame *game, int player) {
    MoveList moves = oracle_moves(game);
    bool own_turn = status_of(game).mover == player;
    for (int i = 0; i < moves.count; i++) {
        if (oracle_threats(game, moves.at[i], NULL)) continue;
        sos_game_play(game, moves.at[i], NULL);
        bool runs_out = opponent_runs_out(game, player);
        sos_game_undo(game, NULL);
        if (runs_out == own_turn) return runs_out;
    }
    return moves.count && !own_turn;
}

static bool keeps_last_quiet_move(SosGame *game, SosMove move) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    sos_game_rules(game, &rules);
    int player = status_of(game).mover;
    sos_game_play(game, move, NULL);
    bool keeps = rules.players == 2 && !most_points(game) && opponent_runs_out(game, player);
    sos_game_undo(game, NULL);
    return keeps;
}

static bool keeps_turn(SosGame *game, SosMove move) {
    sos_game_play(game, move, NULL);
    SosStatus after = status_of(game);
    sos_game_undo(game, NULL);
    return after.over ? status_of(game).turns > 1 : after.extra_turn;
}

static void check_scores(SosGame *game, const SosHint *hint) {
    int first = status_of(game).line_count;
    bool in_line[SOS_MAX_SIDE][SOS_MAX_SIDE] = {0};
    int cell_count = 0;
    assert_true(hint->value > 0);
    assert_int_equal(hint->value, oracle_points(game, hint->move));
    sos_game_play(game, hint->move, NULL);
    SosLine line;
    for (int index = first; sos_game_line(game, index, &line) == SOS_OK; index++) {
        for (const SosCell *cell = line.cells; cell < line.cells + 3; cell++) {
            assert_true(names_cell(hint, *cell));
            cell_count += !in_line[cell->row][cell->column];
            in_line[cell->row][cell->column] = true;
        }
    }
    sos_game_undo(game, NULL);
    assert_int_equal(hint->cell_count, cell_count);
}

static void check_declines(SosGame *game, const SosHint *hint) {
    assert_true(hint->value > 0);
    assert_int_equal(hint->value, most_points(game));
    assert_int_equal(hint->cell_count, 1);
    assert_true(oracle_points(game, (SosMove){SOS_S, hint->cells[0]}) == hint->value ||
                oracle_points(game, (SosMove){SOS_O, hint->cells[0]}) == hint->value);
    assert_false(keeps_turn(game, hint->move));
    assert_int_equal(hint->reason == SOS_REASON_GIVES_UP, keeps_last_quiet_move(game, hint->move));
}

static void check_offers(SosGame *game, const SosHint *hint) {
    assert_true(hint->value > 0);
    assert_int_equal(hint->value, oracle_threats(game, hint->move, NULL));
    int in_cells = 0;
    for (int i = 0; i < hint->cell_count; i++) {
        assert_true(oracle_threats(game, hint->move, &hint->cells[i]) > 0);
        in_cells += oracle_threats(game, hint->move, &hint->cells[i]);
    }
    assert_int_equal(in_cells, hint->value);
    assert_int_equal(hint->reason == SOS_REASON_SETS_UP, keeps_turn(game, hint->move));
    if (hint->reason != SOS_REASON_SETS_UP)
        assert_int_equal(hint->reason == SOS_REASON_SACRIFICES, has_quiet_move(game));
}

static void check_quiet(SosGame *game, const SosHint *hint) {
    assert_int_equal(oracle_threats(game, hint->move, NULL), 0);
    assert_true(!most_points(game) || keeps_turn(game, hint->move));
    MoveList moves = oracle_moves(game);
    for (int i = 0; i < moves.count; i += 2) {
        bool was_trap = oracle_is_trap(game, moves.at[i].cell);
        sos_game_play(game, hint->move, NULL);
        bool is_new_trap = !was_trap && oracle_is_trap(game, moves.at[i].cell);
        sos_game_undo(game, NULL);
        assert_int_equal(names_cell(hint, moves.at[i].cell), is_new_trap);
    }
    assert_int_equal(hint->reason == SOS_REASON_SETS_TRAP, hint->cell_count > 0);
    assert_int_equal(hint->value,
                     hint->reason == SOS_REASON_WINS ? hint->outcome : hint->cell_count);
    assert_int_equal(hint->reason == SOS_REASON_SETTLED, status_of(game).settled);
    if (hint->reason == SOS_REASON_LAST_QUIET) assert_true(keeps_last_quiet_move(game, hint->move));
    if (hint->reason == SOS_REASON_WINS) assert_true(hint->exact && hint->outcome > 0);
    if (hint->reason == SOS_REASON_DRAWS) assert_true(hint->exact && hint->outcome == 0);
}

static void check_reason(SosGame *game, const SosHint *hint) {
    if (hint->reason == SOS_REASON_SCORES) {
        check_scores(game, hint);
        return;
    }
    assert_int_equal(oracle_points(game, hint->move), 0);
    if (hint->reason <= SOS_REASON_DECLINES)
        check_declines(game, hint);
    else if (hint->reason <= SOS_REASON_FORCED)
        check_offers(game, hint);
    else
        check_quiet(game, hint);
}

TEST(slow_the_reason_for_any_move_is_true) {
    uint64_t seed = 1;
    int seen[SOS_REASON_QUIET + 1] = {0};
    for (int round = 0; round < 1000; round++) {
        SosGame *game = oracle_position(&seed, round % 5 ? 2 : 3, 7);
        MoveList moves = oracle_moves(game);
        for (int i = 0; i < moves.count; i++) {
            SosHint hint = explain(game, (SosSearchReport){.move = moves.at[i]});
            assert_false(hint.exact);
            check_reason(game, &hint);
            seen[hint.reason]++;
        }
        sos_game_free(game);
    }
    for (SosReason reason = 0; reason <= SOS_REASON_QUIET; reason++)
        if (!seen[reason] != (reason == SOS_REASON_WINS || reason == SOS_REASON_DRAWS))
            fail_msg("%s was seen %d times", sos_reason_name(reason), seen[reason]);
}

TEST(a_proved_hint_has_the_best_outcome) {
    uint64_t seed = 2;
    int seen[SOS_REASON_QUIET + 1] = {0};
    for (int round = 0; round < 400; round++) {
        SosGame *game = oracle_position(&seed, 2, 5);
        SosSearch *search = finished_search(game, round % 2 ? SOS_SOLVE : SOS_CHOOSE_MOVE);
        SosSearchReport report = SOS_SEARCH_REPORT_INIT;
        sos_search_report(search, &report);
        SosHint hint = explain(game, report);
        assert_true(hint.exact);
        assert_int_equal(hint.outcome, oracle_outcome(game, status_of(game).mover));
        assert_int_equal(hint.outcome, oracle_outcome_after(game, hint.move));
        check_reason(game, &hint);
        seen[hint.reason]++;
        sos_search_free(search);
        sos_game_free(game);
    }
    assert_true(seen[SOS_REASON_WINS] && seen[SOS_REASON_DRAWS]);
}

TEST(known_moves_get_their_reasons) {
    static const struct {
        const char *record, *move, *reason;
        int value, cell_count;
    } cases[] = {
        {"6x1 Sa1 Sd1 Sf1", "Se1", "gives-up", 1, 1},
        {"6x1 players=3 Sa1 Sd1 Sf1", "Se1", "declines", 1, 1},
        {"6x1 word=OSO Oa1", "Od1", "sets-trap", 2, 2},
        {"7x1 Sa1 Sd1", "Og1", "last-quiet", 0, 0},
        {"9x1 per-line Sa1 Ob1 Se1 Od1 Sc1", "Of1", "sets-up", 1, 1},
        {"4x1 Sa1 Sd1", "Ob1", "forced", 1, 1},
        {"3x3 diagonals=off Sa1", "Ob2", "sets-trap", 2, 2},
        {"26x26 Sz26", "Sw23", "sets-trap", 2, 2},
        {"5x5 Sa1 Sc1 Se1 Sa3 Se3 Sa5 Sc5 Se5 Ob2 Oc2 Od2 Ob3 Od3 Ob4 Oc4 Od4", "Sc3", "scores", 8,
         SOS_MAX_HINT_CELLS},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        SosGame *game = game_from(cases[i].record);
        SosHint hint = explain(game, (SosSearchReport){.move = move_from(cases[i].move)});
        assert_string_equal(sos_reason_name(hint.reason), cases[i].reason);
        assert_int_equal(hint.value, cases[i].value);
        assert_int_equal(hint.cell_count, cases[i].cell_count);
        sos_game_free(game);
    }
}

static void check_effect(SosGame *game, SosMove move, const SosEffect *effect) {
    int threats = oracle_threats(game, move, NULL);
    assert_memory_equal(&effect->move, &move, sizeof move);
    assert_int_equal(effect->points, oracle_points(game, move));
    assert_int_equal(effect->offers, keeps_turn(game, move) ? 0 : threats);
    assert_int_equal(effect->sets_up, keeps_turn(game, move) ? threats : 0);
    assert_int_equal(effect->trap, status_of(game).turns == 1 && oracle_is_trap(game, move.cell));
    assert_int_equal(effect->outcome, effect->exact ? oracle_outcome_after(game, move) : 0);
}

TEST(a_survey_says_what_each_move_does) {
    uint64_t seed = 3;
    for (int round = 0; round < 600; round++) {
        bool solves = round % 3 == 0;
        SosGame *game = oracle_position(&seed, solves ? 2 : 2 + round % 5, solves ? 5 : 14);
        SosSearch *solved = solves ? finished_search(game, SOS_SOLVE_ALL) : NULL;
        MoveList moves = oracle_moves(game);
        SosEffect effects[28];
        assert_int_equal(sos_game_survey(game, solved, effects, COUNT(effects)), moves.count);
        for (int i = 0; i < moves.count; i++) {
            assert_int_equal(effects[i].exact, solves);
            check_effect(game, moves.at[i], &effects[i]);
        }
        sos_search_free(solved);
        sos_game_free(game);
    }
}

TEST(with_a_spare_turn_a_trap_only_sets_up_a_point) {
    SosGame *game = game_from("6x6 per-line Sa6 Sd6 Sa1 Se1 Ob1 Of4 Od1 Sc1");
    SosEffect effects[56];
    assert_int_equal(sos_game_survey(game, NULL, effects, COUNT(effects)), COUNT(effects));
    int setting_up = 0;
    for (const SosEffect *effect = effects; effect < effects + COUNT(effects); effect++) {
        assert_false(effect->trap || effect->offers);
        SosCell cell = effect->move.cell;
        setting_up += cell.row == 5 && cell.column < 3 && effect->sets_up;
    }
    assert_int_equal(setting_up, 4);
    sos_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slow_the_reason_for_any_move_is_true),
        cmocka_unit_test(a_proved_hint_has_the_best_outcome),
        cmocka_unit_test(known_moves_get_their_reasons),
        cmocka_unit_test(a_survey_says_what_each_move_does),
        cmocka_unit_test(with_a_spare_turn_a_trap_only_sets_up_a_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
