/* The requests that have arrived and wait for their turn, cut into lines. */
#ifndef SOS_PROTOCOL_INPUT_H
#define SOS_PROTOCOL_INPUT_H

#include "rules/utf8.h"

enum { INPUT_MAX_LINE = SOS_MAX_RECORD_BYTES + 64 }; /* bytes, without the line feed */

typedef struct {
    char bytes[INPUT_MAX_LINE + 1];
    size_t start, end; /* of the bytes that have not been taken */
    bool closed;       /* no more will arrive */
    bool in_long_line; /* its start has been taken, and its rest is dropped */
} Input;

/* Moves what is waiting to the front, and returns how many bytes fit after it. */
size_t input_make_room(Input *input);

/* The lines that have all arrived, which stay where they are. */
SosSpan input_whole_lines(const Input *input);

/* Takes the next line, if it has all arrived or is already too long. */
bool input_take_line(Input *input, SosSpan *line);

#endif
