/* Splits a record's text into words, and evens out the ways in which people type them. */
#ifndef SOS_RULES_RECORD_SCANNER_H
#define SOS_RULES_RECORD_SCANNER_H

#include "rules/utf8.h"

enum { SOS_TOKEN_SIZE = 40, SOS_ELLIPSIS = 3 };

/* What may be stuck to the last word of a record. */
#define SOS_CLOSING_MARKS ".!?:)]}>\"'`*"

typedef struct {
    SosSpan rest;
    bool at_line_start;
} SosScanner;

typedef struct {
    SosSpan typed;
    /* In lower-case ASCII, with "4 X 4" as "4x4" and "per line" as "per-line". A character that no
     * word holds becomes DEL, as does the middle of a word that is too long. */
    char plain[SOS_TOKEN_SIZE];
    bool starts_line;
} SosToken;

/* Takes a character off the text, in the form of a token's `plain`: ' ' for any separator, '\n' for
 * any line break, and 0 for what is invisible. */
char sos_take_plain(SosSpan *text);

/* Steps over digits, and returns their value, or -1 where there are none. */
int sos_take_number(const char **plain);

SosScanner sos_scanner_begin(SosSpan text);

/* Returns false at the end. Comment lines are skipped, a move number such as "12." is a word of its
 * own, and the last word loses any full stop or bracket that is stuck to it. */
bool sos_scanner_next(SosScanner *scanner, SosToken *token);

bool sos_token_is(const SosToken *token, const char *plain);
bool sos_token_is_move_number(const SosToken *token);
bool sos_token_is_moves_heading(const SosToken *token);

/* True of "Sa1", and of slips such as "0b2" and "Xc3". */
bool sos_token_resembles_move(const SosToken *token);
bool sos_token_starts_moves(const SosToken *token);

/* These say whether the word has the form, in range or not. Their outputs may be NULL. */
bool sos_token_size(const SosToken *token, int *columns, int *rows);
bool sos_token_move(const SosToken *token, SosMove *move);
bool sos_token_resignation(const SosToken *token, int *player); /* from 0; negative if no number */

#endif
