/* The engine protocol. Its host supplies the clock, the input and the output, so the same code runs
 * in `sos engine`, under Node, in the tests and in the fuzzer. */
#ifndef SOS_PROTOCOL_PROTOCOL_H
#define SOS_PROTOCOL_PROTOCOL_H

#include "protocol/input.h"

enum { PROTOCOL_DEFAULT_MS = 1000, PROTOCOL_MAX_MS = 24 * 60 * 60 * 1000 };

typedef struct {
    int64_t (*microseconds)(void *context); /* a clock that never runs backwards */
    /* Stores the bytes that have arrived, and returns their count, or -1 at the end of the input.
     * It need not wait for any, and must not unless `may_wait`. */
    int (*receive)(void *context, char *bytes, size_t capacity, bool may_wait);
    void (*send)(void *context, const char *line); /* the line has no line feed */
    void *context;
} ProtocolHost;

/* Set `host` and `options`, and leave the rest zero. */
typedef struct {
    ProtocolHost host;
    SosSearchOptions options; /* `task` is that of the latest search */
    Input input;
    SosGame *game;     /* NULL until a position is given */
    SosSearch *search; /* NULL unless one is running */
    int64_t deadline;
    bool quit;
} Protocol;

typedef enum { PROTOCOL_BUSY, PROTOCOL_NEEDS_INPUT, PROTOCOL_ENDED } ProtocolState;

/* Handles one request, or does one step of the running search. */
ProtocolState protocol_step(Protocol *protocol);

/* Frees the position and any search. */
void protocol_end(Protocol *protocol);

#endif
