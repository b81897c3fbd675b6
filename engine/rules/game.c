/* Turns, scores and history. A game is one allocation, so only making one can run out of memory. */
#include "rules/game.h"

#include <stdlib.h>
#include <string.h>

#include "rules/board.h"
#include "rules/error.h"
#include "rules/start.h"

enum { NOBODY = -1 };

/* A move, and what undoing it must restore. */
typedef struct {
    uint8_t column, row, player;
    uint16_t turns_before;
} PlayedMove;

typedef struct {
    SosTriple triple;
    uint16_t move_index;
} ScoredLine;

struct SosGame {
    SosRules rules;
    SosStart start;
    SosBoard board;
    int mover, turns; /* these mean nothing after the end */
    int resigned;     /* a player, or NOBODY */
    int scores[SOS_MAX_PLAYERS];
    int move_count, line_count;
    PlayedMove moves[SOS_MAX_CELLS];
    ScoredLine lines[SOS_MAX_CELLS * SOS_DIRECTIONS];
};

static SosResult check_rules(const SosRules *rules, SosError *error) {
    if (!sos_board_size_is_valid(rules->columns, rules->rows))
        return sos_fail(error, SOS_BAD_SIZE,
                        "Each side must be 1 to 26 cells, and the longer side at least 3.");
    if (rules->players < SOS_MIN_PLAYERS || rules->players > SOS_MAX_PLAYERS)
        return sos_fail(error, SOS_BAD_RULES, "A game has 2 to 6 players.");
    for (SosRule rule = 0; (int)rule < SOS_RULE_COUNT; rule++)
        if (!sos_rules_choice(rules, rule))
            return sos_fail(error, SOS_BAD_RULES, "The mode, bonus or word is not a known one.");
    return SOS_OK;
}

static SosResult fail_without_game(SosError *error) {
    return sos_fail(error, SOS_BAD_ARGUMENT, "The game is NULL.");
}

static SosResult fail_without_memory(SosError *error) {
    return sos_fail(error, SOS_NO_MEMORY, "There is not enough memory for a game.");
}

SosResult sos_game_new_from_words(const SosRules *rules, const SosStart *start,
                                  const SosStartWords *words, SosGame **game, SosError *error) {
    if (!game) return fail_without_game(error);
    if (!rules || !start) return sos_fail(error, SOS_BAD_ARGUMENT, "The rules or start is NULL.");
    SosBoard board;
    SosResult result = check_rules(rules, error);
    if (result == SOS_OK) result = sos_start_set_up(rules, start, words, &board, error);
    if (result != SOS_OK) return result;

    SosGame *made = calloc(1, sizeof *made);
    if (!made) return fail_without_memory(error);
    made->rules = *rules;
    made->start = *start;
    made->board = board;
    made->mover = start->mover;
    made->turns = start->turns;
    made->resigned = NOBODY;
    memcpy(made->scores, start->scores, sizeof made->scores);
    *game = made;
    return SOS_OK;
}

SosResult sos_game_new_from(const SosRules *rules, const SosStart *start, SosGame **game,
                            SosError *error) {
    return sos_game_new_from_words(rules, start, &(SosStartWords){0}, game, error);
}

SosResult sos_game_new(const SosRules *rules, SosGame **game, SosError *error) {
    return sos_game_new_from(rules, &(SosStart)SOS_START_INIT, game, error);
}

SosResult sos_game_copy(const SosGame *game, SosGame **copy, SosError *error) {
    if (!game || !copy) return fail_without_game(error);
    SosGame *made = malloc(sizeof *made);
    if (!made) return fail_without_memory(error);
    *made = *game;
    *copy = made;
    return SOS_OK;
}

void sos_game_free(SosGame *game) {
    free(game);
}

static bool is_over(const SosGame *game) {
    return game->resigned != NOBODY || game->board.empty_cells == 0 ||
           (game->rules.mode == SOS_SIMPLE && game->line_count > 0);
}

static void play_legal_move(SosGame *game, SosMove move) {
    SosTriple completed[SOS_MAX_LINES_PER_MOVE];
    int points = sos_board_write(&game->board, move, completed);
    for (int i = 0; i < points; i++)
        game->lines[game->line_count++] = (ScoredLine){completed[i], (uint16_t)game->move_count};
    game->scores[game->mover] += points;
    game->moves[game->move_count++] = (PlayedMove){
        .column = (uint8_t)move.cell.column,
        .row = (uint8_t)move.cell.row,
        .player = (uint8_t)game->mover,
        .turns_before = (uint16_t)game->turns,
    };

    game->turns = sos_turns_left(game->turns, points, sos_rules_save_turns(&game->rules));
    sos_pass_turn(&game->mover, &game->turns, game->rules.players);
}

SosResult sos_game_play_word(SosGame *game, SosMove move, SosSpan word, SosError *error) {
    int number = game->move_count + 1;
    if (is_over(game))
        return sos_fail_word(error, SOS_GAME_OVER, word, number, "comes after the game is over");
    if (!sos_board_has(&game->board, move.cell))
        return sos_fail_word(error, SOS_OFF_BOARD, word, number, "is off the board");
    if (sos_board_letter(&game->board, move.cell) != SOS_EMPTY)
        return sos_fail_word(error, SOS_CELL_TAKEN, word, number, "is in a cell that is taken");
    play_legal_move(game, move);
    return SOS_OK;
}

