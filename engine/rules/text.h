/* A bounded text writer. It stands in for snprintf, which is too large for the WASM build. */
#ifndef SOS_RULES_TEXT_H
#define SOS_RULES_TEXT_H

#include "sos.h"

/* What is stored always ends in a NUL. What does not fit is dropped, but counted in `length`. */
typedef struct {
    char *bytes;
    size_t capacity;
    size_t length;
} SosText;

/* `bytes` may be NULL, to count only. */
SosText sos_text_begin(char *bytes, size_t capacity);

void sos_text_char(SosText *text, char character);
void sos_text_add(SosText *text, const char *string);
void sos_text_int(SosText *text, int64_t number);

/* Adds `pattern`, with `first` for its first "%" and `second` for the next. */
void sos_text_fill(SosText *text, const char *pattern, int first, int second);

static inline bool sos_is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool sos_is_lower(char character) {
    return character >= 'a' && character <= 'z';
}

static inline bool sos_is_alphanumeric(char character) {
    return sos_is_lower((char)(character | 0x20)) || sos_is_digit(character);
}

/* 'S', 'O', or '.' for an empty cell. */
char sos_letter_symbol(SosLetter letter);

/* "c1" and "Sc1". The column must be one of the 26 that have a name. */
void sos_text_cell(SosText *text, SosCell cell);
void sos_text_move(SosText *text, SosMove move);

#endif
