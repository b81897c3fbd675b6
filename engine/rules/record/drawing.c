#include "rules/record/drawing.h"

#include <string.h>

#include "rules/error.h"

/* A line of text, seen as a row of cells. */
typedef struct {
    SosDrawnRow row;
    bool has_label;
    int label;      /* the row's number, if it starts with one */
    int strays;     /* characters that are neither cells nor the label */
    int in_order;   /* characters in the place that they have in "a b c" */
    bool has_empty; /* a cell is marked as empty */
    bool has_blank; /* a field of a spreadsheet is left blank */
    bool has_word;  /* two letters stand together */
    bool has_move;  /* and a row's number follows them */
    bool is_comment;
} Line;

static int characters_in(const Line *line) {
    return line->row.length + line->strays;
}

static void add_cell(Line *line, SosLetter letter) {
    if (line->row.length < SOS_MAX_SIDE) line->row.letters[line->row.length] = (uint8_t)letter;
    line->row.length++;
    line->has_empty |= letter == SOS_EMPTY;
}

static void add_character(Line *line, char character) {
    line->is_comment |= character == '#' && characters_in(line) == 0;
    line->in_order += character == 'a' + characters_in(line);
    if (character == 's' || character == 'o') {
        add_cell(line, character == 's' ? SOS_S : SOS_O);
    } else if (character == '.' || character == '-' || character == SOS_ELLIPSIS) {
        for (int count = character == SOS_ELLIPSIS ? 3 : 1; count > 0; count--)
            add_cell(line, SOS_EMPTY);
    } else {
        line->strays++;
    }
}

/* A label is a number, alone or as in "1:", "1)" or "1. ". */
static bool add_to_label(Line *line, char character, char before, SosSpan rest) {
    if (characters_in(line) > 0) return false;
    if (sos_is_digit(character) && (!line->has_label || sos_is_digit(before))) {
        line->has_label = true;
        line->label = (line->label * 10 + character - '0') % 1000000;
        return true;
    }
    bool space_follows = rest.start == rest.end || (uint8_t)*rest.start <= ' ';
    if (character == '.') return space_follows && (sos_is_digit(before) || before == ')');
    return sos_is_digit(before) && (character == ':' || character == ')');
}

static Line take_line(SosSpan *text, char terminator) {
    Line line = {.row.typed = {text->start, text->start}};
    bool field_is_blank = true;
    int letters_together = 0;
    for (char before = '\0'; text->start < text->end;) {
        const char *at = text->start;
        char character = sos_take_plain(text);
        if (character == terminator) break;
        if (strchr(" \"|", character)) {
            bool ends_field = *at == ',' || *at == ';' || *at == '\t' || *at == '|';
            line.has_blank |= ends_field && field_is_blank;
            field_is_blank |= ends_field;
        } else {
            field_is_blank = false;
            if (!line.has_label && characters_in(&line) == 0) line.row.typed.start = at;
            line.row.typed.end = text->start;
            if (!add_to_label(&line, character, before, *text)) add_character(&line, character);
        }
        line.has_move |= letters_together >= 2 && character >= '1' && character <= '9';
        letters_together = sos_is_lower(character) ? letters_together + 1 : 0;
        line.has_word |= letters_together >= 2;
        before = character;
    }
    return line;
}

static bool is_column_labels(const Line *line) {
    return line->in_order > 0 && line->in_order == characters_in(line) && !line->has_label;
}

/* A row with a slip in it counts too, so that it is refused and not skipped as a title. */
static bool is_row(const Line *line) {
    int cells = line->row.length;
    return cells > 0 && !line->has_move &&
           (!line->has_word || cells + line->has_empty > line->strays);
}

/* Skips comments and empty lines. Returns false if the next line is no part of a grid. */
static bool take_grid_line(SosScanner *scanner, Line *line) {
    SosScanner ahead = *scanner;
    for (; ahead.rest.start < ahead.rest.end; ahead.at_line_start = true) {
        *line = take_line(&ahead.rest, '\n');
        if (line->is_comment || (characters_in(line) == 0 && !line->has_label)) continue;
        if (!ahead.at_line_start || !(is_row(line) || is_column_labels(line))) return false;
        *scanner = (SosScanner){ahead.rest, true};
        return true;
    }
    return false;
}

