/* How text crosses between JavaScript and C.
 *
 * JavaScript puts bytes in the input buffer and passes their length. An export answers with the
 * address of a JSON text, which lasts until the next call. A refusal is {"error": {...}}. So
 * JavaScript knows nothing of how any struct is laid out.
 */
#ifndef SOS_WASM_EXCHANGE_H
#define SOS_WASM_EXCHANGE_H

#include "sos.h"

/* Emscripten exports whatever is marked as used. */
#define EXPORT __attribute__((used))

EXPORT char *input_buffer(void);

/* More than the longest record, so that input which is cut to fit is still refused as too large. */
EXPORT size_t input_capacity(void);

/* A reply is built in order, and commas are put in for you. `key` is NULL except in an object. */
void reply_begin(void);
void reply_open(const char *key, char bracket);
void reply_close(char bracket);
void reply_null(const char *key);
void reply_bool(const char *key, bool value);
void reply_number(const char *key, int64_t value);
void reply_string(const char *key, const char *value);
void reply_cell(const char *key, SosCell cell);
void reply_move(const char *key, SosMove move);
const char *reply_end(void);

/* Whole replies. */
const char *reply_with_null(void);
const char *reply_with_address(void *address);
const char *reply_with_error(const SosError *error);
const char *reply_with_no_memory(void);

#endif
