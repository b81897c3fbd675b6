/* Characters in and out of UTF-8. */
#ifndef SOS_RULES_UTF8_H
#define SOS_RULES_UTF8_H

#include "rules/text.h"

/* Bytes that the holder does not own, from `start` up to `end`. They need not end in a NUL. */
typedef struct {
    const char *start, *end;
} SosSpan;

enum { SOS_UTF8_MAX_BYTES = 4, SOS_REPLACEMENT_CHARACTER = 0xFFFD };

/* Takes the first character off a span that is not empty. A byte that is not UTF-8 is read as
 * the replacement character. */
uint32_t sos_utf8_take(SosSpan *span);

/* Whether the span is UTF-8 with no zero byte. */
bool sos_utf8_is_text(SosSpan span);

void sos_utf8_add(SosText *text, uint32_t character);

#endif
