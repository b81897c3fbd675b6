#include "wasm/game.h"

#include <string.h>

#include "rules/queries.h"
#include "rules/text.h"

const char *game_read(size_t length) {
    SosGame *game = NULL;
    SosError error;
    SosResult result = sos_game_read(input_buffer(), length, &game, &error);
    if (result == SOS_NO_MEMORY) {
        SosText message = sos_text_begin(error.message, sizeof error.message);
        sos_text_add(&message,
                     "There is no room for another game: call dispose() on those that are done.");
    }
    return result == SOS_OK ? reply_with_address(game) : reply_with_error(&error);
}

void game_free(SosGame *game) {
    sos_game_free(game);
}

const char *game_play(SosGame *game, size_t length) {
    SosMove move;
    SosError error;
    if (sos_move_read(input_buffer(), length, &move, &error) || sos_game_play(game, move, &error)) {
        return reply_with_error(&error);
    }
    return reply_with_null();
}

const char *game_resign(SosGame *game, int player) {
    SosError error;
    return sos_game_resign(game, player, &error) ? reply_with_error(&error) : reply_with_null();
}

const char *game_finish(SosGame *game) {
    SosError error;
    return sos_game_finish(game, &error) ? reply_with_error(&error) : reply_with_null();
}

const char *game_undo(SosGame *game) {
    SosError error;
    return sos_game_undo(game, &error) ? reply_with_error(&error) : reply_with_null();
}

static void write_rules(const SosRules *rules) {
    reply_number("columns", rules->columns);
    reply_number("rows", rules->rows);
    reply_string("mode", rules->mode == SOS_SIMPLE ? "simple" : "general");
    reply_string("bonus", rules->bonus == SOS_PER_LINE ? "per-line" : "once");
    reply_number("players", rules->players);
    reply_string("word", rules->word == SOS_WORD_OSO ? "OSO" : "SOS");
    reply_bool("diagonals", rules->diagonals);
}

static void write_board(const SosGame *game, const SosRules *rules) {
    char text[SOS_MAX_SIDE + 1] = "";
    reply_open("board", '[');
    for (int row = 0; row < rules->rows; row++) {
        for (int column = 0; column < rules->columns; column++)
            text[column] = sos_letter_symbol(sos_game_letter(game, (SosCell){column, row}));
        reply_string(NULL, text);
    }
    reply_close(']');
}

static void write_cells(const char *key, const SosLine *line) {
    reply_open(key, '[');
    for (int i = 0; i < 3; i++)
        reply_cell(NULL, line->cells[i]);
    reply_close(']');
}

static void write_standing(const SosGame *game) {
    SosLine lines[4 * SOS_MAX_CELLS];
    size_t count = sos_game_standing(game, lines, sizeof lines / sizeof *lines);
    reply_open("standing", '[');
    for (size_t i = 0; i < count; i++)
        write_cells(NULL, &lines[i]);
    reply_close(']');
}

static void write_player(const char *key, int player) {
    if (player < 0)
        reply_null(key);
    else
        reply_number(key, player);
}

static void write_status(const SosStatus *status, int players) {
    reply_open("scores", '[');
    for (int player = 0; player < players; player++)
        reply_number(NULL, status->scores[player]);
    reply_close(']');
    write_player("mover", status->mover);
    reply_number("turns", status->turns);
    reply_bool("extraTurn", status->extra_turn);
    reply_bool("settled", status->settled);
    reply_bool("over", status->over);
    reply_open("winners", '[');
    for (int player = 0; player < players; player++) {
        if (status->winners >> player & 1U) reply_number(NULL, player);
    }
    reply_close(']');
    reply_bool("draw", status->draw);
    write_player("resigned", status->resigned);
}

const char *game_state(const SosGame *game) {
    SosRules rules = rules_of(game);
    SosStatus status = status_of(game);
    char record[SOS_RECORD_BUFFER];
    sos_game_write(game, record, sizeof record);
    reply_begin();
    reply_open(NULL, '{');
    reply_string("record", record);
    write_rules(&rules);
    write_board(game, &rules);
    write_standing(game);
    write_status(&status, rules.players);
    reply_close('}');
    return reply_end();
}

/* A copy with at most so many moves, or NULL without memory. */
static SosGame *copy_at(const SosGame *game, int moves) {
    SosGame *earlier = NULL;
    if (sos_game_copy(game, &earlier, NULL)) return NULL;
    while (status_of(earlier).move_count > moves && sos_game_undo(earlier, NULL) == SOS_OK) {
    }
    return earlier;
}

const char *game_state_at(const SosGame *game, int moves) {
    SosGame *earlier = copy_at(game, moves);
    const char *reply = earlier ? game_state(earlier) : reply_with_no_memory();
    sos_game_free(earlier);
    return reply;
}

const char *game_continues(const SosGame *game, const SosGame *other) {
    SosStatus reached = status_of(other);
    SosGame *earlier = copy_at(game, reached.move_count);
    if (!earlier) return reply_with_no_memory();
    if (status_of(earlier).resigned >= 0 && reached.resigned < 0) sos_game_undo(earlier, NULL);
    char records[2][SOS_RECORD_BUFFER];
    sos_game_write(earlier, records[0], sizeof *records);
    sos_game_write(other, records[1], sizeof *records);
    sos_game_free(earlier);
    return strcmp(records[0], records[1]) == 0 ? "true" : "false";
}

const char *game_legal_moves(const SosGame *game) {
    SosEffect effects[2 * SOS_MAX_CELLS];
    size_t count = sos_game_survey(game, NULL, effects, sizeof effects / sizeof *effects);
    reply_begin();
    reply_open(NULL, '[');
    for (size_t i = 0; i < count; i++)
        reply_move(NULL, effects[i].move);
    reply_close(']');
    return reply_end();
}

/* Lines are in the order made. Bisecting keeps the cost of listing a whole game near linear. */
static int first_line_from(const SosGame *game, int move_number) {
    int low = 0;
    int high = status_of(game).line_count;
    while (low < high) {
        int middle = (low + high) / 2;
        SosLine line;
        if (sos_game_line(game, middle, &line) == SOS_OK && line.move_number < move_number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void write_lines(const SosGame *game, int move_number) {
    SosLine line;
    int index = first_line_from(game, move_number);
    reply_open("lines", '[');
    while (sos_game_line(game, index++, &line) == SOS_OK && line.move_number == move_number) {
        reply_open(NULL, '{');
        reply_number("player", line.player);
        write_cells("cells", &line);
        reply_close('}');
    }
    reply_close(']');
}

const char *game_move(const SosGame *game, int index) {
    SosMove move;
    int player = 0;
    if (sos_game_move(game, index, &move, &player)) return reply_with_null();
    reply_begin();
    reply_open(NULL, '{');
    reply_move("move", move);
    reply_number("number", index + 1);
    reply_number("player", player);
    write_lines(game, index + 1);
    reply_close('}');
    return reply_end();
}
