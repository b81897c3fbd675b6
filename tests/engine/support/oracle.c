#include "oracle.h"

#include "minimax.h"
#include "model.h"
#include "test.h"

static SosRules rules_of(const SosGame *game) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    assert_int_equal(sos_game_rules(game, &rules), SOS_OK);
    return rules;
}

MoveList oracle_moves(const SosGame *game) {
    SosRules rules = rules_of(game);
    MoveList moves;
    moves.count = 0;
    for (int i = 0; i < 2 * rules.columns * rules.rows; i++) {
        SosMove move = {i % 2 ? SOS_O : SOS_S, {i / 2 % rules.columns, i / 2 / rules.columns}};
        if (!sos_game_letter(game, move.cell)) moves.at[moves.count++] = move;
    }
    return moves;
}

int oracle_points(SosGame *game, SosMove move) {
    int before = status_of(game).line_count;
    if (sos_game_play(game, move, NULL) != SOS_OK) return 0;
    int points = status_of(game).line_count - before;
    sos_game_undo(game, NULL);
    return points;
}

int oracle_threats(SosGame *game, SosMove move, const SosCell *gap) {
    MoveList replies = oracle_moves(game);
    int threats = 0;
    for (SosMove *reply = replies.at; reply < replies.at + replies.count; reply++) {
        if (gap && (gap->column != reply->cell.column || gap->row != reply->cell.row)) continue;
        int before = oracle_points(game, *reply);
        sos_game_play(game, move, NULL);
        int after = oracle_points(game, *reply);
        sos_game_undo(game, NULL);
        if (after) threats += after - before;
    }
    return threats;
}

bool oracle_is_trap(SosGame *game, SosCell cell) {
    SosMove s = {SOS_S, cell}, o = {SOS_O, cell};
    return !sos_game_letter(game, cell) && !oracle_points(game, s) && !oracle_points(game, o) &&
           oracle_threats(game, s, NULL) && oracle_threats(game, o, NULL);
}

int oracle_outcome(SosGame *game, int player) {
    SosStatus status = status_of(game);
    int lead = status.scores[player] - status.scores[1 - player];
    if (status.over) return rules_of(game).mode == SOS_SIMPLE ? (lead > 0) - (lead < 0) : lead;
    int value = minimax(game).best;
    return lead + (status.mover == player ? value : -value);
}

int oracle_outcome_after(SosGame *game, SosMove move) {
    int mover = status_of(game).mover;
    assert_int_equal(sos_game_play(game, move, NULL), SOS_OK);
    int outcome = oracle_outcome(game, mover);
    sos_game_undo(game, NULL);
    return outcome;
}

/* Looks for a quiet move, with `tries` chances to find one. */
static SosMove draw_move(SosGame *game, const MoveList *moves, int tries, uint64_t *seed) {
    SosMove move;
    do {
        move = moves->at[random_below(seed, moves->count)];
    } while (--tries && oracle_threats(game, move, NULL));
    return move;
}

SosGame *oracle_position(uint64_t *seed, int players, int most_empty) {
    for (;;) {
        SosRules rules = random_rules(seed, ORACLE_MAX_SIDE);
        rules.players = players;
        SosGame *game = NULL;
        assert_int_equal(sos_game_new(&rules, &game, NULL), SOS_OK);
        int empty = most_empty - random_below(seed, most_empty * 2 / 3);
        int tries = random_below(seed, 2) ? 6 : 1;
        for (MoveList moves; (moves = oracle_moves(game)).count > 2 * empty;)
            if (sos_game_play(game, draw_move(game, &moves, tries, seed), NULL) != SOS_OK) break;
        if (!status_of(game).over) return game;
        sos_game_free(game);
    }
}
