/* From the bytes of a file or a link to the text of its record. */
#ifndef SOS_RULES_DECODE_H
#define SOS_RULES_DECODE_H

#include "rules/utf8.h"

/* The buffer that `length` bytes need: two bytes of UTF-16 make at most three of UTF-8. */
#define SOS_DECODED_SIZE(length) ((length) + (length) / 2 + SOS_UTF8_MAX_BYTES)

/* Turns UTF-16 into UTF-8, and of a link keeps the percent-decoded part after the "#". The text
 * that is returned lies in `buffer`. */
SosSpan sos_decode(const uint8_t *bytes, size_t length, char *buffer);

#endif
