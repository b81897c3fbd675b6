/* The engine protocol, a line at a time. Its host supplies the clock and the output, so it can be
 * tested and fuzzed without either. */
#ifndef SOS_CLI_PROTOCOL_H
#define SOS_CLI_PROTOCOL_H

#include "sos.h"

enum {
    PROTOCOL_MAX_LINE = SOS_MAX_RECORD_BYTES + 64, /* bytes, without the line feed */
    PROTOCOL_DEFAULT_MS = 1000,
    PROTOCOL_MAX_MS = 24 * 60 * 60 * 1000,
};

typedef struct {
    int64_t (*microseconds)(void *context);        /* a clock that never runs backwards */
    void (*send)(void *context, const char *line); /* the line has no line feed */
    void *context;
} ProtocolHost;

typedef struct {
    ProtocolHost host;
    SosSearchOptions options;
    SosGame *game; /* NULL until a position is given */
} Protocol;

/* Sends the reply to one line, if it has one. Returns false for "quit". */
bool protocol_handle(Protocol *protocol, const char *line, size_t length);

/* Frees the position. */
void protocol_end(Protocol *protocol);

#endif
