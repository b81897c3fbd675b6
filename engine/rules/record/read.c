/* Reading records and moves. A record is a header and then moves, alone or in a link. */
#include "rules/record/read.h"

#include <stdlib.h>
#include <string.h>

#include "rules/error.h"
#include "rules/queries.h"
#include "rules/record/header.h"

static SosResult refuse_as_move(const SosToken *token, int move_number, SosError *error) {
    const char *complaint = "is not a move: write S or O, a column and a row, as in Sc1";
    if (sos_token_is_setting(token))
        complaint = "is not a move: the size and the rules come before the moves";
    else if (token->plain[0] == '0' && sos_token_resembles_move(token))
        complaint = "is not a move: it starts with a zero, not the letter O";
    return sos_fail_word(error, SOS_BAD_WORD, token->typed, move_number, complaint);
}

/* A grid may close a record, as in the output of `sos replay`, if it shows the same board. */
static SosResult check_diagram(SosReader *reader, const SosGame *game) {
    SosRules rules = rules_of(game);
    SosResult result = sos_reader_read_diagram(reader);
    if (result == SOS_OK) result = sos_drawing_check_size(&reader->drawing, &rules, reader->error);
    for (int i = 0; result == SOS_OK && i < rules.columns * rules.rows; i++) {
        SosCell cell = {i % rules.columns, i / rules.columns};
        const SosDrawnRow *row = &reader->drawing.rows[cell.row];
        if (row->letters[cell.column] != sos_game_letter(game, cell))
            result = sos_fail_word(reader->error, SOS_BAD_START, row->typed, 0,
                                   "is not a row of the board that the record reaches");
    }
    SosStatus status = status_of(game);
    int player = 0;
    bool has_resigned = !reader->at_end && sos_token_resignation(&reader->token, &player);
    if (has_resigned && player >= 0 && player == status.resigned) sos_reader_advance(reader);
    return result;
}

static SosResult resign(const SosReader *reader, SosGame *game, int player) {
    SosSpan word = reader->token.typed;
    SosResult result = sos_game_resign(game, player, NULL);
    if (result == SOS_OK) return SOS_OK;
    if (result == SOS_GAME_OVER)
        return sos_fail_word(reader->error, result, word, 0, "comes after the game is over");
    if (result == SOS_TWO_PLAYERS_ONLY)
        return sos_fail_word(reader->error, result, word, 0, "is only for a game of two players");
    return sos_fail_word(reader->error, SOS_BAD_WORD, word, 0, "must name player 1 or 2");
}

static SosResult read_moves(SosReader *reader, SosGame *game) {
    const SosToken *token = &reader->token;
    if (!reader->at_end && sos_token_is_moves_heading(token)) sos_reader_advance(reader);
    SosResult result = SOS_OK;
    for (int number = 1; result == SOS_OK && !reader->at_end;) {
        SosMove move;
        int player = 0;
        if (sos_token_move(token, &move)) {
            result = sos_game_play_word(game, move, token->typed, reader->error);
            number++;
        } else if (sos_token_resignation(token, &player)) {
            result = resign(reader, game, player);
        } else if (sos_reader_is_at_grid(reader)) {
            result = check_diagram(reader, game);
            continue;
        } else if (!sos_token_is_move_number(token)) {
            result = refuse_as_move(token, number, reader->error);
        }
        sos_reader_advance(reader);
    }
    return result;
}

/* Frees the game that `*game` held, and leaves NULL there on failure. */
static SosResult read_record(SosReader *reader, SosSpan text, SosGame **game) {
    SosGame *made = NULL;
    SosResult result = sos_reader_read_header(reader, text, &made);
    if (result == SOS_OK) result = read_moves(reader, made);
    if (result != SOS_OK) sos_game_free(made);
    sos_game_free(*game);
    *game = result == SOS_OK ? made : NULL;
    return result;
}

/* Are the words after a link the rest of a message? They are not if they may belong to the game:
 * where spaces alone part its words, or a move or a line with a size comes next. */
static bool is_followed_by_message(const SosLink *link) {
    if (!memchr(link->record.start, ',', (size_t)(link->end - link->record.start))) return false;
    SosScanner scanner = {{link->end, link->record.end}, false};
    SosToken next;
    do {
        if (!sos_scanner_next(&scanner, &next)) return true;
    } while (next.plain[1] == '\0' || sos_token_is_move_number(&next));
    return !sos_token_resembles_move(&next) && !sos_token_resignation(&next, NULL) &&
           !(next.starts_line && sos_token_size(&next, NULL, NULL));
}

static SosResult read_text(char *text, size_t length, bool spaced_is_link, SosGame **game,
                           SosLink *link, SosError *error) {
    SosReader reader = {.error = error};
    SosResult result = read_record(&reader, (SosSpan){text, text + length}, game);
    bool is_whole = result == SOS_OK && !reader.drawing.row_count;
    sos_link_find(text, length, (SosSurroundings){reader.saw_size, is_whole, spaced_is_link}, link);
    if (result == SOS_OK && !link->record.start) link->name[0] = '\0'; /* it was a comment */
    if (!link->name[0]) return result;
    if (!link->record.start)
        return sos_fail(error, SOS_BAD_LINK, "The link is cut short or altered, or holds no game.");
    if (link->payload_length > SOS_MAX_PAYLOAD)
        return sos_fail(error, SOS_TOO_LARGE,
                        "The link carries too much: the limit is 8192 bytes.");
    result = read_record(&reader, link->record, game);
    if (result == SOS_OK || !is_followed_by_message(link)) return result;
    return read_record(&reader, (SosSpan){link->record.start, link->end}, game);
}

SosResult sos_read_with_link(const void *bytes, size_t length, SosGame **game, SosLink *link,
                             SosError *error) {
    if (!bytes || !game) return sos_fail(error, SOS_BAD_ARGUMENT, "The record or game is NULL.");
    if (length > SOS_MAX_RECORD_BYTES)
        return sos_fail(error, SOS_TOO_LARGE, "The record is too large: the limit is 64 KiB.");
    if (!sos_utf8_is_text((SosSpan){bytes, (const char *)bytes + length}))
        return sos_fail(error, SOS_BAD_ENCODING, "The record is not UTF-8 text: save it as UTF-8.");
    char *text = malloc(length + 1); /* a copy, since a link is decoded in place */
    if (!text)
        return sos_fail(error, SOS_NO_MEMORY, "There is not enough memory to read the record.");
    SosGame *made = NULL;
    SosError refusal; /* a reading may fail before another succeeds */
    SosResult result = read_text(memcpy(text, bytes, length), length, true, &made, link, &refusal);
    if (result != SOS_OK && link->may_be_comment)
        result = read_text(memcpy(text, bytes, length), length, false, &made, link, &refusal);
    free(text);
    if (result == SOS_OK)
        *game = made;
    else if (error)
        *error = refusal;
    return result;
}

SosResult sos_game_read(const void *bytes, size_t length, SosGame **game, SosError *error) {
    SosLink link;
    return sos_read_with_link(bytes, length, game, &link, error);
}

SosResult sos_move_read(const char *text, size_t length, SosMove *move, SosError *error) {
    if (!text || !move) return sos_fail(error, SOS_BAD_ARGUMENT, "The text or move is NULL.");
    SosSpan whole = {text, text + length};
    SosScanner scanner = sos_scanner_begin(whole);
    SosToken token = {0};
    SosToken extra;
    if (sos_scanner_next(&scanner, &token) && !sos_scanner_next(&scanner, &extra) &&
        sos_token_move(&token, move))
        return SOS_OK;
    token.typed = whole;
    return refuse_as_move(&token, 0, error);
}
