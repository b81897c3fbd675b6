#include "rules/record/header.h"

#include <string.h>

#include "rules/board.h"
#include "rules/error.h"

/* What a header can set beside the rules, which come first. All up to TURNS have one number each,
 * in the reader's `settings`. */
enum { COLUMNS = SOS_RULE_COUNT, ROWS, MOVER, TURNS, SCORES, START };
_Static_assert(TURNS + 1 == SOS_SETTING_COUNT, "the reader has room for each number");

enum { UNSET = -1, NO_SETTING = -1 };

/* How many characters a token and a word share at their start, in any letter case. */
static size_t shared_length(const SosToken *token, const char *word) {
    size_t length = 0;
    while (word[length] && token->plain[length] == (word[length] | 0x20))
        length++;
    return length;
}

/* The choice that the token is, or else one of the rule that it names before "=", or NULL. */
static const SosChoice *find_choice(const SosToken *token, bool *is_exact) {
    const SosChoice *named = NULL;
    for (const SosChoice *choice = sos_choices; choice->word[0]; choice++) {
        size_t length = shared_length(token, choice->word);
        *is_exact = !choice->word[length] && !token->plain[length];
        if (*is_exact) return choice;
        if (memchr(choice->word, '=', length)) named = choice;
    }
    return named;
}

/* The part of the start that the token names, or NO_SETTING. */
static int find_start_setting(const SosToken *token) {
    static const char names[][sizeof "scores="] = {"mover=", "turns=", "scores=", "start="};
    for (int setting = MOVER; setting <= START; setting++)
        if (shared_length(token, names[setting - MOVER]) == strlen(names[setting - MOVER]))
            return setting;
    return NO_SETTING;
}

bool sos_token_is_setting(const SosToken *token) {
    return sos_token_size(token, NULL, NULL) || find_choice(token, &(bool){false}) ||
           find_start_setting(token) != NO_SETTING;
}

static SosResult refuse(const SosReader *reader, SosResult code, const char *complaint) {
    return sos_fail_word(reader->error, code, reader->token.typed, 0, complaint);
}

static SosResult refuse_contradiction(const SosReader *reader) {
    return refuse(reader, SOS_BAD_RULES, "contradicts an earlier rule");
}

static SosResult refuse_missing_size(const SosReader *reader) {
    if (reader->at_end)
        return sos_fail(reader->error, SOS_BAD_SIZE,
                        "The board size is missing: a record starts with one, such as 8x8.");
    return refuse(reader, SOS_BAD_SIZE,
                  "is not a board size: a record starts with one, such as 8x8");
}

/* Returns false if the setting already has another value. */
static bool choose(SosReader *reader, int setting, int value) {
    if (reader->settings[setting] == UNSET) reader->settings[setting] = value;
    return reader->settings[setting] == value;
}

static int chosen(const SosReader *reader, int setting, int fallback) {
    return reader->settings[setting] == UNSET ? fallback : reader->settings[setting];
}

static void forget_settings(SosReader *reader) {
    for (int setting = 0; setting < SOS_SETTING_COUNT; setting++)
        reader->settings[setting] = UNSET;
    reader->score_count = 0;
    reader->drawing = (SosDrawing){0};
    reader->words = (SosStartWords){0};
}

/* ---- The start. sos_game_new_from checks its numbers, and refuses a mover or turns of 0 ---- */

static SosResult read_count(SosReader *reader, int setting, const char *digits) {
    *(setting == MOVER ? &reader->words.mover : &reader->words.turns) = reader->token.typed;
    int number = sos_take_number(&digits);
    if (number < 0 || *digits) number = 0;
    return choose(reader, setting, number) ? SOS_OK : refuse_contradiction(reader);
}