/* `complaint` may hold a "%" for each of the numbers. */
static SosResult refuse_row(const SosDrawnRow *row, int index, const char *complaint, int first,
                            int second, SosError *error) {
    char message[128];
    SosText text = sos_text_begin(message, sizeof message);
    sos_text_fill(&text, "in row % ", index + 1, 0);
    sos_text_fill(&text, complaint, first, second);
    return sos_fail_word(error, SOS_BAD_START, row->typed, 0, message);
}

static SosResult add_row(SosDrawing *drawing, const Line *line, SosError *error) {
    int index = drawing->row_count;
    const char *complaint = NULL;
    if (line->has_label && line->label != index + 1) complaint = "starts with another number";
    if (line->strays) complaint = "has a character that is not S, O, or - for an empty cell";
    if (index == SOS_MAX_SIDE) complaint = "is one row too many";
    if (complaint) return refuse_row(&line->row, index, complaint, 0, 0, error);
    drawing->rows[drawing->row_count++] = line->row;
    return SOS_OK;
}

SosResult sos_drawing_read_word(SosDrawing *drawing, SosSpan word, SosError *error) {
    /* Where "-" marks the empty cells, one dot at the very end may close a sentence. */
    size_t length = (size_t)(word.end - word.start);
    bool has_stop =
        memchr(word.start, '-', length) && memchr(word.start, '.', length) == word.end - 1;
    while (word.end > word.start && word.end[-1] && word.end[-1] != '.' &&
           strchr(SOS_CLOSING_MARKS, word.end[-1]))
        word.end--;
    while (word.start < word.end && sos_take_plain(&word) != '=') {
    }
    SosResult result = SOS_OK;
    do {
        Line line = take_line(&word, '/');
        if (has_stop && word.start == word.end && drawing->row_count > 0 &&
            line.row.length == drawing->rows[0].length + 1)
            line.row.length--;
        result = add_row(drawing, &line, error);
    } while (result == SOS_OK && word.start < word.end);
    return result;
}

bool sos_drawing_is_next(SosScanner scanner) {
    Line line;
    return take_grid_line(&scanner, &line);
}

SosResult sos_drawing_read_grid(SosDrawing *drawing, SosScanner *scanner, SosError *error) {
    bool has_empty = false;
    int blank_row = -1;
    for (Line line; take_grid_line(scanner, &line);) {
        if (is_column_labels(&line)) {
            drawing->labelled_columns = line.in_order;
            continue;
        }
        has_empty |= line.has_empty;
        if (line.has_blank && blank_row < 0) blank_row = drawing->row_count;
        SosResult result = add_row(drawing, &line, error);
        if (result != SOS_OK) return result;
    }
    if (has_empty || blank_row < 0) return SOS_OK;
    return refuse_row(&drawing->rows[blank_row], blank_row,
                      "has a blank: write - for an empty cell", 0, 0, error);
}

int sos_drawing_columns(const SosDrawing *drawing) {
    const SosDrawnRow *rows = drawing->rows;
    if (drawing->labelled_columns) return drawing->labelled_columns;
    return rows[drawing->row_count > 2 && rows[1].length == rows[2].length].length;
}

SosResult sos_drawing_check_size(const SosDrawing *drawing, const SosRules *rules,
                                 SosError *error) {
    for (int index = 0; index < drawing->row_count; index++) {
        const SosDrawnRow *row = &drawing->rows[index];
        if (row->length != rules->columns)
            return refuse_row(row, index, "has a length of %, where the board is % wide",
                              row->length, rules->columns, error);
    }
    if (drawing->row_count == rules->rows) return SOS_OK;
    char message[64];
    SosText text = sos_text_begin(message, sizeof message);
    sos_text_fill(&text, "The board has % rows, but the start has %.", rules->rows,
                  drawing->row_count);
    return sos_fail(error, SOS_BAD_START, message);
}
