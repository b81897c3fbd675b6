/* Fuzzes the protocol. The clock leaps a day at each reading, so a search gets one step. */
#include "protocol/protocol.h"

#include <string.h>

#include "checks.h"

typedef struct {
    Protocol protocol;
    int64_t microseconds;
    SosSpan input;
    int replies;
    bool refused;
} Host;

static int64_t leap(void *context) {
    Host *host = context;
    return host->microseconds += (int64_t)PROTOCOL_MAX_MS * 1000;
}

static void require_legal(const SosGame *game, const char *text) {
    SosMove move;
    SosGame *copy = NULL;
    require(sos_move_read(text, strlen(text), &move, NULL) == SOS_OK &&
                sos_game_copy(game, &copy, NULL) == SOS_OK &&
                sos_game_play(copy, move, NULL) == SOS_OK,
            "the best move is legal");
    sos_game_free(copy);
}

static void check_reply(void *context, const char *line) {
    Host *host = context;
    require(++host->replies == 1, "a step has at most one reply");
    require_printable(line);
    host->refused = strstr(line, "error ") == line;
    if (strstr(line, "bestmove ") == line) require_legal(host->protocol.game, strchr(line, ' '));
}

/* In pieces, so that lines are cut at any place. */
static int hand_over(void *context, char *bytes, size_t capacity, bool may_wait) {
    (void)may_wait;
    SosSpan *input = &((Host *)context)->input;
    if (input->start == input->end) return -1;
    size_t piece = (uint8_t)*input->start + 1U;
    size_t count = 0;
    while (input->start < input->end && count < capacity && count < piece)
        bytes[count++] = *input->start++;
    return (int)count;
}

static bool step(Host *host) {
    const SosGame *before = host->protocol.game;
    host->replies = 0;
    host->refused = false;
    bool goes_on = protocol_step(&host->protocol) != PROTOCOL_ENDED;
    if (host->protocol.game != before) {
        require(!host->refused, "a refusal keeps the position");
        require_round_trip(host->protocol.game);
    }
    return goes_on;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Host host = {
        .protocol = {.host = {leap, hand_over, check_reply, &host},
                     .options = SOS_SEARCH_OPTIONS_INIT},
        .input = {(const char *)bytes, (const char *)bytes + length},
    };
    host.protocol.options.strength = 1 + (int)(length % SOS_MAX_STRENGTH);
    host.protocol.options.node_limit = 100;
    while (step(&host)) {
    }
    protocol_end(&host.protocol);
    return 0;
}
