/* The protocol's host in WebAssembly, which scripts/engine.js drives. */
#include "protocol/protocol.h"

#define EXPORT __attribute__((used))

/* JavaScript supplies these. */
int64_t host_microseconds(void *context);
int host_receive(void *context, char *bytes, size_t capacity, bool may_wait);
void host_send(void *context, const char *line);

EXPORT void engine_begin(int strength, uint32_t seed);
EXPORT ProtocolState engine_step(void);

static Protocol protocol;

void engine_begin(int strength, uint32_t seed) {
    protocol.host = (ProtocolHost){host_microseconds, host_receive, host_send, NULL};
    protocol.options = (SosSearchOptions)SOS_SEARCH_OPTIONS_INIT;
    protocol.options.seed = seed;
    protocol.options.strength = strength;
}

ProtocolState engine_step(void) {
    return protocol_step(&protocol);
}
