#include "protocol/words.h"

enum { BYTE_ORDER_MARK = 0xFEFF }; /* some languages, such as those of .NET, write one first */

/* Returns whether the next character is a blank, and steps over it if so. */
static bool take_blank(SosSpan *rest) {
    SosSpan after = *rest;
    uint32_t character = sos_utf8_take(&after);
    if (character != ' ' && character != '\t' && character != '\r' && character != BYTE_ORDER_MARK)
        return false;
    *rest = after;
    return true;
}

SosSpan words_take(SosSpan *rest) {
    while (!is_empty(*rest) && take_blank(rest)) {
    }
    SosSpan word = {rest->start, rest->start};
    while (!is_empty(*rest) && !take_blank(rest))
        word.end = ++rest->start;
    return word;
}

bool word_is(SosSpan word, const char *lower_case) {
    for (; !is_empty(word) && *lower_case; word.start++, lower_case++)
        if (*word.start != *lower_case && *word.start != *lower_case - 'a' + 'A') return false;
    return is_empty(word) && !*lower_case;
}

bool word_number(SosSpan word, uint32_t least, uint32_t most, uint64_t *number) {
    uint64_t value = 0;
    for (const char *at = word.start; at < word.end; at++) {
        if (*at < '0' || *at > '9') return false;
        value = value * 10 + (uint64_t)(*at - '0');
        if (value > most) return false;
    }
    if (word.start == word.end || value < least) return false;
    *number = value;
    return true;
}
