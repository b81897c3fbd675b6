/* Reading records and moves. A record is titles, then the size and rule words, then the moves. */
#include "rules/record/read.h"

#include <stdlib.h>
#include <string.h>

#include "rules/board.h"
#include "rules/error.h"
#include "rules/game.h"
#include "rules/record/decode.h"
#include "rules/record/scanner.h"

typedef enum { COLUMNS, ROWS, MODE, BONUS, PLAYERS, WORD, DIAGONALS, SETTING_COUNT } Setting;

enum { UNSET = -1, BAD_VALUE = -2 };

/* A word that ends in "=" stands for every value that is not listed above it. */
typedef struct {
    char plain[14];
    int8_t setting, value;
} RuleWord;

static const RuleWord rule_words[] = {
    {"general", MODE, SOS_GENERAL},      {"simple", MODE, SOS_SIMPLE},
    {"once", BONUS, SOS_ONCE},           {"per-line", BONUS, SOS_PER_LINE},
    {"players=2", PLAYERS, 2},           {"players=3", PLAYERS, 3},
    {"players=4", PLAYERS, 4},           {"players=5", PLAYERS, 5},
    {"players=6", PLAYERS, 6},           {"players=", PLAYERS, BAD_VALUE},
    {"word=sos", WORD, SOS_WORD_SOS},    {"word=oso", WORD, SOS_WORD_OSO},
    {"word=", WORD, BAD_VALUE},          {"diagonals=on", DIAGONALS, true},
    {"diagonals=off", DIAGONALS, false}, {"diagonals=", DIAGONALS, BAD_VALUE},
};

typedef struct {
    SosScanner scanner;
    SosToken token;
    bool at_end;
    bool saw_size; /* so the text is meant as a record, even if it is refused */
    int settings[SETTING_COUNT];
    SosError *error;
} Reader;

static const RuleWord *find_rule_word(const SosToken *token) {
    for (size_t i = 0; i < sizeof rule_words / sizeof *rule_words; i++) {
        const RuleWord *word = &rule_words[i];
        size_t compared = strlen(word->plain) + (word->value != BAD_VALUE);
        if (memcmp(token->plain, word->plain, compared) == 0) return word;
    }
    return NULL;
}

static bool is_setting(const SosToken *token) {
    return sos_token_size(token, NULL, NULL) || find_rule_word(token);
}

/* True of "Sa1", and of slips such as "0b2" and "Xc3". */
static bool resembles_move(const SosToken *token) {
    const char *plain = token->plain;
    return sos_is_lower(plain[1]) && sos_is_digit(plain[2]);
}

static bool is_moves_heading(const SosToken *token) {
    return sos_token_is(token, "moves") || sos_token_is(token, "moves:");
}

static bool starts_moves(const SosToken *token) {
    return is_moves_heading(token) || sos_token_is_move_number(token) || resembles_move(token);
}

static SosResult refuse_as_move(const SosToken *token, int move_number, SosError *error) {
    const char *complaint = "is not a move: write S or O, a column and a row, as in Sc1";
    if (is_setting(token))
        complaint = "is not a move: the size and the rules come before the moves";
    else if (token->plain[0] == '0' && resembles_move(token))
        complaint = "is not a move: it starts with a zero, not the letter O";
    return sos_fail_word(error, SOS_BAD_WORD, token->typed, move_number, complaint);
}

static void advance(Reader *reader) {
    reader->at_end = !sos_scanner_next(&reader->scanner, &reader->token);
}

static SosResult refuse(const Reader *reader, SosResult code, const char *complaint) {
    return sos_fail_word(reader->error, code, reader->token.typed, 0, complaint);
}

static SosResult refuse_missing_size(const Reader *reader) {
    if (reader->at_end)
        return sos_fail(reader->error, SOS_BAD_SIZE,
                        "The board size is missing: a record starts with one, such as 8x8.");
    return refuse(reader, SOS_BAD_SIZE,
                  "is not a board size: a record starts with one, such as 8x8");
}

/* Returns false if the setting already has another value. */
static bool choose(Reader *reader, Setting setting, int value) {
    if (reader->settings[setting] == UNSET) reader->settings[setting] = value;
    return reader->settings[setting] == value;
}

static int chosen(const Reader *reader, Setting setting, int fallback) {
    return reader->settings[setting] == UNSET ? fallback : reader->settings[setting];
}

