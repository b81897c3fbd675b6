#include "wasm/game.h"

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

static void write_status(const SosStatus *status, int players) {
    reply_open("scores", '[');
    for (int player = 0; player < players; player++)
        reply_number(NULL, status->scores[player]);
    reply_close(']');
    if (status->over) {
        reply_null("mover");
    } else {
        reply_number("mover", status->mover);
    }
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
}

const char *game_state(const SosGame *game) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    SosStatus status = SOS_STATUS_INIT;
    sos_game_rules(game, &rules);
    sos_game_status(game, &status);
    char record[SOS_RECORD_BUFFER];
    sos_game_write(game, record, sizeof record);
    reply_begin();
    reply_open(NULL, '{');
    reply_string("record", record);
    write_rules(&rules);
    write_board(game, &rules);
    write_status(&status, rules.players);
    reply_close('}');
    return reply_end();
}

const char *game_state_at(const SosGame *game, int moves) {
    SosGame *earlier = NULL;
    if (sos_game_copy(game, &earlier, NULL)) return reply_with_no_memory();
    for (int undone = moves; sos_game_move(game, undone, NULL, NULL) == SOS_OK; undone++)
        sos_game_undo(earlier, NULL);
    const char *reply = game_state(earlier);
    sos_game_free(earlier);
    return reply;
}

/* Lines are in the order made. Bisecting keeps the cost of listing a whole game near linear. */
static int first_line_from(const SosGame *game, int move_number) {
    SosStatus status = SOS_STATUS_INIT;
    sos_game_status(game, &status);
    int low = 0;
    int high = status.line_count;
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
        reply_open("cells", '[');
        for (int i = 0; i < 3; i++)
            reply_cell(NULL, line.cells[i]);
        reply_close(']');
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
