/* Links, for web/engine/records.js. A `length` is that of the bytes in the input buffer. */
#include "rules/record/envelope.h"
#include "rules/record/read.h"
#include "wasm/exchange.h"

/* Replies with the name and payload of the link in a text, or with null. */
EXPORT const char *link_find(size_t length);

/* The input is the name and then the payload. Replies with what follows the "#". */
EXPORT const char *link_write(const SosGame *game, size_t name_length, size_t length);

const char *link_find(size_t length) {
    SosGame *game = NULL;
    SosLink link = {0};
    sos_read_with_link(input_buffer(), length, &game, &link, NULL);
    sos_game_free(game);
    if (!link.name[0]) return reply_with_null();
    if (link.payload_length > SOS_MAX_PAYLOAD) link.payload_length = 0;
    reply_begin();
    reply_open(NULL, '{');
    reply_string("name", link.name);
    reply_open("payload", '[');
    for (size_t i = 0; i < link.payload_length; i++)
        reply_number(NULL, link.payload[i]);
    reply_close(']');
    reply_close('}');
    return reply_end();
}

const char *link_write(const SosGame *game, size_t name_length, size_t length) {
    const char *input = input_buffer();
    char envelope[SOS_ENVELOPE_BUFFER];
    sos_envelope_write(game, (SosSpan){input, input + name_length},
                       (SosSpan){input + name_length, input + length}, envelope);
    reply_begin();
    reply_string(NULL, envelope);
    return reply_end();
}