static SosResult read_scores(SosReader *reader, const char *at) {
    int count = 0;
    do {
        int score = sos_take_number(&at);
        if (reader->score_count && reader->scores[count] != score)
            return refuse_contradiction(reader);
        reader->scores[count++] = *at == '-' || !*at ? score : -1;
    } while (count <= SOS_MAX_PLAYERS && *at++ == '-');
    if (reader->score_count && reader->score_count != count) return refuse_contradiction(reader);
    reader->score_count = count;
    reader->words.scores = reader->token.typed;
    return SOS_OK;
}

/* "Result: unfinished, player 2 to move with 3 turns in hand". It stops at a resignation, which is
 * left for the reader of moves. */
static SosResult read_result_line(SosReader *reader) {
    SosResult result = SOS_OK;
    SosToken number = {0};
    for (sos_reader_advance(reader);
         result == SOS_OK && !reader->at_end && !reader->token.starts_line &&
         !sos_token_resignation(&reader->token, NULL);
         sos_reader_advance(reader)) {
        if (sos_is_digit(reader->token.plain[0])) number = reader->token;
        if (sos_token_is(&reader->token, "move")) result = read_count(reader, MOVER, number.plain);
        if (sos_token_is(&reader->token, "turns")) result = read_count(reader, TURNS, number.plain);
    }
    return result;
}

static SosResult read_grid(SosReader *reader) {
    reader->scanner = reader->before_token;
    SosResult result = sos_drawing_read_grid(&reader->drawing, &reader->scanner, reader->error);
    reader->saw_size |= reader->drawing.row_count > 2; /* fewer may be a title and its underline */
    sos_reader_advance(reader);
    if (result == SOS_OK && sos_token_is(&reader->token, "scores:") && !reader->at_end) {
        sos_reader_advance(reader);
        result = read_scores(reader, reader->token.plain);
        sos_reader_advance(reader);
    }
    if (result == SOS_OK && sos_token_is(&reader->token, "result:") && !reader->at_end)
        result = read_result_line(reader);
    return result;
}

SosResult sos_reader_read_diagram(SosReader *reader) {
    forget_settings(reader);
    return read_grid(reader);
}

/* ---- Words ---- */

static SosResult read_size(SosReader *reader, int columns, int rows) {
    reader->saw_size = true;
    if (!sos_board_size_is_valid(columns, rows))
        return refuse(reader, SOS_BAD_SIZE,
                      "is out of range: each side is 1 to 26 cells, and the longer at least 3");
    if (!choose(reader, COLUMNS, columns) || !choose(reader, ROWS, rows))
        return refuse(reader, SOS_BAD_SIZE, "is a second board size");
    return SOS_OK;
}

static SosResult read_start_setting(SosReader *reader, int setting) {
    const char *value = strchr(reader->token.plain, '=') + 1;
    if (setting == MOVER || setting == TURNS) return read_count(reader, setting, value);
    if (setting == SCORES) return read_scores(reader, value);
    if (reader->drawing.row_count) return refuse(reader, SOS_BAD_START, "is a second start");
    reader->saw_size = true;
    reader->words.letters = reader->token.typed;
    return sos_drawing_read_word(&reader->drawing, reader->token.typed, reader->error);
}

static SosResult read_setting(SosReader *reader) {
    int columns = 0;
    int rows = 0;
    if (sos_token_size(&reader->token, &columns, &rows)) return read_size(reader, columns, rows);
    int setting = find_start_setting(&reader->token);
    if (setting != NO_SETTING) return read_start_setting(reader, setting);

    bool is_exact = false;
    const SosChoice *choice = find_choice(&reader->token, &is_exact);
    if (!choice) return refuse(reader, SOS_BAD_WORD, "is not a size, a rule or a move");
    if (!is_exact)
        return refuse(reader, SOS_BAD_RULES,
                      "is not a house rule: there are players=2 to 6, word=SOS or OSO, and "
                      "diagonals=on or off");
    return choose(reader, (int)choice->rule, choice->value) ? SOS_OK : refuse_contradiction(reader);
}