SosResult sos_game_play(SosGame *game, SosMove move, SosError *error) {
    if (!game) return fail_without_game(error);
    if (move.letter != SOS_S && move.letter != SOS_O)
        return sos_fail(error, SOS_BAD_ARGUMENT, "The letter must be SOS_S or SOS_O.");
    if (move.cell.column < 0 || move.cell.column >= SOS_MAX_SIDE)
        return sos_fail(error, SOS_OFF_BOARD, "The column is off the board.");

    char name[sizeof "Sa-2147483647"];
    SosText text = sos_text_begin(name, sizeof name);
    sos_text_move(&text, move);
    return sos_game_play_word(game, move, (SosSpan){name, name + text.length}, error);
}

SosResult sos_game_resign(SosGame *game, int player, SosError *error) {
    if (!game) return fail_without_game(error);
    if (game->rules.players != 2)
        return sos_fail(error, SOS_TWO_PLAYERS_ONLY,
                        "Only a game for two players can be resigned.");
    if (player != 0 && player != 1)
        return sos_fail(error, SOS_BAD_ARGUMENT, "The player who resigns must be 0 or 1.");
    if (is_over(game)) return sos_fail(error, SOS_GAME_OVER, "The game is over.");
    game->resigned = player;
    return SOS_OK;
}

SosResult sos_game_finish(SosGame *game, SosError *error) {
    if (!game) return fail_without_game(error);
    if (is_over(game)) return sos_fail(error, SOS_GAME_OVER, "The game is over.");
    if (game->board.live_lines > 0)
        return sos_fail(error, SOS_NOT_SETTLED, "A line can still be completed.");
    for (int i = 0; !is_over(game); i++) {
        SosCell cell = {i % game->rules.columns, i / game->rules.columns};
        if (sos_board_letter(&game->board, cell) == SOS_EMPTY)
            play_legal_move(game, (SosMove){SOS_S, cell});
    }
    return SOS_OK;
}

SosResult sos_game_undo(SosGame *game, SosError *error) {
    if (!game) return fail_without_game(error);
    if (game->resigned != NOBODY) {
        game->resigned = NOBODY;
        return SOS_OK;
    }
    if (game->move_count == 0)
        return sos_fail(error, SOS_NOTHING_TO_UNDO, "There is no move to undo.");

    PlayedMove last = game->moves[--game->move_count];
    sos_board_erase(&game->board, (SosCell){last.column, last.row});
    game->mover = last.player;
    game->turns = last.turns_before;
    while (game->line_count > 0 &&
           game->lines[game->line_count - 1].move_index == game->move_count) {
        game->line_count--;
        game->scores[last.player]--;
    }
    return SOS_OK;
}

SosResult sos_game_rules(const SosGame *game, SosRules *rules) {
    if (!game || !rules) return SOS_BAD_ARGUMENT;
    *rules = game->rules;
    return SOS_OK;
}

SosResult sos_game_start(const SosGame *game, SosStart *start) {
    if (!game || !start) return SOS_BAD_ARGUMENT;
    *start = game->start;
    return SOS_OK;
}

static unsigned top_scorers(const SosGame *game) {
    int top = 0;
    for (int player = 0; player < game->rules.players; player++)
        if (game->scores[player] > top) top = game->scores[player];
    unsigned players = 0;
    for (int player = 0; player < game->rules.players; player++)
        if (game->scores[player] == top) players |= 1U << player;
    return players;
}

SosResult sos_game_status(const SosGame *game, SosStatus *status) {
    if (!game || !status) return SOS_BAD_ARGUMENT;
    SosStatus own = SOS_STATUS_INIT;
    own.move_count = game->move_count;
    own.line_count = game->line_count;
    for (int player = 0; player < game->rules.players; player++)
        own.scores[player] = game->scores[player];
    own.resigned = game->resigned;
    own.over = is_over(game);
    own.settled = own.over || game->board.live_lines == 0;
    if (own.over) {
        own.mover = -1;
        own.winners = game->resigned == NOBODY ? top_scorers(game) : 1U << (1 - game->resigned);
        own.draw = (own.winners & (own.winners - 1)) != 0;
    } else {
        own.mover = game->mover;
        own.turns = game->turns;
        own.extra_turn =
            game->move_count > 0 && game->moves[game->move_count - 1].player == game->mover;
    }
    *status = own;
    return SOS_OK;
}

SosLetter sos_game_letter(const SosGame *game, SosCell cell) {
    return game ? sos_board_letter(&game->board, cell) : SOS_EMPTY;
}

SosResult sos_game_move(const SosGame *game, int index, SosMove *move, int *player) {
    if (!game || index < 0 || index >= game->move_count) return SOS_BAD_ARGUMENT;
    PlayedMove played = game->moves[index];
    SosCell cell = {played.column, played.row};
    if (move) *move = (SosMove){sos_board_letter(&game->board, cell), cell};
    if (player) *player = played.player;
    return SOS_OK;
}

SosResult sos_game_line(const SosGame *game, int index, SosLine *line) {
    if (!game || !line || index < 0 || index >= game->line_count) return SOS_BAD_ARGUMENT;
    ScoredLine scored = game->lines[index];
    *line = sos_triple_line(scored.triple, game->moves[scored.move_index].player,
                            scored.move_index + 1);
    return SOS_OK;
}
