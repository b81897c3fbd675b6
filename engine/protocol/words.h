/* The words of a request or a reply. */
#ifndef SOS_PROTOCOL_WORDS_H
#define SOS_PROTOCOL_WORDS_H

#include "rules/utf8.h"

static inline bool is_empty(SosSpan span) {
    return span.start == span.end;
}

/* Takes the next word off a line. It is empty at the end. */
SosSpan words_take(SosSpan *rest);

bool word_is(SosSpan word, const char *lower_case);

/* Reads decimal digits and nothing else, where strtoul would take signs and spaces too. Returns
 * false outside the range. */
bool word_number(SosSpan word, uint32_t least, uint32_t most, uint64_t *number);

#endif
