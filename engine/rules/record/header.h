/* The header of a record is all that comes before its moves: titles, rules and the start. */
#ifndef SOS_RULES_RECORD_HEADER_H
#define SOS_RULES_RECORD_HEADER_H

#include "rules/game.h"
#include "rules/record/drawing.h"

enum { SOS_SETTING_COUNT = SOS_RULE_COUNT + 4 };

typedef struct {
    SosScanner scanner;
    SosScanner before_token; /* a grid is read from here, since its rows are not words */
    SosToken token;
    bool at_end;
    bool saw_size; /* so the text is meant as a record, even if it is refused */
    int settings[SOS_SETTING_COUNT];
    int scores[SOS_MAX_PLAYERS + 1], score_count;
    SosDrawing drawing;
    SosStartWords words;
    SosError *error;
} SosReader;

static inline void sos_reader_advance(SosReader *reader) {
    reader->before_token = reader->scanner;
    reader->at_end = !sos_scanner_next(&reader->scanner, &reader->token);
}

/* Whether the word is a size, a rule or a part of the start. */
bool sos_token_is_setting(const SosToken *token);

/* Reads the titles, the rules and the start, and stops at the first move. `*game` must be NULL, and
 * becomes their game. */
SosResult sos_reader_read_header(SosReader *reader, SosSpan text, SosGame **game);

bool sos_reader_is_at_grid(const SosReader *reader);

/* Reads a grid, and any lines of scores and result under it, as `sos replay` prints them. They take
 * the place of all that the reader has read. */
SosResult sos_reader_read_diagram(SosReader *reader);

#endif
