#include "rules/start.h"

#include <string.h>

#include "rules/error.h"

static SosResult refuse(SosSpan typed, const char *name, const char *complaint, SosError *error) {
    SosSpan word = typed.start ? typed : (SosSpan){name, name + strlen(name)};
    return sos_fail_word(error, SOS_BAD_START, word, 0, complaint);
}

/* Returns a complaint, or NULL. */
static const char *check_scores(const SosRules *rules, const SosStart *start) {
    for (int player = 0; player < SOS_MAX_PLAYERS; player++) {
        int score = start->scores[player];
        if (score < 0 || score > (player < rules->players ? SOS_MAX_START_COUNT : 0))
            return "must give each player one score from 0 to 9999, as in scores=1-0";
        if (score > 0 && rules->mode == SOS_SIMPLE)
            return "has a point, which would have ended the simple game";
    }
    return NULL;
}

/* Returns a complaint, or NULL. */
static const char *write_letters(const SosRules *rules, const SosStart *start, SosBoard *board) {
    sos_board_init(board, rules);
    for (int i = 0; i < SOS_MAX_CELLS; i++) {
        SosCell cell = {i % SOS_MAX_SIDE, i / SOS_MAX_SIDE};
        SosLetter letter = start->letters[cell.row][cell.column];
        if (letter == SOS_EMPTY) continue;
        if (letter > SOS_O || !sos_board_has(board, cell)) return "does not fit the board";
        SosTriple lines[SOS_MAX_LINES_PER_MOVE];
        if (sos_board_write(board, (SosMove){letter, cell}, lines) && rules->mode == SOS_SIMPLE)
            return "has a line, which would have ended the simple game";
    }
    return NULL;
}

SosResult sos_start_set_up(const SosRules *rules, const SosStart *start, const SosStartWords *words,
                           SosBoard *board, SosError *error) {
    const char *complaint = write_letters(rules, start, board);
    if (complaint) return refuse(words->letters, "start", complaint, error);
    if (start->mover < 0 || start->mover >= rules->players)
        return refuse(words->mover, "mover", "is not one of the players", error);
    complaint = check_scores(rules, start);
    if (complaint) return refuse(words->scores, "scores", complaint, error);
    if (start->turns < 1 || start->turns > (sos_rules_save_turns(rules) ? SOS_MAX_START_COUNT : 1))
        return refuse(words->turns, "turns",
                      "must be 1, or up to 9999 in a general game under per-line", error);
    return SOS_OK;
}

size_t sos_game_standing(const SosGame *game, SosLine *lines, size_t capacity) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    SosStart start = SOS_START_INIT;
    if (sos_game_rules(game, &rules) != SOS_OK) return 0;
    sos_game_start(game, &start);
    SosBoard board;
    sos_board_init(&board, &rules);
    size_t count = 0;
    for (int i = 0; i < rules.columns * rules.rows; i++) {
        SosCell cell = {i % rules.columns, i / rules.columns};
        SosMove move = {start.letters[cell.row][cell.column], cell};
        SosTriple made[SOS_MAX_LINES_PER_MOVE];
        int made_count = move.letter ? sos_board_write(&board, move, made) : 0;
        for (int line = 0; line < made_count; line++, count++)
            if (lines && count < capacity) lines[count] = sos_triple_line(made[line], -1, 0);
    }
    return count;
}