static SosResult read_setting(Reader *reader) {
    int columns = 0;
    int rows = 0;
    if (sos_token_size(&reader->token, &columns, &rows)) {
        reader->saw_size = true;
        if (!sos_board_size_is_valid(columns, rows))
            return refuse(reader, SOS_BAD_SIZE,
                          "is out of range: each side is 1 to 26 cells, and the longer at least 3");
        if (!choose(reader, COLUMNS, columns) || !choose(reader, ROWS, rows))
            return refuse(reader, SOS_BAD_SIZE, "is a second board size");
        return SOS_OK;
    }

    const RuleWord *word = find_rule_word(&reader->token);
    if (!word) return refuse(reader, SOS_BAD_WORD, "is not a size, a rule or a move");
    if (word->value == BAD_VALUE)
        return refuse(reader, SOS_BAD_RULES,
                      "is not a house rule: there are players=2 to 6, word=SOS or OSO, and "
                      "diagonals=on or off");
    if (!choose(reader, (Setting)word->setting, word->value))
        return refuse(reader, SOS_BAD_RULES, "contradicts an earlier rule");
    return SOS_OK;
}

/* If every line is a title, goes back to the first word so that the refusal can quote it. */
static bool skip_titles(Reader *reader) {
    advance(reader);
    Reader first = *reader;
    for (; !reader->at_end; advance(reader))
        if (reader->token.starts_line && is_setting(&reader->token)) return true;
    *reader = first;
    return false;
}

static SosResult read_rules(Reader *reader, SosRules *rules) {
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        reader->settings[setting] = UNSET;
    if (!skip_titles(reader)) return refuse_missing_size(reader);

    for (; !reader->at_end; advance(reader)) {
        if (!is_setting(&reader->token) && starts_moves(&reader->token)) break;
        SosResult result = read_setting(reader);
        if (result != SOS_OK) return result;
    }
    if (reader->settings[COLUMNS] == UNSET) return refuse_missing_size(reader);

    rules->columns = reader->settings[COLUMNS];
    rules->rows = reader->settings[ROWS];
    rules->mode = (SosMode)chosen(reader, MODE, (int)rules->mode);
    rules->bonus = (SosBonus)chosen(reader, BONUS, (int)rules->bonus);
    rules->players = chosen(reader, PLAYERS, rules->players);
    rules->word = (SosWord)chosen(reader, WORD, (int)rules->word);
    rules->diagonals = chosen(reader, DIAGONALS, rules->diagonals);
    return SOS_OK;
}

static SosResult read_moves(Reader *reader, SosGame *game) {
    const SosToken *token = &reader->token;
    if (!reader->at_end && is_moves_heading(token)) advance(reader);
    for (int number = 1; !reader->at_end; advance(reader)) {
        if (sos_token_is_move_number(token)) continue;
        SosMove move;
        if (!sos_token_move(token, &move)) return refuse_as_move(token, number, reader->error);
        SosResult result = sos_game_play_word(game, move, token->typed, reader->error);
        if (result != SOS_OK) return result;
        number++;
    }
    return SOS_OK;
}

/* Frees the game that `*game` held, and leaves NULL there on failure. */
static SosResult read_record(Reader *reader, SosSpan text, SosGame **game) {
    reader->scanner = sos_scanner_begin(text);
    SosRules rules = SOS_RULES_INIT(0, 0);
    SosGame *made = NULL;
    SosResult result = read_rules(reader, &rules);
    if (result == SOS_OK) result = sos_game_new(&rules, &made, reader->error);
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
    return !resembles_move(&next) && !(next.starts_line && sos_token_size(&next, NULL, NULL));
}

static SosResult read_text(char *text, size_t length, SosGame **game, SosLink *link,
                           SosError *error) {
    Reader reader = {.error = error};
    SosResult result = read_record(&reader, (SosSpan){text, text + length}, game);
    sos_link_find(text, length, reader.saw_size, link);
    if (!link->name[0]) return result;
    if (!link->record.start)
        return sos_fail(error, SOS_BAD_LINK, "The link is cut short or altered, or holds no game.");
    result = read_record(&reader, link->record, game);
    if (result == SOS_OK || !is_followed_by_message(link)) return result;
    return read_record(&reader, (SosSpan){link->record.start, link->end}, game);
}

SosResult sos_read_with_link(const void *bytes, size_t length, SosGame **game, SosLink *link,
                             SosError *error) {
    if (!bytes || !game) return sos_fail(error, SOS_BAD_ARGUMENT, "The record or game is NULL.");
    if (length > SOS_MAX_RECORD_BYTES)
        return sos_fail(error, SOS_TOO_LARGE, "The record is too large: the limit is 64 KiB.");
    char *text = malloc(SOS_DECODED_SIZE(length));
    if (!text)
        return sos_fail(error, SOS_NO_MEMORY, "There is not enough memory to read the record.");
    SosGame *made = NULL;
    SosError refusal; /* a reading may fail before another succeeds */
    SosResult result = read_text(text, sos_decode(bytes, length, text), &made, link, &refusal);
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