bool sos_reader_is_at_grid(const SosReader *reader) {
    return (reader->at_end || !sos_token_is_setting(&reader->token)) &&
           sos_drawing_is_next(reader->before_token);
}

/* If every line is a title, goes back to the first word so that the refusal can quote it. */
static bool skip_titles(SosReader *reader, bool stop_at_grid) {
    SosScanner first = reader->scanner;
    do {
        sos_reader_advance(reader);
        bool starts_line = reader->at_end || reader->token.starts_line;
        if (starts_line && stop_at_grid && sos_reader_is_at_grid(reader)) return true;
        if (!reader->at_end && starts_line && sos_token_is_setting(&reader->token)) return true;
    } while (!reader->at_end);
    reader->scanner = first;
    sos_reader_advance(reader);
    return false;
}

static SosResult read_settings(SosReader *reader, SosSpan text, bool grid_comes_first) {
    forget_settings(reader);
    reader->scanner = sos_scanner_begin(text);
    if (!skip_titles(reader, grid_comes_first)) return refuse_missing_size(reader);
    SosResult result =
        grid_comes_first && sos_reader_is_at_grid(reader) ? read_grid(reader) : SOS_OK;
    while (result == SOS_OK && !reader->at_end) {
        if (sos_reader_is_at_grid(reader)) {
            if (reader->drawing.row_count) break;
            result = read_grid(reader);
        } else if (sos_token_is_setting(&reader->token) ||
                   !sos_token_starts_moves(&reader->token)) {
            result = read_setting(reader);
            sos_reader_advance(reader);
        } else {
            break;
        }
    }
    return result;
}

static SosResult make_game(const SosReader *reader, SosGame **game) {
    const SosDrawing *drawing = &reader->drawing;
    if (reader->settings[COLUMNS] == UNSET && !drawing->row_count)
        return refuse_missing_size(reader);
    SosRules rules = SOS_RULES_INIT(chosen(reader, COLUMNS, sos_drawing_columns(drawing)),
                                    chosen(reader, ROWS, drawing->row_count));
    for (SosRule rule = 0; (int)rule < SOS_RULE_COUNT; rule++)
        if (reader->settings[rule] != UNSET) sos_rules_choose(&rules, rule, reader->settings[rule]);
    if (drawing->row_count && sos_drawing_check_size(drawing, &rules, reader->error) != SOS_OK)
        return SOS_BAD_START;

    SosStart start = SOS_START_INIT;
    for (int row = 0; row < drawing->row_count; row++)
        memcpy(start.letters[row], drawing->rows[row].letters, SOS_MAX_SIDE);
    start.mover = chosen(reader, MOVER, 1) - 1;
    start.turns = chosen(reader, TURNS, 1);
    if (reader->score_count == rules.players)
        memcpy(start.scores, reader->scores, (size_t)rules.players * sizeof *start.scores);
    else if (reader->score_count)
        start.scores[0] = -1;
    return sos_game_new_from_words(&rules, &start, &reader->words, game, reader->error);
}

/* Lines above a size are titles, such as a diagram of the game. But a grid there is the start if
 * nothing else says where the game stands, and it fits. */
SosResult sos_reader_read_header(SosReader *reader, SosSpan text, SosGame **game) {
    reader->saw_size = false;
    SosResult result = read_settings(reader, text, false);
    bool has_size = reader->saw_size;
    if (!has_size || (result == SOS_OK && reader->at_end && !reader->drawing.row_count)) {
        result = read_settings(reader, text, true);
        int rows = reader->drawing.row_count;
        if (result == SOS_OK && (rows > 1 || !has_size)) result = make_game(reader, game);
        /* A single faulty row was probably never meant as one. */
        bool is_grid = rows > 0 || sos_drawing_is_next(reader->before_token);
        if (*game || (is_grid && !has_size)) return result;
        result = read_settings(reader, text, false);
    }
    return result == SOS_OK ? make_game(reader, game) : result;
}
