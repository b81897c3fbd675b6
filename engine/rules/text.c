#include "rules/text.h"

SosText sos_text_begin(char *bytes, size_t capacity) {
    SosText text = {bytes, bytes ? capacity : 0, 0};
    if (text.capacity > 0) bytes[0] = '\0';
    return text;
}

void sos_text_char(SosText *text, char character) {
    if (text->length + 1 < text->capacity) {
        text->bytes[text->length] = character;
        text->bytes[text->length + 1] = '\0';
    }
    text->length++;
}

void sos_text_add(SosText *text, const char *string) {
    while (*string)
        sos_text_char(text, *string++);
}

void sos_text_int(SosText *text, int64_t number) {
    uint64_t magnitude = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    char digits[20];
    int count = 0;
    do {
        digits[count++] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);

    if (number < 0) sos_text_char(text, '-');
    while (count > 0)
        sos_text_char(text, digits[--count]);
}

void sos_text_fill(SosText *text, const char *pattern, int first, int second) {
    for (; *pattern; pattern++) {
        if (*pattern == '%') {
            sos_text_int(text, first);
            first = second;
        } else {
            sos_text_char(text, *pattern);
        }
    }
}

char sos_letter_symbol(SosLetter letter) {
    static const char symbols[] = {[SOS_EMPTY] = '.', [SOS_S] = 'S', [SOS_O] = 'O'};
    return symbols[letter];
}

void sos_text_cell(SosText *text, SosCell cell) {
    sos_text_char(text, (char)('a' + cell.column));
    sos_text_int(text, (int64_t)cell.row + 1);
}

void sos_text_move(SosText *text, SosMove move) {
    sos_text_char(text, sos_letter_symbol(move.letter));
    sos_text_cell(text, move.cell);
}
