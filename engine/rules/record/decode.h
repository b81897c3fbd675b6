/* From the bytes of a file to its text. */
#ifndef SOS_RULES_RECORD_DECODE_H
#define SOS_RULES_RECORD_DECODE_H

#include "rules/utf8.h"

/* The buffer that `length` bytes need: two bytes of UTF-16 make at most three of UTF-8. */
#define SOS_DECODED_SIZE(length) ((length) + (length) / 2 + SOS_UTF8_MAX_BYTES)

/* Copies the bytes to `buffer`, turning UTF-16 into UTF-8. Returns their new length. */
size_t sos_decode(const uint8_t *bytes, size_t length, char *buffer);

#endif
